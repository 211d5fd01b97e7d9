import { isRecord, messageOf, quote, ScenewiseError, within } from '@scenewise/errors';
import { mostFlips, norm, normalize } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import {
  modelFormat,
  modelVersion,
  mostRoles,
  rememberedSteps,
  variantsOf,
} from '@scenewise/ism-tree';
import type { Repeats, Scene, SceneModel } from '@scenewise/ism-tree';
import { checkRegion } from '@scenewise/plugin-api/host';
import type { Region } from '@scenewise/plugin-api';
import * as z from 'zod/mini';
import { kindOf, signatureBytes } from './file-kind.js';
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
  origin: z.optional(vector),
});

/** The values that a part's attributes have to have. */
export const attributesSchema = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean()], 'expected text, a number, true or false'),
);

const count = z.int().check(z.positive());

/** How many times a scene repeats another. */
export const countSchema = z.union(
  [
    count,
    z
      .tuple([count, count])
      .check(z.refine(([least, most]) => least <= most, 'expected the least first')),
  ],
  'expected a whole number from 1, or the least and the most',
);

export function repeatsOf({
  scene,
  count: times,
}: {
  scene: string;
  count: number | number[];
}): Repeats {
  const counts = [times].flat();
  return { unit: scene, least: Math.min(...counts), most: Math.max(...counts) };
}

const quaternion = z.tuple([z.number(), z.number(), z.number(), z.number()]);
const angle = positive.check(z.lte(Math.PI));
const tolerance = z.object({ metres: positive, radians: angle });
const flag = z.optional(z.literal(true));
const size = z.number().check(z.gte(0));

/** One limit, or one for each of an object's own axes. */
export function perAxis(limit: z.ZodMiniType<number, number>): z.ZodMiniType<number | Vec3> {
  return z.union(
    [limit, z.tuple([limit, limit, limit])],
    'expected a limit above 0, or a list of three',
  );
}

/** For the long lists, on which a schema per item would take most of the time of loading. */
function listOf<Item>(items: string, holds: (item: unknown) => boolean): z.ZodMiniType<Item[]> {
  return z.custom<Item[]>(
    (list) => Array.isArray(list) && list.every(holds),
    `expected a list of ${items}`,
  );
}

const isMetres = (part: unknown): boolean => typeof part === 'number' && Math.abs(part) < 1e10;

const isPose = (pose: unknown): boolean =>
  Array.isArray(pose) && pose.length === 7 && pose.every(isMetres);

const joint = z.object({
  kind: z.string(),
  axis: vector,
  origin: vector,
  range: z.tuple([z.number(), z.number()]),
  roles: z.tuple([index, index]),
  values: listOf<number>('numbers', Number.isFinite),
  noise: z.optional(z.object({ metres: size, radians: size })),
});

const region = z.object({
  min: vector,
  max: vector,
  orientation: z.optional(
    z.object({ near: quaternion, radians: angle, freeAxis: z.optional(vector) }),
  ),
});

const relation = z.object({
  role: index,
  votes: listOf<number[]>('poses of 7 numbers', isPose),
  counts: listOf<number>('counts', (count) => Number.isInteger(count) && (count as number) >= 0),
  shown: listOf<number>('votes', (vote) => Number.isInteger(vote) && (vote as number) >= -1),
  joint: z.optional(joint),
  regions: z.optional(z.array(region).check(z.minLength(1))),
});

const deviations = z.tuple([size, size, size]);

const noise = z.object({
  metres: deviations,
  radians: deviations,
  samples: positive,
  range: z.optional(positive),
  flips: flag,
});

const group = z.object({
  members: z
    .array(
      z.object({
        role: index,
        pose: z.custom<number[]>(isPose, 'expected a pose of 7 numbers'),
        tolerance,
        fitted: flag,
        noise: z.optional(noise),
        uncertainty: z.optional(z.object({ metres: size, radians: size })),
      }),
    )
    .check(z.minLength(2)),
});

const distanceRanges = z.object({
  roles: z.tuple([index, index]),
  ranges: z.array(z.tuple([size, size])).check(z.minLength(1)),
});

const requirement = z.partial(
  z.object({
    attributes: attributesSchema,
    size: z.object({ metres: vector, within: size }),
    joint: z.object({
      kind: z.enum(['revolute', 'prismatic']),
      range: z.tuple([z.number(), z.number()]),
    }),
  }),
);

const layout = z.object({
  name: z.string(),
  tolerance,
  steps: z.int().check(z.positive()),
  roles: z
    .array(
      z.object({
        type: z.string(),
        id: z.string(),
        belief: share.check(z.positive()),
        symmetry: z.optional(
          z.extend(symmetrySchema, {
            flips: z.optional(z.array(quaternion).check(z.maxLength(mostFlips))),
          }),
        ),
        unoriented: flag,
        size: z.optional(vector),
        optional: flag,
        requires: z.optional(requirement),
        tolerance: z.optional(
          z.partial(z.object({ metres: perAxis(positive), radians: perAxis(angle) })),
        ),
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
  groups: z.array(group),
  ties: z.array(distanceRanges),
  choices: z.optional(
    z.array(z.object({ roles: z.array(index).check(z.minLength(2)), together: flag })),
  ),
  allowExtra: flag,
  defined: flag,
  noise: z.optional(z.object({ metres: size, radians: size })),
  datum: z.optional(z.array(z.string())),
  up: z.optional(z.object({ world: z.optional(vector), direction: vector, radians: size })),
  assembly: z.optional(
    z.object({ steps: z.array(z.object({ role: index, after: z.array(index) })) }),
  ),
  repeats: z.optional(z.object({ unit: z.string(), least: count, most: count })),
});

const scene = z.extend(layout, { variants: z.optional(z.array(layout)) });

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
    const checked: SceneModel = checkShape(model, migrated(value), 'invalid-model');
    for (const entry of checked.scenes.flatMap(variantsOf))
      within(`scene ${quote(entry.name)}`, () => {
        checkTree(entry);
        checkConstraints(entry);
        checkChoices(entry);
        checkOrder(entry);
      });
    return checked;
  });
}

