import { isRecord, quote, ScenewiseError, within } from '@scenewise/errors';
import { norm, normalize } from '@scenewise/geometry';
import { modelFormat, modelVersion, mostRoles, rememberedSteps } from '@scenewise/ism-tree';
import type { Scene, SceneModel } from '@scenewise/ism-tree';
import * as z from 'zod';
import { checkNesting, checkShape, checkVersion, parseJson } from './json.js';
import { decodeText } from './text.js';

const index = z.int().min(0);
const share = z.number().min(0).max(1);
const provenance = { name: z.string(), options: z.unknown() };

const vector = z.tuple([z.number(), z.number(), z.number()]);

/** A symmetry as configuration and models state it. */
export const symmetrySchema = z.strictObject({
  axis: vector
    .refine((axis) => norm(axis) > 0, 'expected a direction, not zero')
    .transform(normalize),
  fold: z.union(
    [z.int().min(2).max(360), z.literal('continuous')],
    'expected "continuous" or a whole number from 2 to 360',
  ),
});

/** For the long lists, on which a schema per item would take most of the time of loading. */
function listOf<Item>(items: string, holds: (item: unknown) => boolean): z.ZodType<Item[]> {
  return z.custom<Item[]>(
    (list) => Array.isArray(list) && list.every(holds),
    `expected a list of ${items}`,
  );
}

const isMetres = (part: unknown): boolean => typeof part === 'number' && Math.abs(part) < 1e10;

const joint = z.object({
  kind: z.string(),
  axis: vector,
  origin: vector,
  range: z.tuple([z.number(), z.number()]),
  roles: z.tuple([index, index]),
  values: listOf<number>('numbers', Number.isFinite),
});

const relation = z.object({
  role: index,
  votes: listOf<number[]>(
    'poses of 7 numbers',
    (vote) => Array.isArray(vote) && vote.length === 7 && vote.every(isMetres),
  ),
  counts: listOf<number>('counts', (count) => Number.isInteger(count) && (count as number) >= 0),
  shown: listOf<number>('votes', (vote) => Number.isInteger(vote) && (vote as number) >= -1),
  joint: joint.optional(),
});

const scene = z.object({
  name: z.string(),
  tolerance: z.object({
    metres: z.number().positive(),
    radians: z.number().positive().max(Math.PI),
  }),
  steps: z.int().positive(),
  roles: z
    .array(
      z.object({
        type: z.string(),
        id: z.string(),
        belief: share.positive(),
        symmetry: symmetrySchema.optional(),
      }),
    )
    .min(1)
    .max(mostRoles),
  isms: z.array(
    z.object({
      reference: index,
      relations: z.array(relation).min(1),
      joinedBy: z.object({ heuristic: z.string(), rating: share }).optional(),
    }),
  ),
});

const model = z.object({
  format: z.literal(modelFormat),
  version: z.literal(modelVersion),
  learntWith: z.object({
    heuristics: z.array(z.object({ ...provenance, threshold: share })),
    referenceSelector: z.object(provenance),
  }),
  scenes: z.array(scene).min(1),
});

function refuse(message: string): never {
  throw new ScenewiseError('invalid-model', message);
}

/** Returns `value` if it is a whole and sound scene model that this release can use. */
export function checkSceneModel(value: unknown): SceneModel {
  if (!isRecord(value) || value.format !== modelFormat) {
    const found =
      isRecord(value) && 'format' in value
        ? `its "format" is ${quote(value.format)}`
        : 'it has no "format"';
    refuse(`This is no scene model: ${found}. "scenewise learn" makes one.`);
  }
  checkVersion('model', value.version, modelVersion);
  return within('The model is damaged', () => {
    checkNesting(value.learntWith, 'invalid-model');
    const checked: SceneModel = checkShape(model, value, 'invalid-model');
    for (const entry of checked.scenes)
      within(`scene ${quote(entry.name)}`, () => checkTree(entry));
    return checked;
  });
}

/** Every ISM joins clusters that still stand apart, and one cluster is left at the end. */
function checkTree({ roles, isms }: Scene): void {
  const leaders = new Set(roles.keys());
  for (const { reference, relations } of isms) {
    for (const { role, votes, counts, shown, joint } of relations) {
      if (!leaders.delete(role) || !leaders.has(reference))
        refuse(`roles ${reference} and ${role} cannot be joined.`);
      const remembered =
        shown.length <= rememberedSteps && shown.every((vote) => vote < votes.length);
      if (votes.length === 0 || counts.length !== votes.length || !remembered) {
        refuse(`the votes of role ${role} do not agree with their counts and steps.`);
      }
      if (
        joint &&
        (joint.values.length !== votes.length ||
          joint.roles.some((end) => end !== role && end !== reference))
      ) {
        refuse(`the joint of role ${role} does not agree with its relation.`);
      }
      if (!votes.every(hasUnitRotation)) refuse(`a vote of role ${role} has no unit quaternion.`);
    }
  }
  if (leaders.size > 1) refuse('its roles do not form one tree.');
}

function hasUnitRotation(vote: number[]): boolean {
  return Math.abs(vote[3] ** 2 + vote[4] ** 2 + vote[5] ** 2 + vote[6] ** 2 - 1) < 1e-4;
}

export function readSceneModel(bytes: Uint8Array): SceneModel {
  const value = within('This is no readable model', () =>
    parseJson(decodeText(bytes), 'invalid-model'),
  );
  return checkSceneModel(value);
}

export function formatSceneModel(sceneModel: SceneModel): string {
  return `${JSON.stringify(sceneModel)}\n`;
}
