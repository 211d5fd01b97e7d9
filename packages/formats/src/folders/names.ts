// How files are named, and which of them belong together. A path may use either slash.

/** Orders names as people do, with 2 before 10. Names that tie, as 2 and 02, go by their text. */
export function byName(a: string, b: string): number {
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(a, b) || Number(a > b) - Number(a < b);
}
let collator: Intl.Collator | undefined;

/** A path without its folder. */
export function nameOf(path: string): string {
  return path.replace(/[/\\]+$/, '').replace(/^.*[/\\]/, '');
}

/** A file's name without its folder and its ending. A ROS 2 bag goes by the name of its folder. */
export function stemOf(path: string): string {
  return nameOf(path.replace(/[/\\]metadata\.yaml$/, '')).replace(/(?<=.)\.\w+$/, '');
}

/** The name of a file beside a frame: `a.labels.png` for `a.depth.png` or `a.pcd` and `labels.png`. */
export function companionOf(framePath: string, ending: string): string {
  return `${stemOf(framePath).replace(/\.(depth|range)$/, '')}.${ending}`;
}

/** What lies beside frames and bags, and what detection writes. None is an input by itself. */
export function isCompanion(name: string): boolean {
  return /\.(ya?ml|(amplitude|labels|mask|colou?r|rgb)\.\w+|obstacles\.pcd|map\.pgm|\w+-(wal|shm))$/i.test(
    name,
  );
}
