import { quote, ScenewiseError } from '@scenewise/errors';
import type { Repeats, Scene } from '../model/model.js';

/** A scene that is made of another. */
export interface RepeatedScene {
  name: string;
  repeats: Repeats;
}

/** The scenes, with those that repeat a unit made anew from it, so that they follow its changes. */
export function withRepeats(scenes: readonly Scene[], stated: readonly RepeatedScene[]): Scene[] {
  const byName = new Map(scenes.map((scene) => [scene.name, scene]));
  const known = scenes.flatMap(({ name, repeats }) =>
    repeats && byName.has(repeats.unit) ? { name, repeats } : [],
  );
  for (const { name, repeats } of [...known, ...stated]) {
    const unit = byName.get(repeats.unit);
    if (!unit || unit.name === name || unit.repeats || unit.variants)
      throw new ScenewiseError(
        'invalid-option',
        `The scene ${quote(name)} repeats ${quote(repeats.unit)}, which ${unit ? 'is not one plain layout' : 'no recording or definition gives'}.`,
      );
    byName.set(name, { ...unit, name, repeats });
  }
  return [...byName.values()];
}
