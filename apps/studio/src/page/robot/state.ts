import { computed, signal } from '@preact/signals';
import type { Signal } from '@preact/signals';
import type { RunOptions, Snapshot } from '@scenewise/robot';
import { seedField } from '../../documents/fields.js';
import { remember } from '../../documents/remember.js';
import { optionsOf } from '../../documents/settings.js';
import type { Settings } from '../../documents/settings.js';
import type { Setup } from '../../worker/robot/api.js';
import { Desk } from '../desk/desk.js';
import { Keeper } from '../desk/keeper.js';

/** All the work of the Robot view. A run follows from it, so a reload starts that run again. */
export interface RobotDocument {
  settings: Settings;
  predict: boolean;
  /** How many runs have been started. */
  runs: number;
}

/** A run is replaced as a whole, so its progress never shows under the settings of another. */
export interface RobotView {
  run?: { setup: Setup; snapshot: Signal<Snapshot | undefined> };
}

/** Simulated seconds per second. */
export const speeds: Record<string, number> = { '1×': 1, '4×': 4, '16×': 16, Max: Infinity };

/** Seconds from one picture to the next, at the least. */
const shortestTick = 0.06;

export const desk = new Desk<RobotDocument, RobotView>(
  { settings: {}, predict: true, runs: 0 },
  (link) =>
    remember(async ({ settings, predict, runs }) => {
      if (runs === 0) return {};
      const options: RunOptions = { seed: 1, predict, ...optionsOf(settings, [seedField]) };
      const setup = await link.ask('startRobot', options);
      return { run: { setup, snapshot: signal(await link.ask('advanceRobot', 1)) } };
    }),
);
export const keeper = new Keeper('robot', desk.document);
export const speed = signal('4×');
export const playing = signal(false);
export const setup = computed(() => desk.view.value?.run?.setup);
export const snapshot = computed(() => desk.view.value?.run?.snapshot.value);

export const shown = { truth: signal(true), predictions: signal(true) };

let timer: ReturnType<typeof setTimeout> | undefined;

/** Puts the robot at the start of the flat that the seed chooses. */
export function restart(change: Partial<RobotDocument> = {}): void {
  desk.change('Furnishing the flat', (earlier) => ({
    ...earlier,
    ...change,
    runs: earlier.runs + 1,
  }));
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
  desk.run('Driving', () => advance(1));
}

function tick(): void {
  desk.run('Driving', async () => {
    const [began, rate] = [performance.now(), speeds[speed.value]];
    const period = setup.value?.chassis.period ?? 1;
    const steps = Math.ceil((shortestTick * rate) / period);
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
  const run = desk.view.value?.run;
  if (run) run.snapshot.value = await desk.link.ask('advanceRobot', steps);
  if (snapshot.value?.finished ?? true) pause();
}
