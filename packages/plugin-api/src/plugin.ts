import type { Extension } from './extension.js';
import type { GroundFitter } from './ground-points.js';
import type { ExtensionPoint } from './needs.js';
import type { Reader } from './reader.js';
import type { Classifier, Filter, Segmenter } from './obstacle-points.js';
import type { HeuristicExtension, Rater, ReferenceSelector } from './scene-points.js';

/** The version of these contracts. A host refuses plugins written for another. */
export const apiVersion = 1;

/** Each extension point's key in a plugin, and the form of its entries. */
export interface Extensions {
  readers: Extension<Reader>;
  heuristics: HeuristicExtension<unknown, unknown>;
  referenceSelectors: Extension<ReferenceSelector>;
  raters: Extension<Rater>;
  filters: Extension<Filter>;
  groundFitters: Extension<GroundFitter>;
  segmenters: Extension<Segmenter>;
  classifiers: Extension<Classifier>;
}

/** What `create` returns at an extension point. */
export type ProductOf<Point extends ExtensionPoint> = ReturnType<Extensions[Point]['create']>;

/** What each point's extensions are called in messages, and the methods their products must have. */
export const extensionPoints: {
  [Point in ExtensionPoint]: { noun: string; methods: readonly (keyof ProductOf<Point>)[] };
} = {
  readers: { noun: 'reader', methods: ['accepts'] },
  heuristics: { noun: 'heuristic', methods: ['rate'] },
  referenceSelectors: { noun: 'reference selector', methods: ['select'] },
  raters: { noun: 'rater', methods: ['rate'] },
  filters: { noun: 'filter', methods: ['apply'] },
  groundFitters: { noun: 'ground fitter', methods: ['fit'] },
  segmenters: { noun: 'segmenter', methods: ['segment'] },
  classifiers: { noun: 'classifier', methods: ['classify'] },
};

/** The default export of a plugin module. An extension's full name is `name/key`. */
export type Plugin = { name: string; apiVersion: typeof apiVersion } & {
  [Point in ExtensionPoint]?: Record<string, Extensions[Point]>;
};

/** Adds types to a plugin object. It changes nothing at run time. */
export function definePlugin<Definition extends Plugin>(plugin: Definition): Definition {
  return plugin;
}
