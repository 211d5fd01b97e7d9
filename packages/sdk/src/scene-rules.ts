import { repeatsOf } from '@scenewise/formats';
import { toRadians } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import type { Requirement, Scene, SceneRules, TypeTolerance } from '@scenewise/ism-tree';
import type { Tolerance } from '@scenewise/plugin-api';
import type { Config } from './config.js';

type Settings = NonNullable<Config['scenes']>[string];

/** What a model, or a definition, says of a scene. */
export type Stated = Pick<Scene, 'name' | 'defined' | 'repeats'>;

/** What the configuration says of each scene, in metres and radians. */
export interface SceneSettings {
  toleranceOf: (scene: string) => Partial<Tolerance>;
  toleranceOfType: (type: string, scene?: string) => TypeTolerance | undefined;
  countOf: (type: string, scene: string) => number | undefined;
  rulesOf: (scene: string) => SceneRules;
}

/**
 * A scene that repeats a unit has that one's settings, as far as it has none of its own. One from a definition
 * has only those under its name, since it states its tolerances itself. `given` wins over all.
 */
export function settingsOf(
  config: Config,
  stated: readonly Stated[],
  given?: Config['tolerance'],
): SceneSettings {
  const scenes = new Map(Object.entries(config.scenes ?? {}));
  const types = new Map(Object.entries(config.types ?? {}));
  const known = new Map(stated.map((one) => [one.name, one]));
  const entryOf = (scene: string): Settings => {
    const own = scenes.get(scene);
    const unit = own?.repeats?.scene ?? known.get(scene)?.repeats?.unit;
    return { ...(unit !== undefined && scenes.get(unit)), ...own };
  };
  return {
    toleranceOf(scene) {
      const general = known.get(scene)?.defined ? undefined : config.tolerance;
      const { metres, degrees } = { ...general, ...entryOf(scene).tolerance, ...given };
      return { metres, radians: degrees === undefined ? undefined : toRadians(degrees) };
    },
    toleranceOfType(type, scene) {
      if (scene !== undefined && known.get(scene)?.defined) return undefined;
      const { metres, degrees } = types.get(type)?.tolerance ?? {};
      if (metres === undefined && degrees === undefined) return undefined;
      const radians = Array.isArray(degrees)
        ? (degrees.map(toRadians) as Vec3)
        : degrees && toRadians(degrees);
      return { ...(metres && { metres }), ...(radians && { radians }) };
    },
    countOf: (type, scene) =>
      Object.entries(entryOf(scene).counts ?? {}).find(([counted]) => counted === type)?.[1],
    rulesOf: (scene) => rulesFrom(entryOf(scene)),
  };
}

function rulesFrom({ repeats, requires, ...rules }: Settings): SceneRules {
  const requirementOf = ({
    joint,
    ...values
  }: NonNullable<Settings['requires']>[string]): Requirement => {
    if (!joint) return values;
    return {
      ...values,
      joint:
        'metres' in joint
          ? { kind: 'prismatic', range: joint.metres }
          : { kind: 'revolute', range: [toRadians(joint.degrees[0]), toRadians(joint.degrees[1])] },
    };
  };
  return {
    ...rules,
    repeats: repeats && repeatsOf(repeats),
    requires:
      requires &&
      Object.fromEntries(
        Object.entries(requires).map(([label, one]) => [label, requirementOf(one)]),
      ),
  };
}
