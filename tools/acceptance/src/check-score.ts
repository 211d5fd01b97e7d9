import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { fromAxisAngle, multiply, normalize, toDegrees, toRadians } from '@scenewise/geometry';
import { createSceneTools } from '@scenewise/sdk';
import type { Check, Checker, ObservedObject, RoleStatus, SceneModel, Vec3 } from '@scenewise/sdk';
import { openFile } from '@scenewise/sdk/node';
import { Random, randomKit } from '@scenewise/simulator';
import type { Kit } from '@scenewise/simulator';
import { readCases, recordingNames } from './scene-cases.js';
import type { SceneCase } from './scene-cases.js';

export interface Tally {
  right: number;
  of: number;
}

export function count(tally: Tally, isRight: boolean): void {
  tally.of++;
  if (isRight) tally.right++;
}

export function tallies<Name extends string>(...names: Name[]): Record<Name, Tally> {
  return Object.fromEntries(names.map((name) => [name, { right: 0, of: 0 }])) as Record<
    Name,
    Tally
  >;
}

/** The objects after someone has done what the sentences say, reading nothing but their words. */
export function followAdvice(
  objects: readonly ObservedObject[],
  advice: readonly string[],
): ObservedObject[] {
  const after: (ObservedObject | undefined)[] = [...objects];
  for (const sentence of advice) {
    const numbers = (pattern: RegExp): number[] | undefined =>
      pattern
        .exec(sentence)?.[1]
        .split(/, |° about \(/)
        .map(Number);
    const index = Number(/\[(\d+)\]/.exec(sentence)?.[1] ?? after.length);
    const place = numbers(/ (?:to|at) \(([^)]+)\)/) as Vec3 | undefined;
    const turn = numbers(/ ([\d.]+° about \([^)]+)\)/);
    const [, type, id] = /(?:^add|with) ([^ ,#]+)#?([^ ,]*)/.exec(sentence) ?? [];
    const object: ObservedObject = type
      ? { type, id, position: [0, 0, 0], orientation: [0, 0, 0, 1] }
      : objects[index];
    const rotation = turn && fromAxisAngle(normalize(turn.slice(1) as Vec3), toRadians(turn[0]));
    const orientation =
      rotation && object.orientation ? multiply(rotation, object.orientation) : object.orientation;
    after[index] = sentence.startsWith('remove')
      ? undefined
      : { ...object, position: place ?? object.position, orientation };
  }
  return after.filter((object) => object !== undefined);
}

/** Whether the check passes once its printed corrections are made. */
export function passesWhenCorrected(checker: Checker, objects: readonly ObservedObject[]): boolean {
  const check = checker.check({ objects });
  return checker.check({ objects: followAdvice(objects, checker.advise(check, { objects })) }).pass;
}

export function learnKit({ recording, tolerance }: Kit): SceneModel {
  const { metres, radians } = tolerance;
  return createSceneTools({ tolerance: { metres, degrees: toDegrees(radians) } }).learn(recording);
}

/** Checks ten good and ten faulty views of each kit. */
export function scoreKits(seeds: readonly number[]): Record<string, Tally> {
  const totals = tallies(
    'good kits passed',
    'faulty kits failed',
    'statuses',
    'statuses of faulty parts',
    'lists of extras',
    'passed after the corrections',
  );
  for (const seed of seeds) {
    const kit = randomKit(new Random(seed));
    const checker = createSceneTools().checker(learnKit(kit));
    const partOf = checker.check(kit.recording[0]).roles.map(({ index = -1 }) => index);
    for (let view = 0; view < 10; view++) {
      count(totals['good kits passed'], checker.check(kit.inspect(0)).pass);
      const { objects, parts, extra } = kit.inspect(1 + (view % 2));
      const check = checker.check({ objects });
      count(totals['faulty kits failed'], !check.pass);
      for (const [role, part] of partOf.entries()) {
        const { status, index } = parts[part];
        const isRight = check.roles[role].status === status && check.roles[role].index === index;
        count(totals.statuses, isRight);
        if (status !== 'ok') count(totals['statuses of faulty parts'], isRight);
      }
      count(totals['lists of extras'], isDeepStrictEqual(check.extra, extra));
      count(totals['passed after the corrections'], passesWhenCorrected(checker, objects));
    }
  }
  return totals;
}

/** The status that the one changed object of a real case should get; for `missing`, the removed ones. */
const statusOfKind: Partial<Record<string, RoleStatus>> = {
  displaced: 'misplaced',
  turned: 'turned',
  missing: 'missing',
};

function hasRightStatuses({ kind, objects, expect }: SceneCase, { roles }: Check): boolean {
  const faults = roles.filter(({ status }) => status !== 'ok');
  if (faults.some(({ status }) => status !== statusOfKind[kind])) return false;
  const [members] = expect.instances;
  if (kind !== 'missing')
    return isDeepStrictEqual(
      faults.map(({ index }) => index),
      [...objects.keys()].filter((index) => !members.includes(index)),
    );
  return (
    expect.removed?.every(({ type, id }) =>
      faults.some((role) => role.type === type && role.id === id),
    ) === true && roles.length - faults.length === members.length
  );
}

export async function learnReal(folder: string, name: string): Promise<SceneModel> {
  const scenewise = createSceneTools();
  return scenewise.learn(
    await scenewise.readRecording(await openFile(join(folder, `${name}.sqlite`))),
  );
}

/** Checks the cases of the authors' recordings in which objects were displaced, turned or removed. */
export async function scoreRealChecks(
  folder: string,
  names = recordingNames,
): Promise<Record<string, Tally>> {
  const totals = tallies('displaced', 'turned', 'missing', 'passed after the corrections');
  const scenewise = createSceneTools();
  for (const name of names) {
    const model = await learnReal(folder, name);
    const checkers = new Map(
      model.scenes.map(({ name: scene }) => [scene, scenewise.checker(model, { scene })]),
    );
    for (const sceneCase of readCases(folder, name).filter(({ kind }) => statusOfKind[kind])) {
      const checker = checkers.get(sceneCase.expect.scene) as Checker;
      const check = checker.check(sceneCase);
      // A step that never showed an object lacks it too.
      const roles = check.roles.filter(
        ({ status }) => status !== 'missing' || sceneCase.kind === 'missing',
      );
      count(totals[sceneCase.kind as 'missing'], hasRightStatuses(sceneCase, { ...check, roles }));
      count(
        totals['passed after the corrections'],
        passesWhenCorrected(checker, sceneCase.objects),
      );
    }
  }
  return totals;
}
