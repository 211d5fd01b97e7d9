import { quote, ScenewiseError } from '@scenewise/errors';
import { describeLabel } from '@scenewise/plugin-api';
import type { ObservedObject } from '@scenewise/plugin-api';
import { isNamedBy } from '../model/model.js';
import type { Requirement, Scene } from '../model/model.js';
import { gaugesOf } from './joint-gauge.js';

/** A rule that concerns nothing would let every kit pass, so it is an error. */
export function withRequirements(
  scene: Scene,
  byLabel: Readonly<Record<string, Requirement>>,
): Scene {
  const refuse = (message: string): never => {
    throw new ScenewiseError('invalid-option', `The scene ${quote(scene.name)} ${message}`);
  };
  let { roles } = scene;
  // What is said of one part wins over what is said of its type.
  for (const [label, given] of Object.entries(byLabel).sort(([a], [b]) => a.length - b.length)) {
    const isNamed = roles.map((role) => isNamedBy(role, label));
    if (!isNamed.includes(true)) refuse(`has no part ${quote(label)}, of which "requires" speaks.`);
    roles = roles.map((role, at) =>
      isNamed[at] ? { ...role, requires: { ...role.requires, ...given } } : role,
    );
  }
  const changed = { ...scene, roles };
  const bounded = gaugesOf(changed).flatMap(({ bounds }) => bounds.map(({ role }) => role));
  for (const [at, role] of roles.entries()) {
    const kind = role.requires?.joint?.kind;
    if (kind && !bounded.includes(at))
      refuse(
        `has no ${kind === 'revolute' ? 'hinge' : 'slider'} at ${quote(describeLabel(role))} to bound. Show it moving, and learn with the heuristic "kinematic".`,
      );
  }
  return changed;
}

/** Each required value by its name, with whether an object has it. That is undefined if the object does not say. */
export function valueTestsOf({
  attributes = {},
  size,
}: Requirement): [string, (object: ObservedObject) => boolean | undefined][] {
  const tests: ReturnType<typeof valueTestsOf> = Object.entries(attributes).map(([key, wanted]) => [
    `attributes.${key}`,
    ({ attributes: given }) => {
      const value = given && Object.hasOwn(given, key) ? given[key] : undefined;
      if (value == null || value === '') return undefined;
      if (typeof value === 'object') return false;
      // Tables and definitions give numbers as text.
      const [seen, needed] = [value, wanted].map(String);
      return typeof value === 'number' || typeof wanted === 'number'
        ? Number(seen) === Number(needed)
        : seen === needed;
    },
  ]);
  if (size)
    tests.push([
      'size',
      ({ size: given }) =>
        // ROS messages give zeros for a size that is unknown.
        given?.some((edge) => edge > 0)
          ? size.metres.every((edge, axis) => Math.abs(given[axis] - edge) <= size.within + 1e-12)
          : undefined,
    ]);
  return tests;
}

/** Whether the object says that it is not what is required. */
export function breaks(object: ObservedObject, requirement: Requirement | undefined): boolean {
  return (
    requirement !== undefined &&
    valueTestsOf(requirement).some(([, test]) => test(object) === false)
  );
}
