export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function duration(milliseconds: number): string {
  return `${Number(milliseconds.toPrecision(2))} ms`;
}

/** Hands `text` to the browser as a JSON file to save. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
