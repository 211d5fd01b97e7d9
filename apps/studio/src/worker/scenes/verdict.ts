import { conjugate } from '@scenewise/geometry';
import { describeValue, describeVerdict } from '@scenewise/formats';
import { describeLabel } from '@scenewise/plugin-api';
import type { Check, Checker, Quat, Recognition, Recognizer, RoleCheck } from '@scenewise/sdk';
import type { SceneInstance, SceneModel } from '@scenewise/sdk';
import type { Piece } from '../../documents/scenes.js';
import { elevationOf } from './accumulator.js';
import type { Elevation } from './accumulator.js';
import { turned } from './demonstration.js';
import { relationsOf } from './relations.js';
import type { Relations } from './relations.js';
import type { TreeNode } from './tree.js';
import { ballotsOf, thinned } from './votes.js';
import type { Ballot } from './votes.js';

/** What is made of some objects, with one scene and one of its ISMs in focus. */
export interface Verdict {
  /** As the commands give them, for the objects that are in view. */
  recognition: Recognition;
  check: Check;
  /** Its verdict, in words. */
  outcome: string;
  advice: string[];
  /** The check for the picture: targets are in its frame, and indices point into all the pieces. */
  roles: RoleCheck[];
  extra: number[];
  relations: Relations;
  /** The best instance of the scene in focus. Each `index` points into all the pieces. */
  instance?: SceneInstance;
  /** Its joints, in words. */
  joints: string[];
  others: SceneInstance[];
  ballots: Ballot[];
  elevation: Elevation;
}

/** One scene of a model, ready to be recognised and checked. */
export interface Judges {
  scene: SceneModel['scenes'][number];
  recognizer: Recognizer;
  checker: Checker;
  /** From the frame of the user's files to that of the picture. */
  levelling: Quat;
}

export function verdictOn(pieces: readonly Piece[], judges: Judges, ism: TreeNode): Verdict {
  const { scene, recognizer, checker, levelling } = judges;
  const objects = pieces.filter(({ hidden }) => !hidden);
  const amongAll = (index: number): number => pieces.indexOf(objects[index]);
  const drawn = recognizer.recognize({ objects }).scenes;
  const instance = drawn.find((found) => found.scene === scene.name);
  // Answers are in the user's frame. They come second, so their time leaves out laying the scene out.
  const observation = { objects: objects.map((object) => turned(object, conjugate(levelling))) };
  const [recognition, check] = [recognizer.recognize(observation), checker.check(observation)];
  const roles = check.roles.map(({ index, target, ...role }) => ({
    ...role,
    index: index === undefined ? undefined : amongAll(index),
    target: target && turned(target, levelling),
  }));
  const ballots = ballotsOf(scene, ism, objects, instance);
  return {
    recognition,
    check,
    outcome: describeVerdict(check.verdict),
    advice: checker.advise(check, observation),
    roles,
    extra: check.extra.map(amongAll),
    relations: relationsOf(scene, roles, pieces),
    instance: instance && {
      ...instance,
      members: instance.members.map((member) => ({ ...member, index: amongAll(member.index) })),
    },
    joints: (instance?.joints ?? [])
      .filter(({ kind }) => kind !== 'rigid')
      .map(
        ({ roles, kind, value }) =>
          `${describeLabel(scene.roles[roles[1]])}: ${kind}, at ${describeValue(kind, value)}`,
      ),
    others: drawn.filter((found) => found !== instance),
    ballots: ballots.map(thinned),
    elevation: elevationOf(ballots, scene.tolerance.metres),
  };
}
