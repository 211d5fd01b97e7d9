import { repeatsOf } from '@scenewise/formats';
import { toRadians } from '@scenewise/geometry';
import type { Requirement, SceneRules } from '@scenewise/ism-tree';
import type { Config } from './config.js';

type Settings = NonNullable<Config['scenes']>[string];

/** By scene. One that repeats a unit has that one's settings, as far as it has none of its own. */
export function settingsOf({ scenes = {} }: Config): Map<string, Settings> {
  const own = new Map(Object.entries(scenes));
  return new Map(
    Array.from(own, ([name, one]) => [
      name,
      { ...(one.repeats && own.get(one.repeats.scene)), ...one },
    ]),
  );
}

/** In metres and radians. */
export function rulesFrom({ repeats, requires, ...rules }: Settings): SceneRules {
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
