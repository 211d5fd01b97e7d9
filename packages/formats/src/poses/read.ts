import { within } from '@scenewise/errors';
import { checkRecorded } from '@scenewise/ism-tree';
import type { Observation, ReadOptions, RecordedStep } from '@scenewise/plugin-api';
import { kindOf, signatureBytes } from '../file-kind.js';
import { refuse } from '../refuse.js';
import { sqliteMagic } from '../sqlite-file.js';
import { decodeText } from '../text.js';
import { jsonSteps } from './json-steps.js';
import { checkTimesDiffer } from './rounded-times.js';
import type { PlacedStep, Step } from './step.js';
import { withoutTornLine } from './torn-line.js';
import { doubtOfUnit, toMetres } from './units.js';

/** How a zip archive (.xlsx, .ods) and an .xls file start. */
const workbooks = ['PK\x03\x04', '\xd0\xcf\x11\xe0'];

interface Content {
  steps: Iterable<PlacedStep>;
  /** Whether the steps come from rows, whose order means nothing. Those are already in metres. */
  table: boolean;
  statesUnit?: boolean;
}

export function startsWith(bytes: Uint8Array, magic: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, magic.length)) === magic;
}

/** Tells the format by content. SQLite and CSV code is loaded only for such a file. */
async function parse(bytes: Uint8Array, options: ReadOptions): Promise<Content> {
  if (startsWith(bytes, sqliteMagic)) {
    const { sqliteSteps } = await import('./sqlite-steps.js');
    return { steps: await sqliteSteps(bytes), table: false };
  }
  if (workbooks.some((magic) => startsWith(bytes, magic)))
    refuse(
      'This is a spreadsheet workbook, such as .xlsx, or a zip archive. Save the sheet as CSV.',
    );
  const kind = kindOf(bytes.subarray(0, signatureBytes));
  if (kind && kind !== 'a recording')
    refuse(
      `This is ${kind}, not a recording or observations. Are the arguments in the right order?`,
    );
  const decoded = decodeText(bytes);
  // An accent is the same label, whether a system saves it composed or not. ASCII has none.
  const text = decoded.length === bytes.length ? decoded : decoded.normalize();
  if (text.trim() === '') refuse('The file is empty.');
  if (/^\s*[[{]/.test(text)) return { steps: jsonSteps(text), table: false };
  const { csvSteps } = await import('./csv-steps.js');
  return { ...csvSteps(text, options), table: true };
}

/** Gives the steps one by one, so that JSON Lines are parsed only as they are asked for. */
function* stepsOf({ steps, table }: Content, { unit }: ReadOptions): Generator<PlacedStep> {
  let empty = true;
  for (const placed of steps) {
    empty = false;
    yield table || !unit ? placed : { ...placed, step: toMetres(placed.step, unit) };
  }
  if (empty) refuse('The file holds no steps.');
}

/** `readObservations`, one at a time. */
export async function observationsIn(
  bytes: Uint8Array,
  options: ReadOptions,
): Promise<Iterable<Observation>> {
  const content = await parse(bytes, options);
  let isUnitSettled = Boolean(options.unit ?? content.statesUnit);
  return (function* () {
    for (const { step } of stepsOf(content, options)) {
      const doubt = isUnitSettled ? undefined : doubtOfUnit([step]);
      if (doubt) options.onWarning?.(doubt);
      isUnitSettled ||= step.objects.length > 1;
      yield step;
    }
  })();
}

/** Reads observations from JSON Lines, JSON, CSV, a BOP result file or the authors' SQLite. */
export async function readObservations(
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<Observation[]> {
  return [...(await observationsIn(bytes, options))];
}

/** Reads a recording from the same formats. A table's rows may stand in any order. */
export async function readRecording(
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<RecordedStep[]> {
  const content = await parse(withoutTornLine(bytes, options.onWarning), options);
  const steps = Array.from(stepsOf(content, options), ({ step, place }) =>
    within(place, () => toRecorded(step, options.scene)),
  );
  const doubt = (options.unit ?? content.statesUnit) ? undefined : doubtOfUnit(steps);
  if (doubt) refuse(doubt);
  if (!content.table) return steps;
  checkTimesDiffer(steps);
  return inTimeOrder(steps);
}

function toRecorded(step: Step, scene: string | undefined): RecordedStep {
  const named = step.scene === undefined ? { ...step, scene } : step;
  if (named.scene === undefined)
    refuse("scene is missing, but a recorded step needs its scene's name. Give it with --scene.");
  checkRecorded(named);
  return named as RecordedStep;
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
