import { batch, signal } from '@preact/signals';
import type { Snapshot } from '@scenewise/robot';
import type { Setup } from '../../worker/robot/session.js';
import { Jobs } from '../jobs.js';
import { worker } from '../worker.js';

/** Simulated seconds per second. */
export const SPEEDS: Record<string, number> = { '1×': 1, '4×': 4, '16×': 16, Max: Infinity };

/** Seconds from one picture to the next, at the least. */
const SHORTEST_TICK = 0.06;

const session = worker.robot();

export const jobs = new Jobs();
export const seed = signal(1);
export const predict = signal(true);
export const speed = signal('4×');
export const playing = signal(false);
export const setup = signal<Setup>();
export const snapshot = signal<Snapshot>();

export const shown = { truth: signal(true), predictions: signal(true) };

let timer: ReturnType<typeof setTimeout> | undefined;

/** Puts the robot at the start of the flat that the seed chooses. */
export function restart(): void {
  jobs.run('Furnishing the flat', async () => {
    const next = await (await session).start({ seed: seed.value, predict: predict.value });
    const first = await (await session).advance(1);
    batch(() => ([setup.value, snapshot.value] = [next, first]));
  });
}

export function play(): void {
  if (snapshot.value?.finished ?? true) restart();
  playing.value = true;
  tick();
}

export function pause(): void {
  playing.value = false;
  clearTimeout(timer);
}

export function stepOnce(): void {
  pause();
  jobs.run('Driving', () => advance(1));
}

function tick(): void {
  jobs.run('Driving', async () => {
    const [began, rate] = [performance.now(), SPEEDS[speed.value]];
    const period = setup.value?.chassis.period ?? 1;
    const steps = Math.ceil((SHORTEST_TICK * rate) / period);
    await advance(steps).catch((error: unknown) => {
      pause();
      throw error;
    });
    const seconds = rate < Infinity ? (steps * period) / rate : 0;
    clearTimeout(timer);
    if (playing.value) timer = setTimeout(tick, began + 1000 * seconds - performance.now());
  });
}

async function advance(steps: number): Promise<void> {
  snapshot.value = await (await session).advance(steps);
  if (snapshot.value?.finished ?? true) pause();
}
