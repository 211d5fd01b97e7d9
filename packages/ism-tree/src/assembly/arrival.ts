import { flatten, quantile } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Detection } from '../cleaning/demonstration.js';
import { residualOf } from '../judge/residual.js';
import type { Expectation } from '../judge/residual.js';

/** A place's object by run and step, with its pose in the frame of the assembly. */
export type Sightings = readonly (readonly (Detection | undefined)[])[];

/** How a type's poses are compared. */
export interface Fit extends Pick<Expectation, 'limits' | 'symmetry'> {
  unoriented?: boolean | undefined;
}

/** How far a part is shifted, and turned, in tolerances. */
type Change = [shifted: number, turned: number];

/** So many sightings at the ends of the runs show the last state, since one may be a glitch. */
const lastSightings = 3;
/** In tolerances: a part that moves less than this is not being pressed home or turned. */
const leastChange = 3 / 4;
/** Noise reaches this many times the upper quartile of the changes from one sighting to the next. */
const noiseMargin = 2;
/** With fewer changes of its own, a part is taken to be as noisy as all are. */
const fewestChanges = 16;
/** A sighting is outweighed by so many steps without one. */
const stepsPerSighting = 8;

/**
 * By place and run: the steps that show the part, since it took the pose that it ends with. One that is
 * set down, and later pressed home or turned, arrives only then.
 */
export function stepsSinceArrival(
  places: readonly Sightings[],
  fitOf: (type: string) => Fit,
): number[][][] {
  const fits = new Map<string, Fit>();
  const changeOf = (from: Pose, { type, pose, oriented }: Detection): Change => {
    const fit = fits.get(type) ?? fitOf(type);
    fits.set(type, fit);
    const { shifted, turned } = residualOf(
      { ...fit, pose: from },
      { pose: flatten(pose), oriented: oriented && !fit.unoriented },
    );
    return [Math.sqrt(shifted), Math.sqrt(turned)];
  };
  const shown = places.map((runs) => runs.map((run) => run.filter((one) => one !== undefined)));
  const changes = shown.map((runs) =>
    runs.flatMap((run) => run.slice(1).map((one, at) => changeOf(run[at].pose, one))),
  );
  const usual = limitsOf(changes.flat());
  return places.map((runs, place) => {
    const limits = changes[place].length < fewestChanges ? usual : limitsOf(changes[place]);
    const ends = shown[place].flatMap((run) => run.slice(-Math.ceil(lastSightings / runs.length)));
    const misfitOf = ({ pose }: Detection): number =>
      ends.reduce((sum, end) => sum + Math.hypot(...changeOf(pose, end)), 0);
    return runs.map((run, at) => {
      const last = shown[place][at]
        .slice(-lastSightings)
        .sort((a, b) => misfitOf(a) - misfitOf(b))
        .at(0);
      const isHome = (object: Detection): boolean =>
        last !== undefined &&
        changeOf(last.pose, object).every((change, kind) => change <= limits[kind]);
      return sinceArrival(run, isHome);
    });
  });
}

/** The changes that are neither noise nor too small to matter. */
function limitsOf(changes: readonly Change[]): number[] {
  return [0, 1].map((kind) => {
    const own = changes.map((change) => change[kind]);
    return Math.max(leastChange, own.length > 0 ? noiseMargin * quantile(own, 3 / 4) : 0);
  });
}

/**
 * The sightings from the one on which the evidence for a part at home is greatest. That leaves out the few
 * that a part gives by passing its place, or another by being taken for it.
 */
function sinceArrival(run: Sightings[number], isHome: (object: Detection) => boolean): number[] {
  let [arrival, most, evidence] = [run.length, -Infinity, 0];
  for (let t = run.length - 1; t >= 0; t--) {
    const object = run[t];
    const isFor = object !== undefined && isHome(object);
    evidence += isFor ? 1 : object ? -1 : -1 / (stepsPerSighting - 1);
    if (isFor && evidence >= most - 1e-9) [arrival, most] = [t, evidence];
  }
  return [...run.keys()].filter((t) => t >= arrival && run[t]);
}
