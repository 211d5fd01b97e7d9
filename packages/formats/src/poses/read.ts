import { within } from '@scenewise/errors';
import { checkRecorded } from '@scenewise/ism-tree';
import type { Observation, RecordedStep } from '@scenewise/plugin-api';
import { refuse } from '../refuse.js';
import { decodeText } from '../text.js';
import { jsonSteps } from './json-steps.js';
import type { PlacedStep, Step } from './step.js';

const sqliteMagic = 'SQLite format 3';

interface Content {
  steps: Iterable<PlacedStep>;
  /** Whether the steps come from rows, whose order means nothing. */
  table: boolean;
}

/** Tells the format by content. SQLite and CSV code is loaded only for such a file. */
async function parse(bytes: Uint8Array): Promise<Content> {
  if (String.fromCharCode(...bytes.subarray(0, sqliteMagic.length)) === sqliteMagic) {
    const { sqliteSteps } = await import('./sqlite-steps.js');
    return { steps: await sqliteSteps(bytes), table: false };
  }
  const decoded = decodeText(bytes);
  // An accent is the same label, whether a system saves it composed or not. ASCII has none.
  const text = decoded.length === bytes.length ? decoded : decoded.normalize();
  if (text.trim() === '') refuse('The file is empty.');
  if (/^\s*[[{]/.test(text)) return { steps: jsonSteps(text), table: false };
  const { csvSteps } = await import('./csv-steps.js');
  return { steps: csvSteps(text), table: true };
}

/** Maps the steps one by one, so that JSON Lines are parsed only as they are asked for. */
function* mapSteps<Item>({ steps }: Content, map: (step: PlacedStep) => Item): Generator<Item> {
  let empty = true;
  for (const step of steps) {
    empty = false;
    yield map(step);
  }
  if (empty) refuse('The file holds no steps.');
}

/** `readObservations`, one at a time. */
export async function observationsIn(bytes: Uint8Array): Promise<Iterable<Observation>> {
  return mapSteps(await parse(bytes), ({ step }) => step);
}

/** Reads observations from JSON Lines, JSON, CSV, a BOP result file or the authors' SQLite. */
export async function readObservations(bytes: Uint8Array): Promise<Observation[]> {
  return [...(await observationsIn(bytes))];
}

/** Reads a recording from the same formats. A table's rows may stand in any order. */
export async function readRecording(bytes: Uint8Array): Promise<RecordedStep[]> {
  const content = await parse(bytes);
  const steps = mapSteps(content, ({ step, place }) => {
    within(place, () => checkRecorded(step));
    return step as RecordedStep;
  });
  return content.table ? inTimeOrder([...steps]) : [...steps];
}

function inTimeOrder(recording: RecordedStep[]): RecordedStep[] {
  const momentOf = ({ step, time }: Step): number => step ?? time ?? NaN;
  if (Number.isNaN(momentOf(recording[0]))) {
    refuse('A recording needs a column "time" or "step", which groups its rows into steps.');
  }
  const ranks = new Map(
    [...new Set(recording.map(({ scene }) => scene))].map((scene, rank) => [scene, rank]),
  );
  const rankOf = ({ scene }: RecordedStep): number => ranks.get(scene) ?? 0;
  return recording.sort((a, b) => rankOf(a) - rankOf(b) || momentOf(a) - momentOf(b));
}
