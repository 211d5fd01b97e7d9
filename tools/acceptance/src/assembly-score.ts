import { compose, distance, toDegrees } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { createSceneTools } from '@scenewise/sdk';
import type { AssemblyStep, Check } from '@scenewise/sdk';
import { Random, stagedAssembly } from '@scenewise/simulator';
import type { RunOptions, RunStep, StagedAssembly } from '@scenewise/simulator';

/** Counts over the fresh runs of several assemblies. */
export interface AssemblyScore {
  stages: number;
  /** The stages at whose end the steps done and the next ones, with their targets, are all right. */
  right: Record<'live' | 'looks' | 'look', number>;
  /** The moments at which the hand hides parts that are done, and those that the stream gets right. */
  covered: { moments: number; right: number };
  /** Every moment of a run is checked, alone and as part of the stream. */
  unfinished: { checked: number; passed: number };
  finished: { checked: number; passed: number };
  /** The tracker's events: one for each step, in order, is right. */
  events: { steps: number; right: number; wrong: number };
}

/** The last looks of a stage that are checked as one item. */
const itemLooks = 5;

/**
 * Teaches an assembly of 5 to 20 steps for each seed from three runs, and follows a fresh one. The truth
 * is the order that the three runs had in common, since no more can be known of it.
 */
export function scoreAssemblies(seeds: readonly number[], options: RunOptions): AssemblyScore {
  const score: AssemblyScore = {
    stages: 0,
    right: { live: 0, looks: 0, look: 0 },
    covered: { moments: 0, right: 0 },
    unfinished: { checked: 0, passed: 0 },
    finished: { checked: 0, passed: 0 },
    events: { steps: 0, right: 0, wrong: 0 },
  };
  for (const seed of seeds) {
    const random = new Random(seed);
    const staged = stagedAssembly(random, 5 + (seed % 16));
    const { metres, radians } = staged.tolerance;
    const scenewise = createSceneTools({
      tolerance: { metres, degrees: toDegrees(radians) },
      scenes: { assembly: { assembly: true } },
    });
    const orders = [0, 1, 2].map(() => staged.order());
    const model = scenewise.learn(orders.map((order) => staged.run(order, options)));
    const nextAfter = (done: readonly number[]): number[] =>
      orders[0].filter(
        (part) =>
          !done.includes(part) &&
          orders[0].every(
            (other) =>
              done.includes(other) || orders.some((own) => own.indexOf(other) >= own.indexOf(part)),
          ),
      );
    const order: number[] = [];
    while (order.length < orders[0].length) order.push(random.pick(nextAfter(order)));

    const [checker, tracker] = [scenewise.checker(model), scenewise.tracker(model)];
    const [live, run] = [checker.live(), staged.run(order, options)];
    const told: number[] = [];
    for (const [at, step] of run.entries()) {
      const checks = { live: live.add(step), look: checker.check(step) };
      const { events, objects } = tracker.update(step);
      for (const event of events) {
        if (event.kind !== 'step') continue;
        const { role, state } = event.step;
        const member = event.members.find((one) => one.role === role);
        told.push(
          state === 'done' && member ? partAt(staged, step, { target: objects[member.index] }) : -1,
        );
      }
      const isFinished = step.placed.length === order.length;
      if (!isFinished) {
        score.unfinished.checked += 2;
        score.unfinished.passed += Number(checks.live.pass) + Number(checks.look.pass);
      }
      const isRight = ({ assembly }: Check): boolean => {
        const partsOf = (steps: readonly AssemblyStep[] = []): number[] =>
          steps.map((one) => partAt(staged, step, one));
        return (
          isSame(partsOf(assembly?.done), step.placed) &&
          isSame(partsOf(assembly?.next), nextAfter(step.placed)) &&
          assembly?.early.length === 0
        );
      };
      if (step.isCovered) {
        score.covered.moments++;
        score.covered.right += Number(isRight(checks.live));
      }
      if (!step.endsStage) continue;
      const looks = checker.check(run.slice(at + 1 - itemLooks, at + 1));
      const tally = isFinished ? score.finished : score.unfinished;
      tally.checked++;
      tally.passed += Number(looks.pass);
      score.stages++;
      for (const [way, check] of Object.entries({ ...checks, looks }))
        score.right[way as keyof AssemblyScore['right']] += Number(isRight(check));
    }
    const right = order.filter((part, at) => told.filter((one) => one >= 0)[at] === part).length;
    score.events.steps += order.length;
    score.events.right += right;
    score.events.wrong += told.length - right;
  }
  return score;
}

const isSame = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && b.every((one) => a.includes(one));

/** The part whose true place a target is nearest to, if it is within half of the least spacing. Otherwise -1. */
function partAt(
  { goal }: StagedAssembly,
  step: RunStep,
  { target }: { target?: Pick<Pose, 'position'> },
): number {
  return goal.findIndex(
    (part) =>
      target && distance(compose(step.worldFromGoal, part).position, target.position) < 0.02,
  );
}
