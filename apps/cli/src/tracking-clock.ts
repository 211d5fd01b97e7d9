import type { Observation } from '@scenewise/sdk';

/** What passes before an observation whose stamp is absent, zero or stuck. */
const unstampedSeconds = 0.1;
/** A few detectors may report the same objects of one image. More repeats mean a stuck stamp. */
const mostRepeats = 2;

/** Rounded, since these times are printed, and tenths do not add up exactly. */
const stepsAfter = (time: number, steps = 1): number =>
  Number((time + steps * unstampedSeconds).toFixed(6));

/** Gives each observation its time for tracking, which runs on where the stamps do not. */
export function createTrackingClock(
  warn: (message: string) => void,
): (observation: Observation) => number {
  let time = -unstampedSeconds;
  let stamp: number | undefined;
  let hasWarned = false;
  /** How often each set of labels has come with the present stamp. */
  const counts = new Map<string, number>();
  return ({ time: given, objects }) => {
    if (!given) return (time = stepsAfter(time));
    if (given !== stamp) {
      counts.clear();
      time = stamp = given;
    }
    const labels = [...new Set(objects.map(({ type, id }) => `${type} ${id}`))].sort().join();
    const repeats = counts.get(labels) ?? 0;
    counts.set(labels, repeats + 1);
    const isStuck = time > given || (repeats > mostRepeats && objects.length > 0);
    if (!isStuck) return time;
    if (!hasWarned)
      warn(
        `The stamp is stuck at ${given} s, so each observation counts as ${unstampedSeconds} s.`,
      );
    hasWarned = true;
    return (time = Math.max(stepsAfter(time), stepsAfter(given, repeats)));
  };
}