/** Version 1 had no groups and no distance constraints, so its scenes are judged by their trees alone. */
function migrated(value: Record<string, unknown>): Record<string, unknown> {
  if (value.version === modelVersion || !Array.isArray(value.scenes)) return value;
  const scenes = value.scenes.map((entry: unknown) => {
    if (!isRecord(entry)) return entry;
    if (value.version === 1) return { ...entry, groups: [], ties: [] };
    const { groups, steps } = entry;
    return Array.isArray(groups)
      ? { ...entry, groups: groups.map((one) => withOwnNoise(one, steps)) }
      : entry;
  });
  return { ...value, version: modelVersion, scenes };
}

/** Version 2 had one root mean square for all members of a group, over three axes. */
function withOwnNoise(old: unknown, samples: unknown): unknown {
  if (!isRecord(old) || !isRecord(old.noise) || !Array.isArray(old.members)) return old;
  const [metres, radians] = [old.noise.metres, old.noise.radians].map((rms) =>
    new Array<number>(3).fill(Number(rms) / Math.sqrt(3)),
  );
  const own = { metres, radians, samples: 3 * Number(samples) };
  return {
    members: old.members.map((member: unknown) =>
      isRecord(member) ? { ...member, noise: own } : member,
    ),
  };
}

function checkConstraints({ roles, groups, ties }: Scene): void {
  const ungrouped = new Set(roles.keys());
  for (const { role, pose } of groups.flatMap(({ members }) => members)) {
    if (!ungrouped.delete(role)) refuse(`role ${role} cannot be in a rigid group.`);
    if (!hasUnitRotation(pose)) refuse(`the mean pose of role ${role} has no unit quaternion.`);
  }
  for (const {
    roles: [a, b],
    ranges,
  } of ties) {
    if (a >= b || b >= roles.length || ranges.some(([least, greatest]) => least > greatest))
      refuse(`roles ${a} and ${b} cannot have a distance constraint at these distances.`);
  }
  for (const [role, { symmetry }] of roles.entries()) {
    if (symmetry?.flips?.some((flip) => !hasUnitRotation([0, 0, 0, ...flip])))
      refuse(`a flip of role ${role} is no unit quaternion.`);
  }
}

function checkChoices({ roles, choices = [] }: Scene): void {
  const unchosen = new Set(roles.keys());
  for (const role of choices.flatMap((choice) => choice.roles))
    if (!unchosen.delete(role)) refuse(`role ${role} cannot be an alternative.`);
}

function checkOrder({ roles, assembly }: Scene): void {
  const earlier = new Set<number>();
  for (const { role, after } of assembly?.steps ?? []) {
    if (role >= roles.length || earlier.has(role) || after.some((one) => !earlier.has(one)))
      refuse(`role ${role} cannot be a step at this place in the assembly.`);
    earlier.add(role);
  }
}

function checkRegions(regions: readonly Region[], role: number): void {
  try {
    regions.forEach(checkRegion);
  } catch (error) {
    refuse(`a region of role ${role} is unsound: ${messageOf(error)}`);
  }
}

/** Every ISM joins clusters that still stand apart, and one cluster is left at the end. */
function checkTree({ roles, isms }: Scene): void {
  const leaders = new Set(roles.keys());
  for (const { reference, relations } of isms) {
    for (const { role, votes, counts, shown, joint, regions } of relations) {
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
      if (regions && relations.length > 1)
        refuse(`role ${role} has regions, but is no part of a pair.`);
      checkRegions(regions ?? [], role);
      if (!votes.every(hasUnitRotation)) refuse(`a vote of role ${role} has no unit quaternion.`);
    }
  }
  if (leaders.size > 1) refuse('its roles do not form one tree.');
}

function hasUnitRotation(vote: number[]): boolean {
  return Math.abs(vote[3] ** 2 + vote[4] ** 2 + vote[5] ** 2 + vote[6] ** 2 - 1) < 1e-4;
}

export function readSceneModel(bytes: Uint8Array): SceneModel {
  if (kindOf(bytes.subarray(0, signatureBytes)) === 'a definition')
    refuse('This is a definition. "scenewise learn" makes a model of it.');
  const value = within('This is no readable model', () =>
    parseJson(decodeText(bytes), 'invalid-model'),
  );
  return checkSceneModel(value);
}

export function formatSceneModel(sceneModel: SceneModel): string {
  return `${JSON.stringify(sceneModel)}\n`;
}
