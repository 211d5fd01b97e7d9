import { angleBetween, distance, invert, relative, spinToward } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { append } from '@scenewise/ism';
import type { Tolerance } from '@scenewise/plugin-api';
import type { Role } from '../model/model.js';
import { sampleOf } from '../statistics.js';

/** An object's poses in a frame that does not move with the camera. */
export interface Course extends Pick<Role, 'symmetry' | 'unoriented'> {
  poses: readonly (Pose | undefined)[];
  tolerance: Tolerance;
}

/** An object's sightings in one unbroken stretch. */
interface Run {
  steps: number[];
  /** How far two sightings lie apart, in tolerances. */
  gap: (a: number, b: number) => number;
}

/** A glitch is at least this far, in tolerances, and this many times as far as the object really moved. */
const [leastJump, jumpPerMotion] = [1, 2];
/** A pose that this share of the sightings nearby shows has support, so it is no glitch. */
const [nearby, supportShare] = [8, 1 / 3];
/** So has one that comes again, in this share of all the object's sightings: its estimator does that. */
const habitShare = 1 / 50;
/** Glitches in a row count as such while chance would give so many in this share of demonstrations. */
const leastChance = 1e-3;

/**
 * By object: the steps at which it jumps to a pose and straight back. An estimator that does so
 * often will also do so twice in a row, or in a first or last step, so those count then too.
 * `views` holds the pose of the courses' frame at each step.
 */
export function glitchesOf(
  courses: readonly Course[],
  stretches: readonly number[],
  views: readonly Pose[],
): number[][] {
  const runs = courses.map((course) => runsOf(course, stretches));
  const find = (longest: number, atEnds: boolean): number[][] =>
    confirmed(
      runs.map((own) => own.flatMap((run) => glitchesIn(run, longest, atEnds))),
      courses,
      views,
    );
  const lone = find(1, false);
  const sightings = runs.flat().reduce((sum, { steps }) => sum + steps.length, 0);
  // One glitch says nothing of a rate.
  const rate = (lone.flat().length - 1) / sightings;
  if (!(rate > 0)) return lone;
  const longest = Math.min(
    nearby / 2,
    Math.floor(Math.log(leastChance / sightings) / Math.log(rate)),
  );
  return find(Math.max(1, longest), true);
}

/** Where all objects move, the steady frame may jump instead. The camera and every neighbour see a glitch. */
function confirmed(
  suspects: readonly number[][],
  courses: readonly Course[],
  views: readonly Pose[],
): number[][] {
  const sound = courses.map(({ poses }, object) => {
    const doubted = new Set(suspects[object]);
    return poses.map((pose, t) => (doubted.has(t) ? undefined : pose));
  });
  const witnesses = [
    views.map(invert),
    ...sound.filter((_, at) => !(courses[at].symmetry ?? courses[at].unoriented)),
  ];
  const jumpsFor = (
    witness: Course['poses'],
    object: number,
    step: number,
    side: number,
  ): boolean => {
    const t = [step + side, step + 2 * side].find((at) => sound[object][at] && witness[at]);
    if (t === undefined || !witness[step]) return true;
    const seen = (at: number): Pose =>
      relative(witness[at] as Pose, courses[object].poses[at] as Pose);
    return gapBetween(seen(t), seen(step), courses[object]) > leastJump * Math.abs(t - step);
  };
  return suspects.map((steps, object) =>
    steps.filter((step) =>
      witnesses.every((witness) => [-1, 1].every((side) => jumpsFor(witness, object, step, side))),
    ),
  );
}

/** For an object that is known to stand still: the steps that disagree with the pose most agree on. */
export function oddOnesOf(course: Course): number[] {
  const { steps, gap } = runOf(
    course,
    [...course.poses.keys()].filter((t) => course.poses[t]),
  );
  return sampleOf([...steps.keys()], 2 * nearby)
    .map((centre) => steps.filter((_, at) => gap(centre, at) > leastJump))
    .reduce((fewest, odd) => (odd.length < fewest.length ? odd : fewest));
}

function runsOf(course: Course, stretches: readonly number[]): Run[] {
  const byStretch = new Map<number, number[]>();
  for (const [t, pose] of course.poses.entries()) if (pose) append(byStretch, stretches[t], t);
  return [...byStretch.values()]
    .filter(({ length }) => length > nearby)
    .map((steps) => runOf(course, steps));
}

function runOf(course: Course, steps: number[]): Run {
  const { poses } = course;
  return {
    steps,
    gap: (a, b) => gapBetween(poses[steps[a]] as Pose, poses[steps[b]] as Pose, course),
  };
}

/** In tolerances. */
function gapBetween(from: Pose, to: Pose, { symmetry, unoriented, tolerance }: Course): number {
  const like = symmetry ? spinToward(to.orientation, symmetry, from.orientation) : to.orientation;
  const turn = unoriented ? 0 : angleBetween(from.orientation, like);
  return Math.max(
    distance(from.position, to.position) / tolerance.metres,
    turn / tolerance.radians,
  );
}

function glitchesIn(run: Run, longest: number, atEnds: boolean): number[] {
  const { steps, gap } = run;
  const glitches: number[] = [];
  for (let first = 0; first < steps.length; first++) {
    if (first === 0 ? !atEnds : gap(first - 1, first) <= leastJump) continue;
    for (
      let end = first + 1;
      end <= Math.min(first + longest, steps.length - (atEnds ? 0 : 1));
      end++
    ) {
      if (!isExcursion(run, first, end)) continue;
      glitches.push(...steps.slice(first, end));
      first = end;
      break;
    }
  }
  return glitches;
}

/** Whether the sightings from `first` up to `end` leave a course that goes on as if they had not. */
function isExcursion(run: Run, first: number, end: number): boolean {
  const { steps, gap } = run;
  // At either end of the run, the two next sightings show the course.
  const [a, b] =
    first === 0 ? [end, end + 1] : end === steps.length ? [first - 2, first - 1] : [first - 1, end];
  const motion = gap(a, b);
  // Where an object leaps about at every step, two poses agree by chance, and there is no course.
  const goesOn = (at: number): boolean =>
    at >= 0 && at + 1 < steps.length && gap(at, at + 1) <= jumpPerMotion;
  if (motion > end - first + 1 || !(goesOn(a - 1) || goesOn(b))) return false;
  for (let at = first; at < end; at++) {
    if (Math.min(gap(at, a), gap(at, b)) <= Math.max(leastJump, jumpPerMotion * motion))
      return false;
    if (hasSupport(run, at)) return false;
  }
  return true;
}

function hasSupport({ steps, gap }: Run, at: number): boolean {
  const alikeAmong = (from: number, to: number): number => {
    let alike = 0;
    for (let other = from; other < to; other++) if (gap(at, other) <= leastJump) alike++;
    return alike;
  };
  const [from, to] = [Math.max(0, at - nearby), Math.min(steps.length, at + nearby + 1)];
  if (alikeAmong(from, to) >= supportShare * (to - from)) return true;
  return alikeAmong(0, steps.length) >= Math.max(2, habitShare * steps.length);
}
