import { optionError } from '@scenewise/errors';
import type { Placement } from './order.js';

export interface MemoryOptions {
  /** How long a part of an assembly counts as in its place while it is not seen there. 5 by default. */
  hiddenSeconds?: number;
}

export const defaultHiddenSeconds = 5;

export function hiddenSecondsOf({ hiddenSeconds = defaultHiddenSeconds }: MemoryOptions): number {
  if (!(hiddenSeconds >= 0)) throw optionError('hiddenSeconds', hiddenSeconds, 'at least 0');
  return hiddenSeconds;
}

/** The parts of one assembly that a stream has shown in their places. Hands hide them far oftener than they take them out. */
export class StepMemory {
  /** By role: when it was last in its place. */
  readonly #seen: (number | undefined)[] = [];

  constructor(readonly hiddenSeconds: number) {}

  /** The placements, with those parts `in` that were so a short while ago. */
  recall(placements: readonly Placement[], time: number): Placement[] {
    return placements.map((placement, role) => {
      if (placement === 'in') this.#seen[role] = time;
      const since = time - (this.#seen[role] ?? -Infinity);
      return since >= 0 && since <= this.hiddenSeconds ? 'in' : placement;
    });
  }
}
