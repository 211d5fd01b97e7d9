import { isRecord, within } from '@scenewise/errors';
import { checkNesting, checkShape, checkVersion, symmetrySchema } from '@scenewise/formats';
import { beliefKinds } from '@scenewise/ism';
import * as z from 'zod';

const configVersion = 1;
const share = z.number().min(0).max(1);
const direction = z
  .tuple([z.number(), z.number(), z.number()])
  .refine((vector) => vector.some((part) => part !== 0), 'expected a direction, not zero');

/** An extension by name, alone or with options. */
const choice = z.union([
  z.string(),
  z.strictObject({ name: z.string(), options: z.unknown().optional() }),
]);

const tolerance = z
  .strictObject({
    metres: z.number().positive().optional(),
    degrees: z.number().positive().max(180).optional(),
  })
  .describe(
    'How far an object may lie from its predicted pose: by default 0.0866 m and 30 degrees.',
  );

const sceneSettings = z.strictObject({ tolerance: tolerance.optional() });

const typeTraits = z.strictObject({
  symmetry: symmetrySchema
    .optional()
    .describe("An axis in the object's own frame, about which it looks the same."),
  ignoreIds: z.boolean().optional().describe('Match objects of this type by geometry alone.'),
});

const metres = z.number().positive().optional();

const obstacles = z.strictObject({
  preset: z.enum(['default', 'paper']).optional(),
  filters: z.array(choice).optional().describe("In order. They replace the preset's."),
  segmenter: choice.optional(),
  classifier: choice.optional(),
  nonAmbiguityRange: metres.describe("Metres at which a time-of-flight camera's phase wraps."),
  cameraHeight: metres.describe('A plane more than 20% off this height is not the ground.'),
  mount: z
    .tuple([z.number(), z.number(), z.number().positive(), z.number(), z.number(), z.number()])
    .optional()
    .describe(
      "x, y, z in metres and roll, pitch, yaw in radians of the camera's body on the base.",
    ),
  minHeight: metres.describe('What is lower is ground. By default it follows range and noise.'),
  maxHeight: metres.describe('What is higher stays out of the list, the scan and the grid.'),
  maxSlopeDegrees: z
    .number()
    .min(0)
    .max(45)
    .optional()
    .describe('The steepest ground: 15 by default.'),
});

export const configSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(configVersion).optional().describe('The version of this format.'),
  plugins: z.array(z.string()).optional().describe('npm packages, or paths from this file.'),
  heuristics: z
    .record(z.string(), z.unknown())
    .optional()
    .describe(
      'The heuristics that build the tree, with their options. By default direction-continuity.',
    ),
  thresholds: z
    .record(z.string(), share)
    .optional()
    .describe('By heuristic: the rating above which it merges a pair.'),
  referenceSelector: choice.optional().describe('By default steadiest.'),
  rater: choice.optional().describe('hard (the default) or soft.'),
  beliefs: z
    .enum(beliefKinds)
    .optional()
    .describe('Weigh objects equally, or by how often they were seen.'),
  tolerance: tolerance.optional(),
  scenes: z.record(z.string(), sceneSettings).optional(),
  types: z.record(z.string(), typeTraits).optional(),
  up: direction.optional().describe("The recordings' up direction, for heuristics. By default z."),
  minScore: z.number().optional().describe('Learning leaves out detections that score less.'),
  minConfidence: share
    .optional()
    .describe('Recognition leaves out instances below this. By default 0.3.'),
  obstacles: obstacles.optional(),
});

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
  schema: z.ZodType<Entry>,
): Record<string, Entry> {
  const check = (label: string): Entry =>
    within(`${key}.${label}`, () => checkShape(schema, entries[label], 'invalid-option'));
  return Object.fromEntries(Object.keys(entries).map((label) => [label, check(label)]));
}
