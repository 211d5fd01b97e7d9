import { heartbeatMessage, toStamp } from '@scenewise/ros';
import type { Outgoing, PlacedFrame } from '@scenewise/ros';

/** The least seconds between beats, by the frames' stamps. */
const period = 0.09;

/**
 * Beats only when every camera has given a sound frame since the beat before, and with the oldest of
 * their stamps. So it stops the moment that any camera, tf, the link or this program fails.
 */
export class Heartbeat {
  readonly #cameras: number;
  readonly #times = new Map<number, number>();
  #lastTime = -Infinity;

  constructor(cameras: number) {
    this.#cameras = cameras;
  }

  /** Takes a sound frame of the camera with that number. */
  after(camera: number, { frame, world }: PlacedFrame): Outgoing[] {
    this.#times.set(camera, frame.time ?? 0);
    const time = Math.min(...this.#times.values());
    if (this.#times.size < this.#cameras || Math.abs(time - this.#lastTime) < period) return [];
    this.#times.clear();
    this.#lastTime = time;
    const frameId = world?.base?.frameId ?? frame.frameId ?? '';
    return [heartbeatMessage({ stamp: toStamp(Math.max(time, 0)), frame_id: frameId })];
  }
}
