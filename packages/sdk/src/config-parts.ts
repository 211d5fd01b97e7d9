import type { NumberRange } from '@scenewise/errors';
import type { ExtensionPoint, Need } from '@scenewise/plugin-api';
import * as z from 'zod/mini';

export const described = <Schema extends z.ZodMiniType>(
  description: string,
  schema: Schema,
): Schema => schema.check(z.describe(description));

export const number = z.number();
export const positive = number.check(z.positive());

export function numberIn({ above, least, most }: NumberRange): z.ZodMiniNumber {
  return number.check(
    ...(above === undefined ? [] : [z.gt(above)]),
    ...(least === undefined ? [] : [z.gte(least)]),
    ...(most === undefined ? [] : [z.lte(most)]),
  );
}

/** An extension by name, alone or with options. */
export const choice = z.union([
  z.string(),
  z.strictObject({ name: z.string(), options: z.optional(z.unknown()) }),
]);

/** What the registry has to build for a configured choice. */
export function needOf<Point extends ExtensionPoint>(
  point: Point,
  chosen: string | { name: string; options?: unknown },
): Need<Point> {
  return typeof chosen === 'string'
    ? { point, name: chosen }
    : { point, name: chosen.name, options: chosen.options };
}
