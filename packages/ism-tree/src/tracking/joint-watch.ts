import { unflatten } from '@scenewise/geometry';
import { checkObjects, labelsAgree } from '@scenewise/ism';
import type { InputObject } from '@scenewise/ism';
import type { ObjectLabel, ObservedObject } from '@scenewise/plugin-api';
import { Centres } from '../conditions/centres.js';
import { gaugesOf } from '../conditions/joint-gauge.js';
import type { JointGauge, JointState } from '../conditions/joint-gauge.js';
import type { Scene } from '../model/model.js';
import { limitsOf } from '../model/tolerances.js';
import type { Member } from '../search/instance.js';

/** A joint has left its bound, or is within it again. The label is that of the part whose rule it is. */
export interface JointChange extends JointState, ObjectLabel {
  holds: boolean;
}

/** What an update shows of an instance. */
export interface JointEvidence {
  /** Those that recognition gave. */
  joints: readonly JointState[];
  /** Its latest members, as far as they are still detected. Their indices point into `objects`. */
  members: readonly Pick<Member, 'role' | 'unit' | 'index'>[];
  objects: readonly ObservedObject[];
}

const keyOf = ({ unit, roles }: Pick<JointState, 'unit' | 'roles'>): string =>
  [unit, ...roles].join();

/** Tells when a joint of one instance has crossed its bound, and stayed there. */
export class JointWatch {
  readonly #gauges: readonly JointGauge[];
  /** By joint: what was announced, and since when it has been otherwise. Each is taken to hold at first. */
  readonly #states = new Map<string, { holds: boolean; since: number | undefined }>();
  /** Whether the last update read a joint. The watch is then worth keeping, even if the scene is lost. */
  isReading = false;

  /** Undefined if the scene bounds no joint. */
  static of(scene: Scene, settleSeconds: number): JointWatch | undefined {
    return scene.roles.some(({ requires }) => requires?.joint)
      ? new JointWatch(scene, settleSeconds)
      : undefined;
  }

  private constructor(
    readonly scene: Scene,
    readonly settleSeconds: number,
  ) {
    this.#gauges = gaugesOf(scene).filter(({ bounds }) => bounds.length > 0);
  }

  update(evidence: JointEvidence, time: number): JointChange[] {
    const joints = [...evidence.joints, ...this.#beyondRange(evidence)];
    this.isReading = joints.length > 0;
    return joints.flatMap((joint) => {
      const { roles, value, bound } = joint;
      if (!bound) return [];
      const state = this.#states.get(keyOf(joint)) ?? { holds: true, since: undefined };
      this.#states.set(keyOf(joint), state);
      const holds = value >= bound[0] && value <= bound[1];
      state.since = holds === state.holds ? undefined : (state.since ?? time);
      if (state.since === undefined || time - state.since < this.settleSeconds - 1e-9) return [];
      this.#states.set(keyOf(joint), { holds, since: undefined });
      const { type, id } =
        this.scene.roles[roles.find((end) => this.scene.roles[end].requires?.joint) ?? roles[1]];
      return { ...joint, type, id, holds };
    });
  }

  /** A part that moves beyond its taught range is no member any more, but it still lies on its joint's path. */
  #beyondRange({ joints, members, objects }: JointEvidence): JointState[] {
    const given = new Set(joints.map(keyOf));
    const unread = [...new Set(members.map(({ unit }) => unit))].flatMap((unit) =>
      this.#gauges.flatMap((gauge) =>
        given.has(keyOf({ unit, roles: gauge.joint.roles })) ? [] : { unit, gauge },
      ),
    );
    if (unread.length === 0) return [];
    const { roles, tolerance } = this.scene;
    const checked = checkObjects(objects);
    const inputs = Centres.of(this.scene)?.of(checked) ?? checked;
    const spare = inputs.filter(({ index }) => !members.some((one) => one.index === index));
    return unread.flatMap(({ unit, gauge }) => {
      const ends = gauge.ends.map((end) =>
        members.find((one) => one.role === end && one.unit === unit),
      );
      if (!ends.some(Boolean)) return [];
      const [froms, tos] = ends.map((member, at): InputObject[] =>
        member
          ? inputs.filter(({ index }) => index === member.index)
          : spare.filter((object) => labelsAgree(roles[gauge.ends[at]], object)),
      );
      const limits = limitsOf(roles[gauge.ends[1]], tolerance);
      const value = froms
        .filter(({ oriented }) => oriented)
        .flatMap((from) => tos.map((to) => gauge.readOnPath(unflatten(from.pose), to, limits)))
        .find((one) => one !== undefined);
      return value === undefined ? [] : { ...gauge.stateAt(value), ...(unit && { unit }) };
    });
  }
}
