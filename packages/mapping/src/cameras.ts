import { angleBetween, conjugate, distance, multiply, toRotationVector } from '@scenewise/geometry';
import { blindRadiusOf } from './fusion/view.js';
import type { PoseError, View } from './fusion/view.js';
import type { Settings } from './options.js';
import type { BlindSpot } from './reading/scan.js';

/** Seconds for which a camera that has fallen silent is remembered. */
const memory = 10;

/** A camera stands still while it stays within these metres and radians of one pose. */
const still = { metres: 0.01, radians: 0.005 };

type Viewpoint = Pick<View, 'eye' | 'orientation' | 'viewpoint'>;
type Camera = BlindSpot &
  Pick<View, 'time' | 'eye' | 'orientation' | 'poseError'> & { since: Viewpoint };

/** Each camera's newest frame. */
export class Cameras {
  readonly #settings: Settings;
  readonly #newest = new Map<string, Camera>();
  #viewpoints = 0;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  get blindSpots(): BlindSpot[] {
    return [...this.#newest.values()];
  }

  /**
   * Whether a frame is news: not far behind the clock `now`, and not a repeat from a camera that has
   * frozen. If so, its view learns its viewpoint, and how far its pose may be off.
   */
  admit(view: View, now: number): boolean {
    const { time, camera, eye, orientation } = view;
    const { staleSeconds, stampSeconds, resolution, range } = this.#settings;
    const last = this.#newest.get(camera);
    if (time <= (last?.time ?? -Infinity) || time < now - staleSeconds) return false;
    if (last) view.poseError = poseErrorOf(view, last, stampSeconds);
    const since =
      last && isAt(last.since, view)
        ? last.since
        : { eye, orientation, viewpoint: ++this.#viewpoints };
    view.viewpoint = since.viewpoint;
    const radius = Math.min(blindRadiusOf(view) + 2 * resolution, range);
    this.#newest.set(camera, {
      time,
      eye,
      orientation,
      poseError: view.poseError,
      x: eye[0],
      y: eye[1],
      radius,
      since,
    });
    return true;
  }

  expire(now: number): void {
    for (const [name, { time }] of this.#newest) if (now - time > memory) this.#newest.delete(name);
  }
}

function isAt({ eye, orientation }: Viewpoint, view: View): boolean {
  return (
    distance(eye, view.eye) <= still.metres &&
    angleBetween(orientation, view.orientation) <= still.radians
  );
}

/** What the camera moves by in the `seconds` that its stamps may be off. That lasts a moment after it has stopped. */
function poseErrorOf({ time, eye, orientation }: View, last: Camera, seconds: number): PoseError {
  const share = seconds / (time - last.time);
  const [down, across] = toRotationVector(multiply(conjugate(last.orientation), orientation));
  const lasting = Math.max(0, 1 - 1 / share);
  const errorOf = (key: keyof PoseError, change: number): number =>
    Math.max(share * Math.abs(change), lasting * last.poseError[key]);
  return {
    metres: errorOf('metres', distance(eye, last.eye)),
    across: errorOf('across', across),
    down: errorOf('down', down),
  };
}
