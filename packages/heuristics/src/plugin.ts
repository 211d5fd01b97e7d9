import { toRadians } from '@scenewise/geometry';
import { definePlugin, withOptions } from '@scenewise/plugin-api';
import type { Services } from '@scenewise/plugin-api';
import * as z from 'zod/mini';
import { between } from './between.js';
import { continuity } from './continuity.js';
import { declaredClusters, declaredReferences } from './declared.js';
import { inside, needingSizes, supportedBy } from './solids.js';

const degrees = z._default(z.number().check(z.positive(), z.lte(180)), 45);
const direction = z.strictObject({
  breakDegrees: degrees.check(z.describe('A turn of the direction by more than this is a break.')),
  together: z
    ._default(z.number().check(z.gte(0), z.lte(1)), 0.9)
    .check(z.describe('The share of steps that must show both objects.')),
});
const orientation = z.extend(direction, {
  orientationDegrees: degrees.check(
    z.describe('A turn of the relative orientation by more is a break.'),
  ),
});
const labels = z
  .array(z.union([z.string(), z.strictObject({ type: z.string(), id: z.string() })]))
  .check(z.minLength(1));

type Warned = Pick<Services, 'warn'>;

export default definePlugin({
  name: 'heuristics',
  apiVersion: 1,
  heuristics: {
    'direction-continuity': {
      description: 'Links objects whose direction from each other seldom changes.',
      threshold: 0.99,
      ...withOptions(direction, ({ breakDegrees, together }) =>
        continuity({ directionRadians: toRadians(breakDegrees), together }),
      ),
    },
    'direction-orientation-continuity': {
      description: 'Links objects whose direction and relative orientation seldom change.',
      threshold: 0.99,
      ...withOptions(orientation, ({ breakDegrees, orientationDegrees, together }) =>
        continuity({
          directionRadians: toRadians(breakDegrees),
          orientationRadians: toRadians(orientationDegrees),
          together,
        }),
      ),
    },
    'supported-by': {
      description: 'Lets an object stand anywhere on the one that carries it. Both need sizes.',
      threshold: 0.9,
      binding: true,
      ...withOptions(
        z.strictObject({
          gapMetres: z
            ._default(z.number().check(z.positive()), 0.02)
            .check(z.describe('How far it may float or sink, unless the tolerance is less.')),
        }),
        ({ gapMetres }, { warn }: Warned) => needingSizes(supportedBy(gapMetres), warn),
      ),
      needs: { warn: 'warn' },
    },
    inside: {
      description: 'Lets an object lie anywhere in a larger one that holds it. Both need sizes.',
      threshold: 0.9,
      binding: true,
      needs: { warn: 'warn' },
      create: (_: unknown, { warn }: Warned) => needingSizes(inside, warn),
    },
    between: {
      description: 'Lets an object stand anywhere between the places at which it was shown.',
      threshold: 0.1,
      create: () => between,
    },
    'declared-clusters': {
      description: 'Links the objects that you list together, before any other heuristic does.',
      threshold: 0,
      binding: true,
      ...withOptions(
        z.strictObject({
          clusters: z
            ._default(z.array(labels), [])
            .check(z.describe('Lists of types, or of { type, id }.')),
        }),
        ({ clusters }) => declaredClusters(clusters),
      ),
    },
  },
  referenceSelectors: {
    'declared-references': {
      description: 'Takes the first listed object that an ISM holds, and otherwise the steadiest.',
      ...withOptions(
        z.strictObject({
          references: z
            ._default(labels, [])
            .check(z.describe('Types, or { type, id }, in order of preference.')),
        }),
        ({ references }) => declaredReferences(references),
      ),
    },
  },
});
