import { isRecord, quote, ScenewiseError, within } from '@scenewise/errors';
import { norm, normalize } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import { modelFormat, modelVersion, mostRoles, rememberedSteps } from '@scenewise/ism-tree';
import type { Scene, SceneModel } from '@scenewise/ism-tree';
import * as z from 'zod/mini';
import { checkNesting, checkShape, checkVersion, parseJson } from './json.js';
import { decodeText } from './text.js';

const index = z.int().check(z.gte(0));
const share = z.number().check(z.gte(0), z.lte(1));
const positive = z.number().check(z.positive());
const provenance = { name: z.string(), options: z.unknown() };

const vector = z.tuple([z.number(), z.number(), z.number()]);

/** A symmetry as configuration and models state it. */
export const symmetrySchema = z.strictObject({
  axis: z.pipe(
    vector.check(z.refine((axis) => norm(axis) > 0, 'expected a direction, not zero')),
    z.transform((axis: Vec3) => normalize(axis)),
  ),
  fold: z.union(
    [z.int().check(z.gte(2), z.lte(360)), z.literal('continuous')],
    'expected "continuous" or a whole number from 2 to 360',
  ),
});

/** For the long lists, on which a schema per item would take most of the time of loading. */
function listOf<Item>(items: string, holds: (item: unknown) => boolean): z.ZodMiniType<Item[]> {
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
  joint: z.optional(joint),
});

const scene = z.object({
  name: z.string(),
  tolerance: z.object({ metres: positive, radians: positive.check(z.lte(Math.PI)) }),
  steps: z.int().check(z.positive()),
  roles: z
    .array(
      z.object({
        type: z.string(),
        id: z.string(),
        belief: share.check(z.positive()),
        symmetry: z.optional(symmetrySchema),
      }),
    )
    .check(z.minLength(1), z.maxLength(mostRoles)),
  isms: z.array(
    z.object({
      reference: index,
      relations: z.array(relation).check(z.minLength(1)),
      joinedBy: z.optional(z.object({ heuristic: z.string(), rating: share })),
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
  scenes: z.array(scene).check(z.minLength(1)),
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
