import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { Needs } from './needs.js';

/** A named, configurable factory for the product of one extension point. */
export interface Extension<Product, Options = unknown, Given = unknown> {
  /** One sentence, shown in listings. */
  description: string;
  /** Any Standard Schema (zod, valibot, ...). Without it, the extension takes no options. */
  options?: StandardSchemaV1<unknown, Options>;
  /** Other extensions and services. A function makes them depend on the checked options. */
  needs?: Needs | NeedsOf<Options>;
  /** `given` has the product or the service for each of `needs`. */
  create(options: Options, given: Given): Product;
}

/** It has the form of a method, so that an extension with options of its own fits any plugin. */
type NeedsOf<Options> = { of(options: Options): Needs }['of'];

/** An extension's product, as algorithms receive it: with the name to put in errors and models. */
export interface Configured<Product> {
  /** The full name, `plugin/extension`. */
  name: string;
  /** The checked options, with defaults filled in. */
  options: unknown;
  product: Product;
}

/** Types the argument of `create` from the `options` schema. It changes nothing at run time. */
export function withOptions<Options, Product, Given = void>(
  options: StandardSchemaV1<unknown, Options>,
  create: (options: Options, given: Given) => Product,
): {
  options: StandardSchemaV1<unknown, Options>;
  create(options: Options, given: Given): Product;
} {
  return { options, create };
}
