import { distance } from '@scenewise/geometry';
import { append } from '@scenewise/ism';
import { labelKeyOf, stretchesOf } from './demonstration.js';
import type { Demonstration, Detection } from './demonstration.js';

/** From the first to the last detection of one id. */
interface Life {
  id: string;
  from: number;
  to: number;
  first: Detection;
  last: Detection;
}

/** An id that takes over within this many steps, and this many tolerances, is of the same object. */
const [handoverSteps, handoverReach] = [3, 2];
/** One exchange may be a blue cup for a red one. This many ids in a row for each object are not. */
const fewestGenerations = 3;

/**
 * The types whose ids are a tracker's: they are renewed, and an old one never returns. A lone object
 * that happened to keep its id counts too, if that id is written like the renewed ones.
 */
export function trackedTypes(shown: Demonstration, metres: number): Set<string> {
  const stretches = stretchesOf(shown);
  const isHandover = (old: Life, next: Life): boolean =>
    next.from > old.to &&
    next.from - old.to <= handoverSteps &&
    stretches[next.from] === stretches[old.to] &&
    distance(old.last.pose.position, next.first.pose.position) <= handoverReach * metres;
  const isRenewed = (lives: readonly Life[]): boolean =>
    lives.length >= fewestGenerations * mostAtOnce(lives) ||
    lives.some((old) => lives.some((next) => isHandover(old, next)));

  const byType = [...livesByType(shown.steps)];
  const renewed = byType.filter(([, lives]) => isRenewed(lives));
  const forms = new Set(renewed.flatMap(([, lives]) => lives.map(({ id }) => formOf(id))));
  const lone = byType.filter(
    ([, lives]) => mostAtOnce(lives) === 1 && lives.every(({ id }) => forms.has(formOf(id))),
  );
  return new Set([...renewed, ...lone].map(([type]) => type));
}

/** An id without its counter: `track_17` is written like `track_4`, and one UUID like another. */
function formOf(id: string): string {
  return id.replace(/[\da-f-]{8,}|\d+/gi, '#');
}

function livesByType(steps: Demonstration['steps']): Map<string, Life[]> {
  const byLabel = new Map<string, Life>();
  const byType = new Map<string, Life[]>();
  for (const [t, detections] of steps.entries()) {
    for (const detection of detections) {
      const { type, id } = detection;
      if (id === '') continue;
      const known = byLabel.get(labelKeyOf(detection));
      if (known) [known.to, known.last] = [t, detection];
      else {
        const life = { id, from: t, to: t, first: detection, last: detection };
        byLabel.set(labelKeyOf(detection), life);
        append(byType, type, life);
      }
    }
  }
  return byType;
}

/** The most lives that overlap. They are in the order of their first steps. */
function mostAtOnce(lives: readonly Life[]): number {
  let alive: Life[] = [];
  let most = 0;
  for (const life of lives) {
    alive = [...alive.filter(({ to }) => to >= life.from), life];
    most = Math.max(most, alive.length);
  }
  return most;
}
