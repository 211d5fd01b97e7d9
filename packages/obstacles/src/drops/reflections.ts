import type { Plane } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';
import { blendsReturns } from '@scenewise/tof';

/** A mirror image may read nearer than its source by this share: the floor's own return blends in. */
const BLEND = 0.25;
/** Without that blend, their ranges agree to within this share. */
const MIRROR_SLACK = 0.06;
/** A floor reflects at most this share of what it mirrors. */
const MIRROR_GAIN = 0.75;
/** Pixels that an obstacle must go on for, and the share by which its range may change meanwhile. */
const ONWARD = 4;
const ONWARD_SLACK = 0.1;

/** What sunken pixels would mirror, if the floor were glossy. */
export class Reflections {
  readonly #view: GroundView;
  readonly #labels: Uint8Array;
  /** For each mirrored pixel, the obstacle's pixel plus 1; negative if their ranges differ. */
  readonly #sources: Int32Array;

  /** `labels` holds the obstacles. */
  constructor(view: GroundView, labels: Uint8Array, { normal }: Plane, sunken: Int32Array) {
    this.#view = view;
    this.#labels = labels;
    this.#sources = new Int32Array(labels.length);
    const { width, height, rays, range, amplitude } = view;
    const { obstacle } = Label;
    const blends = blendsReturns(view);
    for (const at of sunken) {
      const lift = -2 * view.z[at];
      const x = rays.x[at] * range[at] + lift * normal[0];
      const y = rays.y[at] * range[at] + lift * normal[1];
      const z = rays.z[at] * range[at] + lift * normal[2];
      const column = Math.round((at % width) + view.fx * (x / z - rays.x[at] / rays.z[at]));
      const row = Math.round(Math.floor(at / width) + view.fy * (y / z - rays.y[at] / rays.z[at]));
      if (!(z > 0 && column >= 0 && column < width && row >= 0 && row < height)) continue;

      const source = row * width + column;
      if (labels[source] !== obstacle) continue;
      if (amplitude && amplitude[at] > MIRROR_GAIN * amplitude[source]) continue;
      const shortfall = 1 - Math.sqrt(x * x + y * y + z * z) / range[source];
      if (Math.abs(shortfall) < MIRROR_SLACK) this.#sources[at] = source + 1;
      else if (blends && shortfall > 0 && shortfall < BLEND) this.#sources[at] = -(source + 1);
    }
  }

  /** Whether the pixel's point, mirrored in the ground, lands on an obstacle that is seen. */
  has(at: number): boolean {
    return this.#sources[at] !== 0;
  }

  /**
   * Whether a mirror image could end at this pixel, going `step` pixels at a time. It ends where its
   * obstacle does. A wall that goes on down a stairwell is cut off by the floor's edge instead.
   */
  mayEnd(at: number, step: number): boolean {
    const source = this.#sources[at] - 1;
    if (source < 0) return this.has(at);
    const { width, range } = this.#view;
    const onward = source + ONWARD * (step === width ? -step : step);
    const isSameSurface = Math.abs(range[onward] / range[source] - 1) < ONWARD_SLACK;
    return onward >= 0 && !(this.#labels[onward] === Label.obstacle && isSameSurface);
  }
}
