import type { SceneTracker, Tracking } from '@scenewise/ism-tree';
import type { Observation } from '@scenewise/plugin-api';
import { clockJump } from '@scenewise/ros';
import type { PlacedObservation } from '@scenewise/ros';

/** Seconds that outlast any window of detections. */
const expiry = 3600;

/**
 * A tracker on a robot's stream. Its clock runs on by the stamps or by the wall, whichever has moved
 * further, so instances settle and are lost also when the stamps stand still or stop coming.
 */
export class LiveTracker {
  /** What each detector last reported, merged, with the time and frame of the latest. */
  current: Observation = { objects: [] };
  readonly #reports = new Map<string, Observation['objects']>();
  readonly #tracker: SceneTracker;
  readonly #wallClock: () => number;
  readonly #stamps = new Map<string, number>();
  #time = 0;
  #wall: number;
  /** The tracker's time when the newest stamp came. */
  #timeOfNewest = 0;

  constructor(tracker: SceneTracker, wallClock = (): number => performance.now() / 1000) {
    this.#tracker = tracker;
    this.#wallClock = wallClock;
    this.#wall = wallClock();
  }

  /** The answer repeats the observation's time and frame. */
  update(observation: PlacedObservation, source: string): Tracking & { frameId?: string } {
    const { time: stamp = 0, frameId } = observation;
    const back = (this.#stamps.get(source) ?? stamp) - stamp;
    const ahead = this.#stamps.has(source) ? stamp - Math.max(...this.#stamps.values()) : 0;
    this.#followWall();
    // What was seen in an earlier root of tf must not be mixed with what comes now.
    if (observation.newRoot) this.#time += expiry;
    if (back > clockJump) {
      // The tracker resets only for a jump that is longer than its window.
      this.#time -= expiry;
      this.#stamps.clear();
    } else if (ahead > 0) this.#time = Math.max(this.#time, this.#timeOfNewest + ahead);
    if (ahead >= 0 || back > clockJump) this.#timeOfNewest = this.#time;
    this.#stamps.set(source, stamp);

    const tracking = this.#tracker.update(observation, { time: this.#time, source });
    this.#reports.set(source, observation.objects);
    // The tracker remembers lost objects, which would let one kit make up for what the next one lacks.
    const reported = new Set([...this.#reports.values()].flat());
    const objects = tracking.objects.filter((object) => reported.has(object));
    this.current = { objects, time: stamp, frameId };
    const events = tracking.events.map((event) =>
      event.kind === 'reset' ? { ...event, from: stamp + back, to: stamp } : event,
    );
    return { ...tracking, events, time: stamp, frameId };
  }

  /** Lets time pass. Undefined when nothing has happened. */
  idle(): (Tracking & { frameId?: string }) | undefined {
    if (this.#stamps.size === 0) return undefined;
    this.#followWall();
    const tracking = this.#tracker.update({ objects: [] }, { time: this.#time });
    const { time = 0, frameId } = this.current;
    return tracking.events.length > 0 ? { ...tracking, time, frameId } : undefined;
  }

  #followWall(): void {
    const wall = this.#wallClock();
    this.#time += wall - this.#wall;
    this.#wall = wall;
  }
}
