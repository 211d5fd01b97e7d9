import { quote } from '@scenewise/errors';
import { conjugate, rotate, unflatten } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import { rootOf, withVariants } from '../model/model.js';
import type { Scene } from '../model/model.js';
import { withTolerances } from '../model/tolerances.js';
import type { RepeatedScene } from '../units/repeating.js';
import type { ObserveOptions } from './observing.js';

/** A scene that is stated: one layout, or so many of another scene. Layouts of one name are its variants. */
export type Definition = Scene | RepeatedScene;

export function isRepeat(definition: Definition): definition is RepeatedScene {
  return !('roles' in definition);
}

/** The scenes that are stated by their layouts. */
export function definedScenes(
  definitions: readonly Definition[],
  options: ObserveOptions & { up?: Vec3 },
): Scene[] {
  const layouts = definitions.flatMap((one) => (isRepeat(one) ? [] : standing(one, options.up)));
  return [...new Set(layouts.map(({ name }) => name))].map((name) => {
    const own = layouts.filter((one) => one.name === name);
    if (own.some((one) => isOverruled(one, options)))
      options.onWarning?.(
        `Scene ${quote(name)}: the configuration gives other tolerances than its definition, and a check with that configuration takes those.`,
      );
    return withVariants(own);
  });
}

/** A definition that does not say which way is up is drawn in the world's frame, as a recording is. */
function standing(scene: Scene, world: Vec3 | undefined): Scene {
  if (!world || scene.up) return scene;
  const root = scene.groups.at(0)?.members.find(({ role }) => role === rootOf(scene));
  const direction = root ? rotate(conjugate(unflatten(root.pose).orientation), world) : world;
  return { ...scene, up: { world, direction, radians: 0 } };
}

function isOverruled(scene: Scene, { toleranceOf, traitsOf }: ObserveOptions): boolean {
  const limitsIn = ({ tolerance, roles }: Scene): string =>
    [tolerance, ...roles.map((role) => role.tolerance)]
      .flatMap((one) => [one?.metres ?? 0, one?.radians ?? 0].flat())
      .map((limit) => limit.toPrecision(4))
      .join();
  const configured = withTolerances(
    scene,
    toleranceOf?.(scene.name),
    (type) => traitsOf?.(type)?.tolerance,
  );
  return limitsIn(configured) !== limitsIn(scene);
}
