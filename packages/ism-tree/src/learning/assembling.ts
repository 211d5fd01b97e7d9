import { defaultTolerance } from '@scenewise/ism';
import type { Fit } from '../assembly/arrival.js';
import { goalOf, runsOf } from '../assembly/goal.js';
import type { Demonstration } from '../cleaning/demonstration.js';
import type { Scene } from '../model/model.js';
import { limitsOf, toleranceAmong } from '../model/tolerances.js';
import { ambiguityFrom, withoutTrackerIds } from './observing.js';
import type { ObserveOptions } from './observing.js';
import { fittedMetres } from './scene-tolerance.js';

/** In given tolerances: how near a part is to its place once it has been put there, noise included. */
const reachShare = 2;
/** The end of a run, for fitting a tolerance. */
const lastSteps = 3;

/** Learns the goal as any still scene is learnt, from the parts that are in their places, and adds the order. */
export function learnAssembly(
  recorded: Demonstration,
  options: ObserveOptions,
  learnStill: (shown: Demonstration, options: ObserveOptions) => Scene,
  warn: (message: string) => void,
): Scene {
  const shown = withoutTrackerIds(recorded, undefined, options, warn);
  const given = options.toleranceOf?.(shown.scene);
  const steps = runsOf(shown).flatMap((run) => run.slice(-lastSteps).map((step) => [...step]));
  const usual = {
    metres:
      given?.metres ??
      fittedMetres({ ...shown, steps, times: steps.map(() => 0), starts: [...steps.keys()] }) /
        reachShare,
    radians: given?.radians ?? defaultTolerance.radians,
  };
  const reach = (type: string): number => {
    const { metres } = toleranceAmong([options.traitsOf?.(type) ?? {}], usual, 'widest');
    return reachShare * Math.max(metres, usual.metres);
  };
  const fitOf = (type: string): Fit => {
    const traits = options.traitsOf?.(type) ?? {};
    return { ...ambiguityFrom(traits), limits: limitsOf(traits, usual) };
  };
  const goal = goalOf(shown, { reach, fitOf, warn });
  const scene = learnStill(goal.shown, {
    ...options,
    traitsOf: (type) => ({ ...options.traitsOf?.(type), ignoreIds: false }),
    countOf: undefined,
    beliefs: 'equal',
  });
  // An alternative that no run took has no id. It is the same step as the part that was taken.
  const partOf = scene.roles.map((_, role) => {
    const alike = scene.choices?.find(({ roles }) => roles.includes(role))?.roles ?? [];
    return Number([role, ...alike].map((one) => scene.roles[one].id).find(Boolean));
  });
  return {
    ...scene,
    roles: scene.roles.map((role, at) => ({ ...role, id: role.id && goal.parts[partOf[at]].id })),
    assembly: goal.assemblyBy(partOf),
  };
}
