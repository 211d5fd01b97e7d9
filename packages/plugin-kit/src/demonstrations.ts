import { compose, rotate, toRadians } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import type { DemonstrationContext, Trajectory } from '@scenewise/plugin-api';
import {
  breakfastScript,
  demonstrate,
  door,
  placed,
  Random,
  randomMechanism,
  standing,
  trayScript,
  workplaceScript,
} from '@scenewise/simulator';
import type { Script, StagedStep } from '@scenewise/simulator';

/** A generated demonstration: as a recording to learn from, and as a heuristic sees it. */
export interface Demonstration {
  recording: StagedStep[];
  trajectories: Trajectory[];
  context: DemonstrationContext;
}

function fromRecording(recording: StagedStep[], starts = [0]): Demonstration {
  const labels = new Map(
    recording.flatMap(({ objects }) =>
      objects.map(({ type, id, size, attributes }) => [
        `${type}#${id}`,
        { type, id, ...(size && { size }), ...(attributes && { attributes }) },
      ]),
    ),
  );
  const trajectories = Array.from(labels.values(), (label) => ({
    ...label,
    poses: recording.map(({ objects }) => {
      const object = objects.find((seen) => seen.type === label.type && seen.id === label.id);
      return object && { position: object.position, orientation: object.orientation };
    }),
  }));
  const tolerance = { metres: 0.0866, radians: toRadians(30) };
  return {
    recording,
    trajectories,
    context: { times: recording.map(({ time = 0 }) => time), up: [0, 0, 1], starts, tolerance },
  };
}

function play(scene: string, script: Script, steps: number): StagedStep[] {
  return demonstrate(scene, script, steps, new Random(1));
}

function hiding(
  recording: StagedStep[],
  hidden: (step: number, object: number) => boolean,
): StagedStep[] {
  return recording.map((step, t) => ({
    ...step,
    objects: step.objects.filter((_, object) => !hidden(t, object)),
  }));
}

const breakfast = (steps: number): StagedStep[] => play('breakfast', breakfastScript, steps);

/** The demonstration, with more said of each trajectory. */
function describing(
  { trajectories, ...rest }: Demonstration,
  traitsOf: (at: number) => Partial<Trajectory>,
): Demonstration {
  return { ...rest, trajectories: trajectories.map((one, at) => ({ ...one, ...traitsOf(at) })) };
}

const laden = (): Demonstration => fromRecording(play('tray', trayScript, 30));
const upright: Vec3 = [0, 0, 1];

/** Each call makes its demonstration anew, the same every time. */
export const demonstrations = {
  /** `Cup` and `Plate` slide together past a box of `Smacks`. */
  breakfast: () => fromRecording(breakfast(60)),
  /** Two of type `Screen` rise together; a `Mouse` roams to the right of a `Keyboard`. */
  workplace: () => fromRecording(play('workplace', workplaceScript, 60)),
  /** A `Door` swings through 120 degrees in its `Frame`. */
  door: () => fromRecording(play('door', (progress) => door(120 * progress), 60)),
  /** A `part` slides in a `base`, with noise and outliers. */
  slider: () => fromRecording(randomMechanism(new Random(1), 'prismatic').recording),
  /** A `part` moves freely about a `base`. */
  free: () => fromRecording(randomMechanism(new Random(1), 'free').recording),
  /** Breakfast, with each object unseen at every fourth step, the first and last included. */
  gaps: () => fromRecording(hiding(breakfast(41), (step, object) => (step + object) % 4 === 0)),
  /** Breakfast, with a plate and a cup that are never seen together. */
  neverTogether: () =>
    fromRecording(hiding(breakfast(20), (step, object) => object === 1 + (step % 2))),
  oneStep: () => fromRecording(breakfast(1)),
  twoSteps: () => fromRecording(breakfast(2)),
  /** Breakfast shown twice, so that the clock starts again. */
  twoTakes: () => fromRecording([...breakfast(15), ...breakfast(15)], [0, 15]),
  /** A `Lid` and a `Pot` at exactly one pose, which never changes. */
  coincident: () => {
    const script: Script = () => [
      placed('Lid', standing(0.3, 0.1)),
      placed('Pot', standing(0.3, 0.1)),
    ];
    return fromRecording(demonstrate('pot', script, 10, new Random(1), { metres: 0, radians: 0 }));
  },
  /** A `Cup` slides over a `Tray`, and a `Sweet` rolls in a `Tin` on it. All have sizes and attributes. */
  tray: laden,
  /** The same, with a round tray and cup, and a tin and a sweet that look alike when turned. */
  symmetric: () =>
    describing(laden(), (at) => ({
      symmetry:
        at < 2
          ? { axis: upright, fold: 'continuous' }
          : { axis: upright, fold: at, flips: [[1, 0, 0, 0]] },
    })),
  /** The same, with only the positions of all but the tin. Their poses borrow an orientation. */
  positionsOnly: () => describing(laden(), (at) => (at === 2 ? {} : { unoriented: true })),
  /** The workplace after its screens were merged, with sizes, attributes and a symmetry. */
  cluster: () => {
    const { trajectories, ...rest } = fromRecording(play('workplace', workplaceScript, 30));
    const [left, right, keyboard, mouse] = trajectories;
    const described: Trajectory[] = [
      { ...left, members: [left, right] },
      { ...keyboard, size: [0.45, 0.15, 0.03], attributes: { colour: 'black' } },
      { ...mouse, symmetry: { axis: [0, 0, 1], fold: 2 } },
    ];
    return { ...rest, trajectories: described };
  },
} satisfies Record<string, () => Demonstration>;

/** What a heuristic sees of a demonstration. */
export type View = Omit<Demonstration, 'recording'>;

/** The same motion, recorded in another world frame. */
export function inOtherWorld({ trajectories, context }: View, otherFromWorld: Pose): View {
  const move = (trajectory: Trajectory): Trajectory => ({
    ...trajectory,
    poses: trajectory.poses.map((pose) => pose && compose(otherFromWorld, pose)),
    ...(trajectory.members && { members: trajectory.members.map(move) }),
  });
  return {
    trajectories: trajectories.map(move),
    context: { ...context, up: rotate(otherFromWorld.orientation, context.up) },
  };
}
