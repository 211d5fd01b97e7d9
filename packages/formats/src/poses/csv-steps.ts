import { locate, ScenewiseError } from '@scenewise/errors';
import type { ObservedObject } from '@scenewise/plugin-api';
import Papa from 'papaparse';
import { findHeader } from './csv-header.js';
import type { Header } from './csv-header.js';
import { rowReader } from './csv-rows.js';
import type { Row } from './csv-rows.js';
import type { PlacedStep, Step } from './step.js';

/** The steps of a pose table or a BOP result file, in the order of their first rows. */
export function csvSteps(content: string): PlacedStep[] {
  // Files that were joined or edited may mix line ends, of which the parser takes only one kind.
  const text = content.includes('\r') ? content.replace(/\r\n?/g, '\n') : content;
  const header = findHeader(text);
  const readRow = rowReader(header);
  const steps: PlacedStep[] = [];
  const scenes = new Map<string | undefined, Map<number | undefined, ObservedObject[]>>();

  const add = (row: Row, number: number): void => {
    const moments = scenes.get(row.scene) ?? new Map<number | undefined, ObservedObject[]>();
    const objects = moments.get(row.step ?? row.time);
    if (objects) return void objects.push(row.object);
    const step = stepOf(row);
    scenes.set(row.scene, moments.set(row.step ?? row.time, step.objects));
    steps.push({ step, place: `the step that starts in row ${number}` });
  };

  let number = 0;
  Papa.parse<string[]>(text, {
    delimiter: header.delimiter,
    newline: '\n',
    // The so-called fast mode holds every line at once, and is slower on a long file.
    fastMode: false,
    step({ data: cells, errors }) {
      if (++number <= header.rows || !holdsData(cells, header)) return;
      try {
        checkRow(cells, header, errors);
        add(readRow(cells), number);
      } catch (error) {
        throw locate(`row ${number}`, error);
      }
    },
  });
  return steps;
}

/** Not an empty row, a comment, or the header again where two files were joined. */
function holdsData(cells: readonly string[], { titles }: Header): boolean {
  if (cells[0] === titles[0] && cells.every((cell, index) => cell === titles[index])) return false;
  return (
    cells.some((cell) => cell.trim() !== '') &&
    !(cells.length < titles.length && cells[0].startsWith('#'))
  );
}

function checkRow(cells: readonly string[], { titles }: Header, errors: Papa.ParseError[]): void {
  if (errors.length > 0) throw new ScenewiseError('invalid-input', `${errors[0].message}.`);
  if (
    cells.length > titles.length &&
    cells.slice(titles.length).some((cell) => cell.trim() !== '')
  ) {
    throw new ScenewiseError(
      'invalid-input',
      `It has ${cells.length} cells, but the header has ${titles.length}. Quote any cell that holds the separator.`,
    );
  }
}

function stepOf({ scene, time, step, frameId, object }: Row): Step & { objects: ObservedObject[] } {
  const started: ReturnType<typeof stepOf> = { objects: [object] };
  if (scene !== undefined) started.scene = scene;
  if (time !== undefined) started.time = time;
  if (step !== undefined) started.step = step;
  if (frameId !== undefined) started.frameId = frameId;
  return started;
}
