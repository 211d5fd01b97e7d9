import { cameraWithFieldOfView, checkCamera, toRadians } from '@scenewise/geometry';
import type { Camera, Pose } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
import type { Random } from '../random.js';
import { castMirrorImage, castWorld, checkWorld } from './cast.js';
import { PixelNoise, truthOf } from './sensor.js';
import type { Capture, Sensor } from './sensor.js';
import { fillSmoothField } from './smooth-field.js';
import { View } from './view.js';
import { defaultReflectance, mirroredShare } from './world.js';
import type { World } from './world.js';

/** Errors are those of inverse depth, and so equal the error of depth in metres at 1 m. */
export interface StereoSensorOptions {
  /** By default 640x480 and 80 degrees wide, like a RealSense D435. */
  camera?: Camera;
  /** Metres to the second lens, on the right. What it cannot see is a shadow. 0.05 by default. */
  baseline?: number;
  /** The deviation of the ripples that matching leaves: 0.004 by default. */
  noise?: number;
  /** Radians that one ripple spans, and over which low edges are rounded: 0.025 by default. */
  grain?: number;
  /** The deviation of the slow bend that a poor calibration leaves: 0.004 by default. */
  warp?: number;
  /** What is nearer than these metres gives no depth: 0.2 by default. */
  minDepth?: number;
}

/** A surface that reflects less than this is black, and gives no depth. */
const black = 0.04;
/** Matching rounds off a step of inverse depth that is smaller than this, and keeps a larger one. */
const roundedStep = 0.06;
/** In grains: half the width of the rounding, and the size of a patch that a reflection captures. */
const [rounding, glint] = [0.25, 1.8];
/** The share of the mirrored light by which matching is usually drawn to the mirror image. */
const captured = 0.45;
/** Where a field of chance passes this many deviations, a shadow matches something too far away. */
const mismatch = 2.2;

/** An active stereo camera, with depth in metres and 0 where it finds no match. */
export function createStereoSensor(options: StereoSensorOptions = {}): Sensor {
  return new StereoSensor(options);
}

class StereoSensor implements Sensor {
  readonly camera: Camera;
  readonly #options: Required<Omit<StereoSensorOptions, 'camera'>>;
  readonly #view: View;
  readonly #mirror: View;
  readonly #normal = new PixelNoise();
  readonly #field: Float32Array;

  constructor({
    camera = cameraWithFieldOfView(640, 480, toRadians(80)),
    baseline = 0.05,
    noise = 0.004,
    grain = 0.025,
    warp = 0.004,
    minDepth = 0.2,
  }: StereoSensorOptions) {
    checkCamera(camera);
    this.camera = camera;
    this.#options = { baseline, noise, grain: grain * camera.fx, warp, minDepth };
    this.#view = new View(camera);
    this.#mirror = new View(camera);
    this.#field = new Float32Array(camera.width * camera.height);
  }

  capture(world: World, worldFromCamera: Pose, random?: Random): Capture {
    const { camera } = this;
    const { width, height } = camera;
    const { noise, grain, warp } = this.#options;
    checkWorld(world);
    castWorld(this.#view, world, worldFromCamera);
    this.#normal.seed(random);

    const inverse = new Float32Array(this.#view.depths).map((depth) => 1 / depth);
    this.#loseUnmatched(inverse, world);
    if (world.gloss) this.#matchReflections(inverse, world, worldFromCamera, world.gloss);
    const reach = Math.round(rounding * grain);
    const rounded = roundEdges(roundEdges(inverse, 1, reach), width, reach);
    this.#disturb(rounded, noise, grain);
    this.#disturb(rounded, warp, width / 2);
    const values = rounded.map((value) => (value > 0 ? Math.round(1000 / value) / 1000 : 0));
    return {
      frame: { kind: 'depth', width, height, values, camera },
      ...truthOf(this.#view, Infinity),
    };
  }

  /** What is black, too near, the sky or hidden from the second lens becomes NaN. */
  #loseUnmatched(inverse: Float32Array, world: World): void {
    const { width, fx } = this.camera;
    const { baseline, grain, minDepth } = this.#options;
    const { shapes } = this.#view;
    const chances = this.#smoothField(glint * grain);
    const isBlack = world.shapes.map(({ reflectance = defaultReflectance }) => reflectance < black);
    for (let start = 0; start < inverse.length; start += width) {
      // In the second image, the column from which on nearer things cover the view.
      let covered = Infinity;
      for (let column = width - 1; column >= 0; column--) {
        const at = start + column;
        const there = column - fx * baseline * inverse[at];
        const isHidden = there < 0 || there > covered;
        covered = Math.min(covered, there);
        const isInReach = inverse[at] > 0 && inverse[at] * minDepth < 1;
        if (!isInReach || (shapes[at] >= 0 && isBlack[shapes[at]])) inverse[at] = NaN;
        else if (isHidden) inverse[at] *= chances[at] > mismatch ? 0.6 : NaN;
      }
    }
  }

  /** In patches of a glossy floor, above all at a grazing angle, matching follows the mirror image. */
  #matchReflections(inverse: Float32Array, world: World, pose: Pose, gloss: number): void {
    const { labels, shapes, depths, lengths } = this.#view;
    const glints = this.#smoothField(glint * this.#options.grain);
    castMirrorImage(this.#mirror, world, pose);
    for (let at = 0; at < inverse.length; at++) {
      if (labels[at] !== Label.ground || shapes[at] >= 0) continue;
      const sine = pose.position[2] / (depths[at] * lengths[at]);
      const share = captured * gloss * mirroredShare(sine) * Math.exp(0.9 * glints[at]);
      const mirrored = Math.min(1 / this.#mirror.depths[at], inverse[at]);
      inverse[at] += Math.min(share, 1) * (mirrored - inverse[at]);
    }
  }

  #disturb(inverse: Float32Array, deviation: number, grain: number): void {
    const field = this.#smoothField(grain);
    for (let at = 0; at < inverse.length; at++) inverse[at] += deviation * field[at];
  }

  #smoothField(grain: number): Float32Array {
    return fillSmoothField(this.#field, this.camera.width, grain, this.#normal);
  }
}

/** Averages each pixel with the pairs of opposite neighbours that match at much the same depth. */
function roundEdges(inverse: Float32Array, step: number, reach: number): Float32Array {
  const rounded = inverse.slice();
  for (let at = reach * step; at < inverse.length - reach * step; at++) {
    const here = inverse[at];
    let sum = here;
    let count = 1;
    for (let apart = step; apart <= reach * step; apart += step, count += 2) {
      const [before, after] = [inverse[at - apart], inverse[at + apart]];
      if (!(Math.abs(before - here) + Math.abs(after - here) < roundedStep)) break;
      sum += before + after;
    }
    rounded[at] = sum / count;
  }
  return rounded;
}
