import type { Sighted } from '../checking/looks.js';
import type { InstanceCheck, Progress } from '../checking/verdict.js';
import type { ScenePlan } from '../judge/scene-plan.js';
import { withProgress } from './progress.js';
import { hiddenSecondsOf, StepMemory } from './step-memory.js';
import type { MemoryOptions } from './step-memory.js';

/** A part that so many of the latest looks show in its place has arrived, whatever the earlier ones say. */
const [arrivedLooks, latestLooks] = [2, 4];

/** The progress of the assemblies in one stream, which outlasts the moments when a hand hides them. */
export class LiveProgress {
  readonly #hiddenSeconds: number;
  /** By the latest look at an assembly. */
  readonly #memories = new WeakMap<Sighted, StepMemory>();
  #last: { assembly: Progress | undefined; time: number } | undefined;

  constructor(
    readonly plan: ScenePlan,
    options: MemoryOptions,
  ) {
    this.#hiddenSeconds = hiddenSecondsOf(options);
  }

  /** If a look shows nothing of the assembly: its progress when it was last seen, a short while ago. */
  whileHidden(
    [[{ reading }]]: readonly (readonly Sighted[])[],
    time: number,
  ): Progress | undefined {
    const since = time - (this.#last?.time ?? -Infinity);
    return reading.members.length === 0 && since >= 0 && since <= this.#hiddenSeconds
      ? this.#last?.assembly
      : undefined;
  }

  /** The check of a track, with what the stream has shown of that assembly `before`. */
  of(
    check: InstanceCheck,
    track: readonly Sighted[],
    before: Sighted | undefined,
    time: number,
  ): InstanceCheck {
    const memory = this.#memories.get(before ?? track[0]) ?? new StepMemory(this.#hiddenSeconds);
    this.#memories.set(track[track.length - 1], memory);
    const latest = track.slice(-latestLooks);
    // Findings know nothing of a wrong size or attribute.
    const hasArrived = (role: number): boolean =>
      !this.plan.scene.roles[role].requires &&
      latest.filter(({ reading }) => reading.findings[role].status === 'ok').length >= arrivedLooks;
    const known = withProgress(this.plan, check, (placements) =>
      memory.recall(
        placements.map((placement, role) => (hasArrived(role) ? 'in' : placement)),
        time,
      ),
    );
    this.#last = { assembly: known.assembly, time };
    return known;
  }
}
