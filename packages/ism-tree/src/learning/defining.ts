import { quote } from '@scenewise/errors';
import { conjugate, flatDistance, rotate, unflatten } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import { describeLabel } from '@scenewise/plugin-api';
import { labelKeyOf } from '../cleaning/demonstration.js';
import { rootOf, withVariants } from '../model/model.js';
import type { GroupMember, Scene } from '../model/model.js';
import { withRules } from '../model/needs.js';
import { toleranceAmong, withTolerances } from '../model/tolerances.js';
import type { RepeatedScene } from '../units/repeating.js';
import { ambiguityFrom } from './observing.js';
import type { ObserveOptions } from './observing.js';

/** A scene that is stated: one layout, or so many of another scene. Layouts of one name are its variants. */
export type Definition = Scene | RepeatedScene;

export function isRepeat(definition: Definition): definition is RepeatedScene {
  return !('roles' in definition);
}

/** A scene that is stated, with what the configuration says under its name. */
export function asConfigured(scene: Scene, { toleranceOf, rulesOf }: ObserveOptions): Scene {
  return withRules(withTolerances(scene, toleranceOf?.(scene.name)), rulesOf?.(scene.name));
}

/** The scenes that are stated by their layouts. */
export function definedScenes(
  definitions: readonly Definition[],
  options: ObserveOptions & { up?: Vec3 },
): Scene[] {
  const layouts = definitions.flatMap((one) => (isRepeat(one) ? [] : standing(one, options.up)));
  return [...new Set(layouts.map(({ name }) => name))].map((name) => {
    const own = layouts.filter((one) => one.name === name);
    const configured = own.map((one) => asConfigured({ ...one, defined: true }, options));
    const warnings = own.flatMap((one, at) => [
      ...overruledIn(one, configured[at]),
      ...ignoredBy(one, options),
      ...crowdedIn(one),
    ]);
    for (const warning of new Set(warnings))
      options.onWarning?.(`Scene ${quote(name)}: ${warning}`);
    return withVariants(configured);
  });
}

/** A definition that does not say which way is up is drawn in the world's frame, as a recording is. */
function standing(scene: Scene, world: Vec3 | undefined): Scene {
  if (!world || scene.up) return scene;
  const root = scene.groups.at(0)?.members.find(({ role }) => role === rootOf(scene));
  const direction = root ? rotate(conjugate(unflatten(root.pose).orientation), world) : world;
  return { ...scene, up: { world, direction, radians: 0 } };
}

/** An entry that is left over from teaching would quietly undo an edit of the definition. */
function overruledIn(stated: Scene, configured: Scene): string[] {
  const [before, after] = [stated, configured].map(({ tolerance, roles, datum, allowExtra }) =>
    Object.entries({
      tolerance,
      optional: roles.map((role) => role.optional),
      requires: roles.map((role) => role.requires),
      datum,
      allowExtra,
    }).map(([key, value]) => ({
      key,
      text: JSON.stringify(value, (_, part: unknown) =>
        typeof part === 'number' ? part.toPrecision(4) : part,
      ),
    })),
  );
  const keys = before
    .filter(({ text }, at) => text !== after[at].text)
    .map(({ key }) => quote(key));
  return keys.length > 0
    ? [`its entry in the configuration overrides the definition's ${keys.join(' and ')}.`]
    : [];
}

function ignoredBy({ name, roles, choices }: Scene, options: ObserveOptions): string[] {
  const unstated = roles.flatMap((role) => {
    const traits = options.traitsOf?.(role.type) ?? {};
    const { symmetry, unoriented } = ambiguityFrom(traits) ?? {};
    return Object.entries({
      symmetry: symmetry && !role.symmetry && !role.unoriented,
      ignoreOrientation: unoriented && !role.unoriented,
      ignoreIds: traits.ignoreIds && role.id !== '',
      tolerance: traits.tolerance && !role.tolerance,
    }).flatMap(([key, isUnstated]) => (isUnstated ? `${quote(key)} of ${quote(role.type)}` : []));
  });
  if (options.rulesOf?.(name)?.alternatives?.length && !choices) unstated.push('"alternatives"');
  return unstated.map(
    (what) => `the configured ${what} does not apply to a definition. State it there.`,
  );
}

/** As happens when a part is copied, and its position is not changed. */
function crowdedIn({ roles, groups }: Scene): string[] {
  const members = groups.flatMap((group) => group.members);
  return members.flatMap(({ role, pose, tolerance }, at) => {
    const { metres } = toleranceAmong([roles[role]], tolerance, 'narrowest');
    const isCrowded = (other: GroupMember): boolean =>
      flatDistance(pose, other.pose) <= metres &&
      labelKeyOf(roles[other.role]) === labelKeyOf(roles[role]);
    return members.slice(0, at).some(isCrowded)
      ? `two parts labelled ${quote(describeLabel(roles[role]))} lie within the tolerance of each other, and may be taken for each other.`
      : [];
  });
}
