export interface Chart {
  title: string;
  across: string;
  up: string;
  /** Bars, or by default lines, which a NaN interrupts. */
  bars?: boolean;
  series: { name: string; values: readonly number[] }[];
}

const [plotLeft, plotRight, plotTop, plotBottom] = [70, 680, 60, 340];
const colours = ['#d55e00', '#0072b2'];

/** An SVG document. The chart's texts are written as they are, so they must be our own. */
export function drawChart({ title, across, up, bars, series }: Chart): string {
  const count = Math.max(1, ...series.map(({ values }) => values.length));
  const highest =
    Math.max(...series.flatMap(({ values }) => values.filter(Number.isFinite)), 0) || 1;
  const step = tickStep(highest);
  const top = Math.ceil(highest / step) * step;
  const x = (index: number): number =>
    round(plotLeft + ((plotRight - plotLeft) * (index + 0.5)) / count);
  const y = (value: number): number => round(plotBottom - ((plotBottom - plotTop) * value) / top);

  const parts = [
    '<rect width="700" height="400" fill="white"/>',
    `<text x="${plotLeft}" y="24" font-size="16">${title}</text>`,
    `<text x="${(plotLeft + plotRight) / 2}" y="384" text-anchor="middle">${across}</text>`,
    `<text transform="translate(20 ${(plotTop + plotBottom) / 2}) rotate(-90)" text-anchor="middle">${up}</text>`,
    ...ticks(top, step).map(
      (value) =>
        `<path d="M${plotLeft} ${y(value)}H${plotRight}" stroke="#ddd"/><text x="${plotLeft - 8}" y="${y(value) + 4}" text-anchor="end">${value}</text>`,
    ),
    ...ticks(count - 1, Math.max(1, tickStep(count))).map(
      (index) =>
        `<text x="${x(index)}" y="${plotBottom + 18}" text-anchor="middle">${index}</text>`,
    ),
    ...series.map(({ name, values }, n) => {
      const path = values.map((value, index) => {
        if (!Number.isFinite(value)) return '';
        if (bars) return `M${x(index)} ${plotBottom}V${y(value)}`;
        return `${Number.isFinite(values[index - 1]) ? 'L' : 'M'}${x(index)} ${y(value)}`;
      });
      const thickness = bars ? round((0.8 * (plotRight - plotLeft)) / count) : 1.2;
      return `<path d="${path.join('')}" fill="none" stroke="${colours[n]}" stroke-width="${thickness}"/><text x="${plotLeft + 200 * n}" y="46" fill="${colours[n]}">${name}</text>`;
    }),
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="700" height="400" font-family="sans-serif" font-size="13">\n${parts.join('\n')}\n</svg>\n`;
}

const round = (value: number): number => Number(value.toPrecision(4));

/** 1, 2 or 5 times a power of ten, for at most about eight ticks. */
function tickStep(span: number): number {
  const power = 10 ** Math.floor(Math.log10(span / 8));
  return power * ([1, 2, 5].find((factor) => 8 * factor * power >= span) ?? 10);
}

function ticks(last: number, step: number): number[] {
  return Array.from({ length: Math.floor(last / step + 1e-9) + 1 }, (_, n) => round(n * step));
}
