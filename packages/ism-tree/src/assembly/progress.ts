import type { AssemblyStep, InstanceCheck, Progress, RoleCheck } from '../checking/verdict.js';
import type { ScenePlan } from '../judge/scene-plan.js';
import { stageOf } from './order.js';
import type { Placement } from './order.js';

/** A part that may be right is in its place. Whether it is within its tolerance is for the verdict. */
export function placementsOf(plan: ScenePlan, roles: readonly RoleCheck[]): Placement[] {
  return roles.map(({ role, status, doubt, off }) => {
    if (status === 'ok') return 'in';
    if (status === 'unseen') return 'unseen';
    if (status === 'skipped') return 'spare';
    if (status !== 'unsure' || !off) return 'out';
    const { metres, radians } = plan.limitsOf(role);
    const isNear = off.metres <= Math.max(...metres) && off.radians <= Math.max(...radians);
    return doubt === 'noise' || isNear ? 'in' : 'out';
  });
}

/** The check with its progress, if its scene is an assembly. `recall` may add what a stream has shown before. */
export function withProgress(
  plan: ScenePlan,
  check: InstanceCheck,
  recall = (placements: Placement[]): Placement[] => placements,
): InstanceCheck {
  const { scene } = plan;
  if (!scene.assembly) return check;
  const { done, next, early } = stageOf(scene, recall(placementsOf(plan, check.roles)));
  const stepOf = (role: number): AssemblyStep => {
    const { type, id, target } = check.roles[role];
    return target ? { role, type, id, target } : { role, type, id };
  };
  const assembly: Progress = {
    steps: scene.assembly.steps.length,
    done: done.map(stepOf),
    next: next.map(stepOf),
    early: Array.from(early, ([role, before]) => ({ ...stepOf(role), before })),
  };
  return { ...check, assembly };
}
