import { within } from '@scenewise/errors';
import { parseJson } from '../json.js';
import { toStep } from './step.js';
import type { PlacedStep, Step } from './step.js';

/** One line of JSON Lines. `number` counts from 1. */
export function parseLine(line: string, number: number): Step {
  return within(`line ${number}`, () => toStep(parseJson(line)));
}

/** The steps of JSON Lines, of one JSON object, or of a JSON list of them. */
export function* jsonSteps(text: string): Generator<PlacedStep> {
  if (isOneDocument(text)) {
    const value = parseJson(text);
    for (const [index, entry] of (Array.isArray(value) ? value : [value]).entries()) {
      const place = `step ${index + 1}`;
      yield { step: within(place, () => toStep(entry)), place };
    }
    return;
  }
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() !== '') yield { step: parseLine(line, index + 1), place: `line ${index + 1}` };
  }
}

/** A list, or an object whose first line ends where more must follow, and is followed. */
function isOneDocument(text: string): boolean {
  return /^\s*(\[|\{([^\r\n]*[[{,:])?[ \t]*[\r\n]\s*\S)/.test(text);
}

/** A recording or observations as JSON Lines. */
export function formatSteps(steps: Iterable<Step>): string {
  return Array.from(steps, (step) => `${JSON.stringify(step)}\n`).join('');
}
