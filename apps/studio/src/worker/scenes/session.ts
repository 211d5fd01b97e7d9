import { describeLabel, describeValue, formatSceneModel } from '@scenewise/sdk';
import type { ExtensionSummary, ReadOptions, Recognizer, Recording } from '@scenewise/sdk';
import type { ObservedObject, SceneInstance, SceneModel, Scenewise, Vec3 } from '@scenewise/sdk';
import { inputsOf } from '../files.js';
import type { Source } from '../files.js';
import { elevationOf } from './accumulator.js';
import type { Elevation } from './accumulator.js';
import { shownObjects, trajectoriesOf } from './demonstration.js';
import type { ShownObject } from './demonstration.js';
import { exampleNames, exampleRecording } from './examples.js';
import { treeOf } from './tree.js';
import type { TreeNode } from './tree.js';
import { ballotsOf, thinned } from './votes.js';
import type { Ballot } from './votes.js';

export interface LearntScene {
  name: string;
  /** The roles' labels. */
  roles: string[];
  tree: TreeNode;
}

export interface Learnt {
  scenes: LearntScene[];
  heuristics: string[];
  milliseconds: number;
  warnings: string[];
}

export interface Demonstration {
  steps: number;
  /** The middle one of the steps with the most objects. */
  fullest: number;
  trajectories: Float32Array;
}

/** What the recogniser makes of some objects, with one scene and one of its ISMs in focus. */
export interface Verdict {
  /** The best instance of the scene in focus. */
  instance?: SceneInstance;
  /** Its joints, in words. */
  joints: string[];
  others: SceneInstance[];
  ballots: Ballot[];
  elevation: Elevation;
  incomplete: boolean;
  milliseconds: number;
}

/** One recording, and the model that was last learnt from it. */
export class SceneSession {
  readonly #scenewise: Scenewise;
  readonly #up: Vec3;
  #recording: Recording = [];
  #steps: (readonly ObservedObject[])[] = [];
  #learnt?: { model: SceneModel; recognizer: Recognizer };

  constructor(scenewise: Scenewise, up: Vec3 = [0, 0, 1]) {
    this.#scenewise = scenewise;
    this.#up = up;
  }

  catalogue(): { examples: string[]; heuristics: ExtensionSummary[] } {
    const heuristics = this.#scenewise.extensions().filter(({ point }) => point === 'heuristics');
    return { examples: exampleNames, heuristics };
  }

  /** Opens an example by name, or files as one recording. Returns the readers' warnings. */
  async open(source: Source, options: ReadOptions): Promise<string[]> {
    const warnings: string[] = [];
    const onWarning = (message: string): void => void warnings.push(message);
    const parts = await Promise.all(
      typeof source === 'string'
        ? [Promise.resolve(exampleRecording(source))]
        : inputsOf(source).map((file) =>
            this.#scenewise.readRecording(file, { ...options, onWarning }),
          ),
    );
    this.#recording = parts.flat();
    return warnings;
  }

  /** Without `heuristics`, the configured ones. */
  learn(heuristics: string[] | undefined, star: boolean): Learnt {
    const warnings: string[] = [];
    const onWarning = (message: string): void => void warnings.push(message);
    const started = performance.now();
    const model = this.#scenewise.learn(this.#recording, { heuristics, star, onWarning });
    const milliseconds = performance.now() - started;
    this.#learnt = { model, recognizer: this.#scenewise.recognizer(model, { predict: true }) };
    return {
      scenes: this.#scenewise.inspect(model).map((outline) => ({
        name: outline.name,
        roles: outline.roles.map(describeLabel),
        tree: treeOf(outline),
      })),
      heuristics: model.learntWith.heuristics.map(({ name }) => name),
      milliseconds,
      warnings,
    };
  }

  /** Chooses the scene whose steps `objectsAt` gives. */
  show(scene: string): Demonstration {
    const steps = this.#recording
      .filter((step) => step.scene === scene)
      .map((step) => step.objects);
    this.#steps = steps;
    const most = steps.reduce((count, { length }) => Math.max(count, length), 0);
    const full = [...steps.keys()].filter((step) => steps[step].length === most);
    return {
      steps: steps.length,
      fullest: full[full.length >> 1],
      trajectories: trajectoriesOf(steps, this.#up),
    };
  }

  objectsAt(step: number): ShownObject[] {
    return shownObjects(this.#steps[step], this.#up);
  }

  recognize(name: string, ism: TreeNode, objects: ShownObject[]): Verdict | undefined {
    const scene = this.#learnt?.model.scenes.find((other) => other.name === name);
    if (!this.#learnt || !scene) return undefined;
    // The first call lays a scene out, which a running robot does once. The second is timed.
    this.#learnt.recognizer.recognize({ objects });
    const { scenes, incomplete, milliseconds } = this.#learnt.recognizer.recognize({ objects });
    const instance = scenes.find((found) => found.scene === name);
    const ballots = ballotsOf(scene, ism, objects, instance);
    return {
      instance,
      joints: (instance?.joints ?? [])
        .filter(({ kind }) => kind !== 'rigid')
        .map(
          ({ roles, kind, value }) =>
            `${describeLabel(scene.roles[roles[1]])}: ${kind}, at ${describeValue(kind, value)}`,
        ),
      others: scenes.filter((found) => found !== instance),
      ballots: ballots.map(thinned),
      elevation: elevationOf(ballots, scene.tolerance.metres),
      incomplete,
      milliseconds,
    };
  }

  modelText(): string | undefined {
    return this.#learnt && formatSceneModel(this.#learnt.model);
  }
}
