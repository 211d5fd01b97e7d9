import type { Camera, Pose } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
import type { ImageFrame, LabelledFrame } from '@scenewise/plugin-api';
import { Random } from '../random.js';
import type { View } from './view.js';
import type { World } from './world.js';

/** A frame with the truth at the centre of each pixel. Past the sensor's reach, labels are unknown. */
export interface Capture extends LabelledFrame {
  frame: ImageFrame & { values: Float32Array };
  /** The true distance along each ray; Infinity where it meets nothing. */
  ranges: Float32Array;
  /** The index in `world.shapes` of what each pixel shows; -1 for the ground, drops and the sky. */
  shapes: Int32Array;
}

/** A simulated camera. Make it once and capture often: it keeps its rays and buffers. */
export interface Sensor {
  camera: Camera;
  /** The noise comes from `random`; without one it is the same each time. */
  capture(world: World, worldFromCamera: Pose, random?: Random): Capture;
}

export function truthOf(view: View, reach: number): Omit<Capture, 'frame'> {
  const ranges = new Float32Array(view.depths.length);
  const labels = view.labels.slice();
  for (let pixel = 0; pixel < ranges.length; pixel++) {
    ranges[pixel] = view.depths[pixel] * view.lengths[pixel] || Infinity;
    if (ranges[pixel] >= reach) labels[pixel] = Label.unknown;
  }
  return { ranges, labels, shapes: view.shapes.slice() };
}

const tableBits = 14;

/** Standard normal values from a table: `Random` itself would cost more than the rest of a frame. */
export class PixelNoise {
  readonly #table = new Float32Array(2 ** tableBits);
  readonly #state = new Int32Array(1);

  constructor() {
    const random = new Random(0);
    for (let i = 0; i < this.#table.length; i += 2) {
      this.#table[i] = random.normal();
      this.#table[i + 1] = -this.#table[i];
    }
  }

  seed(random = new Random(0)): void {
    this.#state[0] = 1 + random.index(2 ** 32 - 1);
  }

  /** Marsaglia's xorshift picks the entry. */
  next(): number {
    let state = this.#state[0];
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.#state[0] = state;
    return this.#table[state >>> (32 - tableBits)];
  }
}
