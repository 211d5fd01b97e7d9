import { isRecord, ranges, within } from '@scenewise/errors';
import {
  attributesSchema,
  checkNesting,
  checkShape,
  checkVersion,
  countSchema,
  perAxis,
  symmetrySchema,
} from '@scenewise/formats';
import { beliefKinds } from '@scenewise/ism';
import * as z from 'zod/mini';
import { choice, described, number, numberIn, positive } from './config-parts.js';
import { obstacles } from './obstacle-config.js';

const configVersion = 1;

const share = numberIn(ranges.share);
const direction = z
  .tuple([number, number, number])
  .check(z.refine((vector) => vector.some((part) => part !== 0), 'expected a direction, not zero'));

const degrees = positive.check(z.lte(180));

const tolerance = described(
  'How far an object may lie from its predicted pose. By default 0.0866 m and 30 degrees, fitted to the scene and its noise.',
  z.partial(z.strictObject({ metres: positive, degrees })),
);

const ascending = z
  .tuple([number, number])
  .check(z.refine(([least, greatest]) => least <= greatest, 'expected the least first'));

const requirement = z.partial(
  z.strictObject({
    attributes: described('The values that its attributes have to have.', attributesSchema),
    size: described(
      'Its edges along its own axes, and how many metres each may be off.',
      z.strictObject({ metres: z.tuple([positive, positive, positive]), within: positive }),
    ),
    joint: described(
      'The least and the greatest value of its hinge or slider. The first demonstrated step has 0.',
      z.union(
        [z.strictObject({ degrees: ascending }), z.strictObject({ metres: ascending })],
        'expected "degrees" or "metres", with the least and the greatest',
      ),
    ),
  }),
);

const sceneSettings = z.partial(
  z.strictObject({
    tolerance,
    counts: described(
      'By type: how many such objects the scene has.',
      z.record(z.string(), z.int().check(z.positive())),
    ),
    optional: described('The types that the scene is whole without.', z.array(z.string())),
    alternatives: described(
      'Lists of types that may stand for each other, such as a mug or a glass.',
      z.array(z.array(z.string()).check(z.minLength(2))),
    ),
    datum: described(
      'The part from which a check measures the others, by its type or as type#id, or a list of them.',
      z.union([z.string(), z.array(z.string()).check(z.minLength(1))]),
    ),
    assembly: described(
      'Each demonstration is a run that builds the scene. Its last state is the goal.',
      z.boolean(),
    ),
    repeats: described(
      'The scene is made of another: a number of times, or from a least to a most. It needs no recording.',
      z.strictObject({ scene: z.string(), count: countSchema }),
    ),
    requires: described(
      'What a part has to be, by its type or as type#id.',
      z.record(z.string(), requirement),
    ),
    allowExtra: described(
      'Whether a check passes with objects that no role accounts for.',
      z.boolean(),
    ),
  }),
);

const typeTraits = z.partial(
  z.strictObject({
    symmetry: described(
      "An axis in the object's own frame about which it looks the same, or a list of them. It passes through origin, if that is given. An empty list says that there is none.",
      z.union([symmetrySchema, z.array(symmetrySchema).check(z.maxLength(8))]),
    ),
    ignoreIds: described(
      'Match objects of this type by geometry alone. With false, ids always count.',
      z.boolean(),
    ),
    ignoreOrientation: described(
      'Match objects of this type by position alone. With false, orientations always count.',
      z.boolean(),
    ),
    tolerance: described(
      "This type's own tolerance. Three numbers are limits along, or about, the object's own axes.",
      z.partial(z.strictObject({ metres: perAxis(positive), degrees: perAxis(degrees) })),
    ),
  }),
);

export const configSchema = z.partial(
  z.strictObject({
    $schema: z.string(),
    version: described('The version of this format.', z.literal(configVersion)),
    plugins: described('npm packages, or paths from this file.', z.array(z.string())),
    heuristics: described(
      'The heuristics that build the tree, with their options. By default direction-continuity.',
      z.record(z.string(), z.unknown()),
    ),
    thresholds: described(
      'By heuristic: the rating above which it merges a pair.',
      z.record(z.string(), share),
    ),
    referenceSelector: described('By default steadiest.', choice),
    rater: described('hard (the default) or soft.', choice),
    beliefs: described(
      'Weigh objects equally, or by how often they were seen.',
      z.enum(beliefKinds),
    ),
    tolerance,
    scenes: z.record(z.string(), sceneSettings),
    types: z.record(z.string(), typeTraits),
    up: described(
      'The up direction of recordings and observations. With it, a check needs a scene to stand as it was shown. Heuristics take z without it.',
      direction,
    ),
    minScore: described('Learning and recognition leave out detections that score less.', number),
    minConfidence: described('Recognition leaves out instances below this. By default 0.3.', share),
    obstacles,
  }),
);

/** The content of `scenewise.config.json`. */
export type Config = z.infer<typeof configSchema>;
export type Choice = z.infer<typeof choice>;

export function checkConfig(value: unknown): Config {
  if (isRecord(value)) checkVersion('configuration', value.version, configVersion);
  checkNesting(value, 'invalid-option');
  const config = checkShape(configSchema, value, 'invalid-option');
  const { scenes, types } = value as Config;
  return {
    ...config,
    ...(scenes && { scenes: byLabel('scenes', scenes, sceneSettings) }),
    ...(types && { types: byLabel('types', types, typeTraits) }),
  };
}

/** zod leaves a key named `__proto__` out of a record, but a label may be any text. */
function byLabel<Entry>(
  key: string,
  entries: Record<string, unknown>,
  schema: z.ZodMiniType<Entry>,
): Record<string, Entry> {
  const check = (label: string): Entry =>
    within(`${key}.${label}`, () => checkShape(schema, entries[label], 'invalid-option'));
  return Object.fromEntries(Object.keys(entries).map((label) => [label, check(label)]));
}
