import { describeLabel, describeValue } from '@scenewise/sdk';
import type { Recognition, Recognizer, SceneInstance, SceneModel } from '@scenewise/sdk';
import type { Piece } from '../../documents/scenes.js';
import { elevationOf } from './accumulator.js';
import type { Elevation } from './accumulator.js';
import type { TreeNode } from './tree.js';
import { ballotsOf, thinned } from './votes.js';
import type { Ballot } from './votes.js';

/** What is made of some objects, with one scene and one of its ISMs in focus. */
export interface Verdict {
  /** As the command gives it, for the objects that are in view. */
  recognition: Recognition;
  /** The best instance of the scene in focus. Each `index` points into all the pieces. */
  instance?: SceneInstance;
  /** Its joints, in words. */
  joints: string[];
  others: SceneInstance[];
  ballots: Ballot[];
  elevation: Elevation;
}

export function verdictOn(
  pieces: readonly Piece[],
  recognizer: Recognizer,
  scene: SceneModel['scenes'][number],
  ism: TreeNode,
): Verdict {
  const objects = pieces.filter(({ hidden }) => !hidden);
  const amongAll = (index: number): number => pieces.indexOf(objects[index]);
  // The first call lays a scene out, which a running robot does once. The second is timed.
  recognizer.recognize({ objects });
  const recognition = recognizer.recognize({ objects });
  const instance = recognition.scenes.find((found) => found.scene === scene.name);
  const ballots = ballotsOf(scene, ism, objects, instance);
  return {
    recognition,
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
    others: recognition.scenes.filter((found) => found !== instance),
    ballots: ballots.map(thinned),
    elevation: elevationOf(ballots, scene.tolerance.metres),
  };
}
