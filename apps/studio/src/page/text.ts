export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function duration(milliseconds: number): string {
  return `${Number(milliseconds.toPrecision(2))} ms`;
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
