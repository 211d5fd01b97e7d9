import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

export type Bar = [label: string, value: number];

const [width, left, right, top, rowHeight] = [720, 220, 60, 40, 18];

/** Draws bars on a logarithmic scale, into the folder that BENCH_PLOTS names, if it is set. */
export function plot(name: string, title: string, bars: readonly Bar[]): void {
  const folder = process.env.BENCH_PLOTS;
  if (folder === undefined) return;
  const powers = bars.map(([, value]) => Math.log10(value));
  const [first, last] = [Math.floor(Math.min(...powers)), Math.ceil(Math.max(...powers))];
  const xOf = (power: number): number =>
    Math.round(left + ((power - first) / (last - first)) * (width - left - right));
  const bottom = top + rowHeight * bars.length;
  const ticks = Array.from({ length: last - first + 1 }, (_, index) => first + index).map(
    (power) =>
      `<path d="M${xOf(power)} ${top}V${bottom}" stroke="#d0d7de"/><text x="${xOf(power)}" y="${bottom + 16}" text-anchor="middle">${10 ** power}</text>`,
  );
  const rows = bars.map(([label, value], row) => {
    const [x, y] = [xOf(powers[row]), top + rowHeight * row];
    const texts = `<text x="${left - 8}" y="${y + 13}" text-anchor="end">${label}</text><text x="${x + 5}" y="${y + 13}">${Number(value.toPrecision(2))}</text>`;
    return `<rect x="${left}" y="${y + 3}" width="${x - left}" height="12" fill="#0072b2"/>${texts}`;
  });
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${bottom + 28}" font-family="sans-serif" font-size="12">`,
    `<rect width="100%" height="100%" fill="#fff"/><text x="16" y="24" font-size="14" font-weight="bold">${title}</text>`,
    ...ticks,
    ...rows,
    '</svg>\n',
  ];
  writeFileSync(join(folder, `${name}.svg`), svg.join('\n'));
}
