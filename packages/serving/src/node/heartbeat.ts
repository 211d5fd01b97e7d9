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
  readonly #staleAfter: number;
  /** Each camera's newest stamp since the last beat, and when that frame came. */
  readonly #frames = new Map<number, { time: number; at: number }>();
  #lastTime = -Infinity;

  constructor(cameras: number, staleAfter: number) {
    this.#cameras = cameras;
    this.#staleAfter = staleAfter;
  }

  /** Takes a sound frame of the camera with that number. */
  after(camera: number, { frame, world }: PlacedFrame, now: number): Outgoing[] {
    this.#frames.set(camera, { time: frame.time ?? 0, at: now });
    // A camera may have failed since, while the beat waited for another.
    for (const [other, { at }] of this.#frames)
      if (Math.abs(now - at) > this.#staleAfter) this.#frames.delete(other);
    const time = Math.min(...Array.from(this.#frames.values(), (one) => one.time));
    if (this.#frames.size < this.#cameras || Math.abs(time - this.#lastTime) < period) return [];
    this.#frames.clear();
    this.#lastTime = time;
    const frameId = world?.base?.frameId ?? frame.frameId ?? '';
    return [heartbeatMessage({ stamp: toStamp(Math.max(time, 0)), frame_id: frameId })];
  }
}
