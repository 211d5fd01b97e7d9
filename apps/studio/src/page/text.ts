import { toDegrees } from '@scenewise/geometry';
import type { RoleCheck } from '@scenewise/sdk';

type Residual = NonNullable<RoleCheck['off']>;

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function duration(milliseconds: number): string {
  return `${Number(milliseconds.toPrecision(2))} ms`;
}

/** How far an object is from its place, with any standard deviation of that. */
export function describeOff(off: Residual, deviation?: Residual): string {
  const figure = (value: number): number => Number(value.toFixed(value < 10 ? 1 : 0));
  const sizes = (key: keyof Residual, convert: (value: number) => number): string =>
    [off, deviation ?? []]
      .flat()
      .map((one) => figure(convert(one[key])))
      .join(' ± ');
  return `${sizes('metres', (metres) => 1000 * metres)} mm,${deviation ? '\n' : ' '}${sizes('radians', toDegrees)}° off`;
}

/** Hands `content` to the browser as a file to save. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** The built-in heuristics go by their short names. */
export function shortName(heuristic: string): string {
  return heuristic.replace(/^heuristics(-kinematic)?\//, '');
}
