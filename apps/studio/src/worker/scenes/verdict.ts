import { conjugate } from '@scenewise/geometry';
import { describeValue, describeVerdict } from '@scenewise/formats';
import { describeLabel } from '@scenewise/plugin-api';
import type { Check, Checker, Quat, Recognition, Recognizer, RoleCheck } from '@scenewise/sdk';
import type { Observation, Progress, SceneInstance, SceneModel, View } from '@scenewise/sdk';
import type { Piece } from '../../documents/scenes.js';
import { elevationOf } from './accumulator.js';
import type { Elevation } from './accumulator.js';
import { turned } from './demonstration.js';
import { relationsOf } from './relations.js';
import type { Relations } from './relations.js';
import { ismIn } from './tree.js';
import type { TreeNode } from './tree.js';
import { ballotsOf, thinned } from './votes.js';
import type { Ballot } from './votes.js';

export interface ShownRole extends RoleCheck {
  /** For a step of an assembly, unless it was done in its turn. */
  order?: 'next' | 'later' | 'early';
}

/** What is made of some objects, with one scene and one of its ISMs in focus. */
export interface Verdict {
  /** As the commands give them, for the objects that are in view. */
  recognition: Recognition;
  check: Check;
  /** Its verdict, in words. */
  outcome: string;
  advice: string[];
  /** The verdict on each look at the item by itself, if there are several, and which of them is shown. */
  looks: Check['verdict'][];
  look: number;
  /** Whether the picture has the shown look's own check, because the item's refers to another look. */
  isLookAlone: boolean;
  /** The check of every instance for the picture: poses are in its frame, and indices point into all the pieces. */
  roles: ShownRole[];
  extra: number[];
  view?: View;
  relations: Relations;
  /** The best instance of the scene in focus. Each `index` points into all the pieces. */
  instance?: SceneInstance;
  /** That of the instance's variant. */
  tree: TreeNode;
  /** Its joints, in words. */
  joints: string[];
  others: SceneInstance[];
  ballots: Ballot[];
  elevation: Elevation;
}

/** One scene of a model, ready to be recognised and checked. */
export interface Judges {
  scene: SceneModel['scenes'][number];
  /** By variant. */
  trees: TreeNode[];
  recognizer: Recognizer;
  checker: Checker;
  /** The verdicts on single looks. Moving an object changes only one of them. */
  lookVerdicts: WeakMap<Observation, Check['verdict']>;
}

/** One look at an item, as the user has changed it. */
export interface Shown {
  pieces: readonly Piece[];
  /** All looks at the item, as they were read. */
  looks: readonly Observation[];
  look: number;
  /** From the frame of the user's files to that of the picture. */
  levelling: Quat;
}

function verdictOnLook(look: Observation, { checker, lookVerdicts }: Judges): Check['verdict'] {
  const verdict = lookVerdicts.get(look) ?? checker.check(look).verdict;
  lookVerdicts.set(look, verdict);
  return verdict;
}

function orderOf(
  role: number,
  { done, next, early }: Progress,
  scene: Judges['scene'],
): ShownRole['order'] {
  const isAmong = (steps: readonly { role: number }[] = []): boolean =>
    steps.some((step) => step.role === role);
  if (isAmong(early)) return 'early';
  if (isAmong(next)) return 'next';
  return isAmong(scene.assembly?.steps) && !isAmong(done) ? 'later' : undefined;
}

export function verdictOn(shown: Shown, judges: Judges, ism: string | undefined): Verdict {
  const [{ scene, recognizer, checker }, { pieces, look, levelling }] = [judges, shown];
  const objects = pieces.filter(({ hidden }) => !hidden);
  const amongAll = (index: number): number => pieces.indexOf(objects[index]);
  const drawn = recognizer.recognize({ objects }).scenes;
  const instance = drawn.find((found) => found.scene === scene.name);
  // Answers are in the user's frame. They come second, so their time leaves out laying the scene out.
  const { view, ...read } = shown.looks[look];
  const moved = objects.map((object) => turned(object, conjugate(levelling)));
  const observation = { ...read, view, objects: moved };
  const looks = shown.looks.with(look, observation);
  const [recognition, check] = [recognizer.recognize(observation), checker.check(looks)];
  const isLookAlone = (check.instances ?? [check]).some((one) => (one.look ?? look) !== look);
  const pictured = isLookAlone ? checker.check(observation) : check;
  const instances = pictured.instances ?? [pictured];
  const inPicture = ({ index, target, measured, ...role }: RoleCheck): RoleCheck => ({
    ...role,
    index: index === undefined ? undefined : amongAll(index),
    target: target && turned(target, levelling),
    measured: measured && turned(measured, levelling),
  });
  // An answer's role numbers are those of its variant.
  const [layout, checked] = [instance, pictured].map(
    (answer) => [scene, ...(scene.variants ?? [])][answer?.variant ?? 0],
  );
  const tree = judges.trees[instance?.variant ?? 0];
  const ballots = ballotsOf(layout, ismIn(tree, ism) ?? tree, objects, instance);
  return {
    recognition,
    check,
    outcome: describeVerdict(check.verdict),
    advice: checker.advise(check, looks),
    looks: looks.length > 1 ? looks.map((one) => verdictOnLook(one, judges)) : [],
    look,
    isLookAlone,
    roles: instances.flatMap(({ roles, assembly }) =>
      roles.map((one) => ({
        ...inPicture(one),
        order: assembly && orderOf(one.role, assembly, checked),
      })),
    ),
    extra: instances.flatMap(({ extra }) => extra.map(amongAll)),
    view: view && { ...view, pose: turned(view.pose, levelling) },
    relations: relationsOf(checked, pictured.roles.map(inPicture), pieces),
    instance: instance && {
      ...instance,
      members: instance.members.map((member) => ({ ...member, index: amongAll(member.index) })),
    },
    tree,
    joints: (instance?.joints ?? [])
      .filter(({ kind }) => kind !== 'rigid')
      .map(
        ({ roles, kind, value }) =>
          `${describeLabel(layout.roles[roles[1]])}: ${kind}, at ${describeValue(kind, value)}`,
      ),
    others: drawn.filter((found) => found !== instance),
    ballots: ballots.map(thinned),
    elevation: elevationOf(ballots, scene.tolerance.metres),
  };
}
