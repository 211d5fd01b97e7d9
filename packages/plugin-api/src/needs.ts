/** What the host can give to any extension. */
export interface Services {
  /** Tells the user of something that does not stop the run. The extension's name is put before it. */
  warn: (message: string) => void;
  /** Starts a sequence of numbers from 0 up to 1, which is the same for the same seed. */
  random: (seed?: number) => () => number;
}

export type ExtensionPoint =
  | 'readers'
  | 'heuristics'
  | 'referenceSelectors'
  | 'raters'
  | 'filters'
  | 'groundFitters'
  | 'segmenters'
  | 'classifiers';

/** Another extension, of any plugin, with the options to make it with. */
export interface Need<Point extends ExtensionPoint = ExtensionPoint> {
  point: Point;
  /** A full name, or a short one that is unique. */
  name: string;
  options?: unknown;
}

/** What an extension needs, by the keys under which its `create` is given each. */
export type Needs = Record<string, Need | keyof Services>;
