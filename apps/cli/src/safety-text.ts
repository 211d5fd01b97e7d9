import { heightBands, rangeBands } from '@scenewise/obstacles';
import type { Evaluation, Safety } from '@scenewise/sdk';
import { table } from './output.js';

/** Names each band by its ends, such as "5 to 10 cm". */
function namesOf(ends: readonly number[], perMetre: number, unit: string): string[] {
  const units = ends.map((metres) => metres * perMetre);
  return units.map((end, band) => {
    if (band === 0) return `up to ${end} ${unit}`;
    return end === Infinity
      ? `over ${units[band - 1]} ${unit}`
      : `${units[band - 1]} to ${end} ${unit}`;
  });
}

/** The counts of objects, each with that of the height rule in brackets. */
export function describeSafety({ safety, heightRule }: Evaluation): string[] {
  if (safety.frames === 0) return [];
  const both = (text: (counts: Safety) => string): string =>
    `${text(safety)} (${text(heightRule)})`;
  const perFrame = (key: 'phantomObstacles' | 'phantomDrops' | 'falseFreeMetres'): string =>
    both((counts) => (counts[key] / counts.frames).toFixed(2));
  const rowsOf = ({ objects, drops }: Safety): Safety['objects'] => [...objects, drops];
  const found = [...namesOf(heightBands, 100, 'cm high'), 'drops'].map((name, row) => [
    name,
    ...rowsOf(safety)[row].map(({ found, missed }, band) =>
      found + missed === 0
        ? '-'
        : `${both((counts) => String(rowsOf(counts)[row][band].found))} of ${found + missed}`,
    ),
  ]);
  const flicker = ({ flickeringBearings, repeatedBearings }: Safety): string =>
    `${((100 * flickeringBearings) / (repeatedBearings || 1)).toFixed(1)}%`;
  return [
    '',
    'In brackets: a rule that marks what stands 5 cm above the labelled ground.',
    ...table([['found', ...namesOf(rangeBands, 1, 'm')], ...found]),
    '',
    ...table([
      ['phantom obstacles per frame', perFrame('phantomObstacles')],
      ['phantom drops per frame', perFrame('phantomDrops')],
      ['frames called free past a hazard', both(({ falseFreeFrames }) => String(falseFreeFrames))],
      ['  metres past it, per frame', perFrame('falseFreeMetres')],
      [
        'bearings that flicker',
        safety.repeatedBearings > 0 ? both(flicker) : 'no frame repeats the labels before it',
      ],
    ]),
  ];
}
