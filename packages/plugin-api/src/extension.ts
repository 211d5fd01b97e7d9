import type { StandardSchemaV1 } from '@standard-schema/spec';

/** A named, configurable factory for the product of one extension point. */
export interface Extension<Product, Options = unknown> {
  /** One sentence, shown in listings. */
  description: string;
  /** Any Standard Schema (zod, valibot, ...). Without it, the extension takes no options. */
  options?: StandardSchemaV1<unknown, Options>;
  create(options: Options): Product;
}

/** An extension's product, as algorithms receive it: with the name to put in errors and models. */
export interface Configured<Product> {
  /** The full name, `plugin/extension`. */
  name: string;
  /** The checked options, with defaults filled in. */
  options: unknown;
  product: Product;
}

/** Types the argument of `create` from the `options` schema. It changes nothing at run time. */
export function withOptions<Options, Product>(
  options: StandardSchemaV1<unknown, Options>,
  create: (options: Options) => Product,
): Pick<Extension<Product, Options>, 'options' | 'create'> {
  return { options, create };
}
