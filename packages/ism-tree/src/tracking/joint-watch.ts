import type { ObjectLabel } from '@scenewise/plugin-api';
import type { JointState } from '../conditions/joint-gauge.js';
import type { Scene } from '../model/model.js';

/** A joint has left its bound, or is within it again. The label is that of the part whose rule it is. */
export interface JointChange extends JointState, ObjectLabel {
  holds: boolean;
}

/** Tells when a joint of one instance has crossed its bound, and stayed there. */
export class JointWatch {
  /** By joint: what was announced, and since when it has been otherwise. Each is taken to hold at first. */
  readonly #states = new Map<string, { holds: boolean; since: number | undefined }>();

  constructor(
    readonly scene: Scene,
    readonly settleSeconds: number,
  ) {}

  update(joints: readonly JointState[], time: number): JointChange[] {
    return joints.flatMap((joint) => {
      const { roles, unit, value, bound } = joint;
      if (!bound) return [];
      const key = [unit, ...roles].join();
      const state = this.#states.get(key) ?? { holds: true, since: undefined };
      this.#states.set(key, state);
      const holds = value >= bound[0] && value <= bound[1];
      state.since = holds === state.holds ? undefined : (state.since ?? time);
      if (state.since === undefined || time - state.since < this.settleSeconds - 1e-9) return [];
      this.#states.set(key, { holds, since: undefined });
      const { type, id } =
        this.scene.roles[roles.find((end) => this.scene.roles[end].requires?.joint) ?? roles[1]];
      return { ...joint, type, id, holds };
    });
  }
}
