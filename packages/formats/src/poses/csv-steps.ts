import { locate } from '@scenewise/errors';
import type { ObservedObject, PoseOptions } from '@scenewise/plugin-api';
import Papa from 'papaparse';
import { refuse } from '../refuse.js';
import { findHeader } from './csv-header.js';
import type { Header } from './csv-header.js';
import { rowReader, statesUnit } from './csv-rows.js';
import type { Row } from './csv-rows.js';
import type { PlacedStep, Step } from './step.js';

type TableStep = Step & { objects: ObservedObject[] };

/** The steps of a pose table or a BOP result file, in the order of their first rows. */
export function csvSteps(
  content: string,
  { columns, unit }: PoseOptions,
): { steps: Iterable<PlacedStep>; statesUnit: boolean } {
  // The parser takes one kind of line end, and files that were joined or edited may mix them.
  const text = content.includes('\r') ? content.replace(/\r(?!\n)/g, '\n') : content;
  const header = findHeader(text, columns);
  const readRow = rowReader(header, unit);
  const steps = new StepList();
  let number = 0;
  Papa.parse<string[]>(text, {
    delimiter: header.delimiter,
    newline: '\n',
    // The so-called fast mode holds every line at once, and is slower on a long file.
    fastMode: false,
    step({ data: cells, errors }) {
      cells[cells.length - 1] = cells[cells.length - 1].trimEnd();
      if (++number <= header.rows || !holdsData(cells, header)) return;
      try {
        checkRow(cells, header, errors);
        steps.add(readRow(cells), number);
      } catch (error) {
        throw locate(`row ${number}`, error);
      }
    },
  });
  return { steps: steps.placed(), statesUnit: statesUnit(header) };
}

/** Gathers rows that share a scene and a moment. */
class StepList {
  readonly #steps: TableStep[] = [];
  /** By step: the row in which it starts. */
  readonly #rows: number[] = [];
  readonly #scenes = new Map<string | undefined, Timeline>();
  #last?: TableStep;

  add(row: Row, number: number): void {
    // Nearly every row belongs to the step of the one before.
    const last = this.#last;
    const continues =
      last &&
      last.scene === row.scene &&
      last.item === row.item &&
      momentOf(last) === momentOf(row);
    this.#last = continues ? last : this.#stepFor(row, number);
    this.#last.objects.push(row.object);
  }

  *placed(): Generator<PlacedStep> {
    for (let at = 0; at < this.#steps.length; at++)
      yield { step: this.#steps[at], place: `the step that starts in row ${this.#rows[at]}` };
  }

  #stepFor(row: Row, number: number): TableStep {
    // Each item may count its looks afresh.
    const key = row.item === undefined ? row.scene : JSON.stringify([row.scene, row.item]);
    let timeline = this.#scenes.get(key);
    if (!timeline) this.#scenes.set(key, (timeline = new Timeline()));
    const known = timeline.stepAt(momentOf(row));
    if (known) return known;
    const step = emptyStepOf(row);
    timeline.add(step);
    this.#steps.push(step);
    this.#rows.push(number);
    return step;
  }
}

/** One scene's steps. They are indexed only once a row goes back in time, which few files do. */
class Timeline {
  readonly #unindexed: TableStep[] = [];
  readonly #byMoment = new Map<number | undefined, TableStep>();
  #latest = -Infinity;

  add(step: TableStep): void {
    this.#unindexed.push(step);
    this.#latest = Math.max(this.#latest, momentOf(step) ?? Infinity);
  }

  stepAt(moment: number | undefined): TableStep | undefined {
    if (moment !== undefined && moment > this.#latest) return undefined;
    for (const step of this.#unindexed.splice(0)) this.#byMoment.set(momentOf(step), step);
    return this.#byMoment.get(moment);
  }
}

function momentOf({ step, time }: Pick<Step, 'step' | 'time'>): number | undefined {
  return step ?? time;
}

/** Not an empty row, a comment, or the header again where two files were joined. */
function holdsData(cells: readonly string[], { titles }: Header): boolean {
  if (
    cells[0] === titles[0] &&
    cells.every((cell, index) => cell.trim() === titles.at(index)?.trim())
  )
    return false;
  return (
    cells.some((cell) => cell.trim() !== '') &&
    !(cells.length < titles.length && /^(#|```)/.test(cells[0]))
  );
}

function checkRow(cells: readonly string[], { titles }: Header, errors: Papa.ParseError[]): void {
  if (errors.length > 0) refuse(`${errors[0].message}.`);
  if (
    cells.length > titles.length &&
    cells.slice(titles.length).some((cell) => cell.trim() !== '')
  ) {
    refuse(
      `It has ${cells.length} cells, but the header has ${titles.length}. Quote any cell that holds the separator.`,
    );
  }
}

function emptyStepOf({ scene, time, step, frameId, item }: Row): TableStep {
  const started: TableStep = { objects: [] };
  if (scene !== undefined) started.scene = scene;
  if (time !== undefined) started.time = time;
  if (step !== undefined) started.step = step;
  if (frameId !== undefined) started.frameId = frameId;
  if (item !== undefined) started.item = item;
  return started;
}
