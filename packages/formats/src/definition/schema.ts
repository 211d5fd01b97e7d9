import { mostRoles } from '@scenewise/ism-tree';
import * as z from 'zod/mini';
import { attributesSchema, countSchema, perAxis, symmetrySchema } from '../scene-model.js';

export const definitionVersion = 1;
/** In metres, and in radians. */
export const lengthUnits = { m: 1, cm: 0.01, mm: 0.001, in: 0.0254 };
export const angleUnits = { deg: Math.PI / 180, rad: 1 };

/** What each key of a document means. The published schema and the comments of a written file both say it. */
export const meanings = {
  version: 'The version of this format.',
  scene: 'The name of the scene. Documents of one name are layouts of which any passes.',
  units: 'Of every length (m, cm, mm or in) and angle (deg or rad) below.',
  tolerance: 'How far a part may be shifted and turned, unless it has a tolerance of its own.',
  datum: 'The parts from which the others are measured, by type or as type#id.',
  up: 'The kit has to stand: up in the frame of its parts, and in that of observations.',
  allowExtra: 'Whether objects that are no part may lie in the kit.',
  parts:
    'Each part, with its position and its rotation as roll, pitch and yaw about fixed x, y and z.',
  oneOf: 'Of each list of parts, exactly one is needed.',
  anyOf: 'Of each list of parts, at least one is needed.',
  steps: 'The kit is an assembly. Parts that are no step are there from the start.',
  repeats: 'The scene is made of another: a number of times, or from a least to a most.',
  learnt: 'What the recording showed. A kit from a drawing needs none of it.',
};

const number = z.number('expected a plain number, in the units that "units" names');
const [positive, size] = [number.check(z.positive()), number.check(z.gte(0))];
const text = z.string().check(z.minLength(1));
const triple = (
  part: typeof number,
): z.ZodMiniTuple<[typeof number, typeof number, typeof number], null> =>
  z.tuple([part, part, part]);
const vector = triple(number.check(z.gte(-1e9), z.lte(1e9)));
const direction = vector.check(
  z.refine((own) => own.some(Boolean), 'expected a direction, not zero'),
);
const tolerance = z.partial(z.strictObject({ length: positive, angle: positive }));
const lists = z.array(z.array(text).check(z.minLength(2)));

const part = z.strictObject({
  type: text,
  position: vector,
  ...z.partial(
    z.object({
      id: z.string(),
      name: text,
      rotation: vector,
      ignoreOrientation: z.boolean(),
      tolerance: z.partial(z.strictObject({ length: perAxis(positive), angle: perAxis(positive) })),
      symmetry: z.union(
        [symmetrySchema, z.array(symmetrySchema).check(z.maxLength(8))],
        'expected an "axis" and a "fold", and perhaps an "origin", or a list of those',
      ),
      size: triple(size),
      optional: z.boolean(),
      requires: z.partial(
        z.strictObject({
          attributes: attributesSchema,
          size: z.strictObject({ edges: triple(size), within: size }),
        }),
      ),
    }),
  ).shape,
});

const learntPart = z.strictObject({
  part: text,
  ...z.partial(
    z.object({
      tolerance,
      belief: positive.check(z.lte(1)),
      noise: z.strictObject({
        length: triple(size),
        angle: triple(size),
        samples: positive,
        range: z.optional(positive),
        flips: z.optional(z.boolean()),
      }),
      uncertainty: z.strictObject({ length: size, angle: size }),
    }),
  ).shape,
});

function key<Schema extends z.ZodMiniType>(name: keyof typeof meanings, schema: Schema): Schema {
  return schema.check(z.describe(meanings[name]));
}

/** One document of a definition. Its reader also checks that the names in it are those of parts. */
export const definitionSchema = z.strictObject({
  version: key('version', z.literal(definitionVersion)),
  scene: key('scene', text),
  ...z.partial(
    z.object({
      units: key(
        'units',
        z.strictObject({ length: z.enum(['m', 'cm', 'mm', 'in']), angle: z.enum(['deg', 'rad']) }),
      ),
      tolerance: key('tolerance', tolerance),
      datum: key('datum', z.union([text, z.array(text).check(z.minLength(1))])),
      up: key(
        'up',
        z.strictObject({ kit: direction, world: z.optional(direction), tilt: z.optional(size) }),
      ),
      allowExtra: key('allowExtra', z.boolean()),
      parts: key('parts', z.array(part).check(z.minLength(1), z.maxLength(mostRoles))),
      oneOf: key('oneOf', lists),
      anyOf: key('anyOf', lists),
      steps: key(
        'steps',
        z.array(
          z.strictObject({
            part: text,
            after: z.optional(
              z.union([text, z.array(text)], 'expected a part, or a list of parts'),
            ),
          }),
        ),
      ),
      repeats: key('repeats', z.strictObject({ scene: text, count: countSchema })),
      learnt: key(
        'learnt',
        z.partial(z.strictObject({ tolerance, reference: text, parts: z.array(learntPart) })),
      ),
    }),
  ).shape,
});

export type Document = z.infer<typeof definitionSchema>;
export type Part = z.infer<typeof part>;
export type LearntPart = z.infer<typeof learntPart>;
/** The keys that lead to an entry of a document. */
export type Path = readonly PropertyKey[];
