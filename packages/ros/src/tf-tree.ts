import { isScenewiseError, quote } from '@scenewise/errors';
import { compose, identity, interpolatePose, relative } from '@scenewise/geometry';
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
  child: string;
  isStatic: boolean;
  /** Whether it only says how far a fixed frame has drifted, as a localiser's `map` to `odom` does. */
  isCorrection: boolean;
  samples: { time: number; pose: Pose }[];
}

/** All in seconds. */
const history = 10;
/** A stamp this far behind the newest of its source means that the clock jumped back. */
export const clockJump = 1;
/** Poses further apart than this are not interpolated: the frame was lost in between. */
const maxGap = 1;
/** A pose still serves this long before or after its stamp, where nothing brackets the time. */
const holdSeconds = 0.1;

/** Whether the frame is one that REP 105, or Gazebo, fixes to the world. */
export const isWorldFrame = (frame: string): boolean => /(^|\/)(map|odom|world)$/.test(frame);

/** The tf frames of a robot, with their recent history. */
export class TfTree {
  /** Counts the changes to the tree's shape, so that what follows from that can be kept. */
  revision = 0;
  readonly #links = new Map<string, Link>();
  readonly #ancestries = new Map<string, string[]>();
  readonly #foresight: number;

  /**
   * For up to `foresight` seconds past a link's newest pose, and no further than its next is due, the
   * link goes on at its last velocity. So nothing has to wait for odometry that is just about to come.
   */
  constructor(foresight = 0) {
    this.#foresight = foresight;
  }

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
          child: frame,
          isStatic,
          isCorrection: isWorldFrame(frame),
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
    const isSameLink = link?.parent === fresh.parent && link.isStatic === fresh.isStatic;
    if (!isSameLink) {
      this.revision++;
      this.#ancestries.clear();
    }
    if (!isSameLink || fresh.isStatic || sample.time < newestOf(link) - clockJump) {
      this.#links.set(frame, fresh);
      return;
    }
    const { samples } = link;
    samples.splice(samples.findLastIndex(({ time }) => time <= sample.time) + 1, 0, sample);
    while (samples[0].time < sample.time - history) samples.shift();
  }

  get frames(): string[] {
    return [...new Set([...this.#links].flatMap(([frame, { parent }]) => [parent, frame]))];
  }

  /** The frame, then its ancestors up to the root. */
  #ancestry(frame: string): string[] {
    const known = this.#ancestries.get(frame);
    if (known) return known;
    // A set ends the walk in a tree that loops.
    const ancestry = new Set([frame]);
    for (const name of ancestry) ancestry.add(this.#links.get(name)?.parent ?? name);
    if (this.#links.has(frame)) this.#ancestries.set(frame, [...ancestry]);
    return [...ancestry];
  }

  rootOf(frame: string): string {
    return this.#ancestry(frame).at(-1) ?? frame;
  }

  /** The frame itself if it moves, or else the nearest ancestor that does. */
  moverOf(frame: string): string | undefined {
    return this.#ancestry(frame).find((name) => this.#links.get(name)?.isStatic === false);
  }

  /** The links from `frame` up to its nearest common ancestor with `other`, if they have one. */
  #linksUp(frame: string, other: string): Link[] | undefined {
    const others = this.#ancestry(other);
    const links: Link[] = [];
    for (const name of this.#ancestry(frame)) {
      if (others.includes(name)) return links;
      const link = this.#links.get(name);
      if (link) links.push(link);
    }
    return undefined;
  }

  connects(a: string, b: string): boolean {
    return this.#linksUp(a, b) !== undefined;
  }

  /** Whether a link between the frames is being published, but has not reached `time` yet. */
  isBehind(a: string, b: string, time: number): boolean {
    const lags = (link: Link): boolean =>
      isMotion(link) && this.#horizonOf(link) < time && newestOf(link) > time - maxGap;
    return Boolean(this.#linksUp(a, b)?.some(lags) || this.#linksUp(b, a)?.some(lags));
  }

  /** The time up to which tf tells how `frame` moves; undefined if it does not move. */
  latestMoveOf(frame: string): number | undefined {
    const times = this.#linksUp(frame, this.rootOf(frame))?.filter(isMotion).map(newestOf);
    return times?.length ? Math.min(...times) : undefined;
  }

  /** Names the link for want of which tf does not lead from `a` to `b` at `time`, if there is one. */
  missingLink(a: string, b: string, time: number, hold = holdSeconds): string | undefined {
    const [up, down] = [this.#linksUp(a, b), this.#linksUp(b, a)];
    if (!up || !down)
      return `tf does not lead from ${quote(a)} to ${quote(b)}: no link leads to ${quote(this.rootOf(b))}.`;
    const lost = [...up, ...down].find((link) => !poseAt(link, time, hold));
    return lost && `tf has no current link from ${quote(lost.parent)} to ${quote(lost.child)}.`;
  }

  /** Gives `aFromB` at `time`; undefined when the frames are not connected then. */
  lookup(a: string, b: string, time: number, hold = holdSeconds): Pose | undefined {
    const [commonFromA, commonFromB] = [this.#linksUp(a, b), this.#linksUp(b, a)].map((links) =>
      links?.reduce<Pose | undefined>((below, link) => {
        const pose = below && (this.#foresee(link, time) ?? poseAt(link, time, hold));
        return pose && compose(pose, below);
      }, identity()),
    );
    return commonFromA && commonFromB && relative(commonFromA, commonFromB);
  }

  #horizonOf(link: Link): number {
    const period = newestOf(link) - (link.samples.at(-2)?.time ?? newestOf(link));
    return newestOf(link) + (period > maxGap ? 0 : Math.min(period, this.#foresight));
  }

  #foresee(link: Link, time: number): Pose | undefined {
    if (!isMotion(link) || time <= newestOf(link) || time > this.#horizonOf(link)) return undefined;
    const [from, to] = link.samples.slice(-2);
    return interpolatePose(from.pose, to.pose, (time - from.time) / (to.time - from.time));
  }
}

function newestOf({ samples }: Link): number {
  return samples[samples.length - 1].time;
}

const isMotion = ({ isStatic, isCorrection }: Link): boolean => !isStatic && !isCorrection;

/** A correction may come seldom, and holds until the next, for as long as tf remembers. */
function poseAt(link: Link, time: number, hold: number): Pose | undefined {
  const { isStatic, isCorrection, samples } = link;
  if (isStatic) return samples[0].pose;
  const next = samples.findLastIndex((sample) => sample.time <= time) + 1;
  const [before, after] = [next > 0 ? samples[next - 1] : undefined, samples.at(next)];
  if (before && after && after.time - before.time <= maxGap) {
    return interpolatePose(
      before.pose,
      after.pose,
      (time - before.time) / (after.time - before.time),
    );
  }
  const reach = isCorrection ? history : hold;
  return [before, after].find((sample) => sample && Math.abs(sample.time - time) <= reach)?.pose;
}
