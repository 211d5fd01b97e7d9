import { foundationOf, stageOf } from '../assembly/order.js';
import type { Placement } from '../assembly/order.js';
import { StepMemory } from '../assembly/step-memory.js';
import type { NumberedRole } from '@scenewise/plugin-api';
import type { Scene } from '../model/model.js';
import { Needs } from '../model/needs.js';

/** A step of an assembly has been done, done before those in `before`, or undone. */
export interface StepChange extends NumberedRole {
  state: 'done' | 'early' | 'undone';
  before?: number[];
  /** The roles of all steps that are done now, and of those that may come next. */
  done: number[];
  next: number[];
}

/** Tells when a step of one assembly is done or undone. */
export class StepWatch {
  readonly #needs: Needs;
  readonly #foundation: readonly number[];
  readonly #memory: StepMemory;
  /** By role: since when it has been in its place without a break. */
  readonly #since: (number | undefined)[] = [];
  #done: readonly number[] = [];
  #isFounded = false;

  constructor(
    readonly scene: Scene,
    readonly settleSeconds: number,
    hiddenSeconds: number,
  ) {
    this.#needs = new Needs(scene);
    this.#foundation = foundationOf(scene);
    this.#memory = new StepMemory(hiddenSeconds);
  }

  /** Whether it remembers a step, and so is worth keeping while the assembly is hidden. */
  get isBegun(): boolean {
    return this.#done.length > 0;
  }

  /** `filled` are the roles whose parts are in their places now. */
  update(filled: ReadonlySet<number>, time: number): StepChange[] {
    const { scene } = this;
    // Parts that fit each other beside the base are no assembly yet.
    this.#isFounded ||= this.#foundation.some((role) => filled.has(role));
    if (!this.#isFounded) return [];
    const placements = scene.roles.map((_, role): Placement => {
      const since = (this.#since[role] = filled.has(role)
        ? (this.#since[role] ?? time)
        : undefined);
      const isSettled = since !== undefined && time - since >= this.settleSeconds - 1e-9;
      if (isSettled || (since !== undefined && this.#done.includes(role))) return 'in';
      const isSpare =
        this.#needs.isOptional(role) ||
        this.#needs.choiceOf(role).roles.some((other) => other !== role && filled.has(other));
      return isSpare ? 'spare' : 'out';
    });
    const { done, next, early } = stageOf(scene, this.#memory.recall(placements, time));
    const changeOf = (role: number, state: StepChange['state']): StepChange => {
      const [{ type, id }, before] = [scene.roles[role], early.get(role)];
      return {
        role,
        type,
        id,
        state: before ? 'early' : state,
        ...(before && { before }),
        done,
        next,
      };
    };
    const changes = [
      ...this.#done.filter((role) => !done.includes(role)).map((role) => changeOf(role, 'undone')),
      ...done.filter((role) => !this.#done.includes(role)).map((role) => changeOf(role, 'done')),
    ];
    this.#done = done;
    return changes;
  }
}
