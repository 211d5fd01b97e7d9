import { isScenewiseError } from '@scenewise/errors';
import {
  add,
  compose,
  conjugate,
  fromAxisAngle,
  identity,
  multiply,
  norm,
  relative,
  scale,
  toRotationVector,
} from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { frameName, timeOf, toPose } from './messages.js';
import type { Header, Xyz, Xyzw } from './messages.js';

export interface TfMessage {
  transforms: {
    header: Header;
    child_frame_id: string;
    transform: { translation: Xyz; rotation: Xyzw };
  }[];
}

/** A frame's pose in its parent over time, oldest first. */
interface Link {
  parent: string;
  isStatic: boolean;
  samples: { time: number; pose: Pose }[];
}

/** All in seconds. */
const HISTORY = 10;
/** A stamp this far behind the newest means that the clock jumped back. */
const JUMP = 1;
/** Poses further apart than this are not interpolated: the frame was lost in between. */
const MAX_GAP = 1;
/** A pose still serves this long before or after its stamp, where nothing brackets the time. */
const HOLD = 0.1;

/** The tf frames of a robot, with their recent history. */
export class TfTree {
  readonly #links = new Map<string, Link>();

  /** Takes in a message, and gives the frames that it moved. As in tf2, bad poses are ignored. */
  add(
    { transforms }: TfMessage,
    isStatic: boolean,
    arrival: number,
  ): { frame: string; time: number }[] {
    return transforms.flatMap(({ header, child_frame_id, transform }) => {
      const [frame, time] = [frameName(child_frame_id), timeOf(header, arrival)];
      try {
        const pose = toPose(transform.translation, transform.rotation);
        this.#insert(frame, {
          parent: frameName(header.frame_id),
          isStatic,
          samples: [{ time, pose }],
        });
      } catch (error) {
        if (isScenewiseError(error)) return [];
        throw error;
      }
      return isStatic ? [] : [{ frame, time }];
    });
  }

  #insert(frame: string, fresh: Link): void {
    const [sample] = fresh.samples;
    const link = this.#links.get(frame);
    const continues = link?.parent === fresh.parent && !link.isStatic && !fresh.isStatic;
    if (!continues || sample.time < newestOf(link) - JUMP) {
      this.#links.set(frame, fresh);
      return;
    }
    const { samples } = link;
    samples.splice(samples.findLastIndex(({ time }) => time <= sample.time) + 1, 0, sample);
    while (samples[0].time < sample.time - HISTORY) samples.shift();
  }

  get frames(): string[] {
    return [...new Set([...this.#links].flatMap(([frame, { parent }]) => [parent, frame]))];
  }

  /** The frame, then its ancestors up to the root. */
  #ancestry(frame: string): string[] {
    const ancestry = new Set([frame]);
    for (const name of ancestry) ancestry.add(this.#links.get(name)?.parent ?? name);
    return [...ancestry];
  }

  rootOf(frame: string): string {
    return this.#ancestry(frame).at(-1) ?? frame;
  }

  /** The frame itself if it moves, or else the nearest ancestor that does. */
  moverOf(frame: string): string | undefined {
    return this.#ancestry(frame).find((name) => this.#links.get(name)?.isStatic === false);
  }

  /** The links from each frame up to their common ancestor; undefined when they have none. */
  #paths(a: string, b: string): Link[][] | undefined {
    const ancestries = [this.#ancestry(a), this.#ancestry(b)];
    const common = ancestries[0].find((name) => ancestries[1].includes(name));
    if (common === undefined) return undefined;
    return ancestries.map((names) =>
      names.slice(0, names.indexOf(common)).flatMap((name) => this.#links.get(name) ?? []),
    );
  }

  connects(a: string, b: string): boolean {
    return this.#paths(a, b) !== undefined;
  }

  /** Whether a link between the frames is being published, but has not reached `time` yet. */
  isBehind(a: string, b: string, time: number): boolean {
    const lags = (link: Link): boolean =>
      !link.isStatic && newestOf(link) < time && newestOf(link) > time - MAX_GAP;
    return this.#paths(a, b)?.flat().some(lags) ?? false;
  }

  /** Gives `aFromB` at `time`; undefined when the frames are not connected then. */
  lookup(a: string, b: string, time: number, hold = HOLD): Pose | undefined {
    const [commonFromA, commonFromB] = (this.#paths(a, b) ?? []).map((links) =>
      links.reduce<Pose | undefined>((below, link) => {
        const pose = below && poseAt(link, time, hold);
        return pose && compose(pose, below);
      }, identity()),
    );
    return commonFromA && commonFromB && relative(commonFromA, commonFromB);
  }
}

function newestOf({ samples }: Link): number {
  return samples[samples.length - 1].time;
}

function poseAt({ isStatic, samples }: Link, time: number, hold: number): Pose | undefined {
  if (isStatic) return samples[0].pose;
  const next = samples.findLastIndex((sample) => sample.time <= time) + 1;
  const [before, after] = [next > 0 ? samples[next - 1] : undefined, samples.at(next)];
  if (before && after && after.time - before.time <= MAX_GAP) {
    return interpolate(before.pose, after.pose, (time - before.time) / (after.time - before.time));
  }
  return [before, after].find((sample) => sample && Math.abs(sample.time - time) <= hold)?.pose;
}

function interpolate(from: Pose, to: Pose, share: number): Pose {
  const turn = toRotationVector(multiply(conjugate(from.orientation), to.orientation));
  return {
    position: add(scale(from.position, 1 - share), scale(to.position, share)),
    orientation: multiply(from.orientation, fromAxisAngle(turn, share * norm(turn))),
  };
}
