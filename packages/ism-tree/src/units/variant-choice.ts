import type { Observation } from '@scenewise/plugin-api';
import { verdictOf } from '../checking/verdict.js';
import type { Check, InstanceCheck } from '../checking/verdict.js';
import type { Scene } from '../model/model.js';
import { greatest } from '../statistics.js';

/** A variant that fails by so few faults is the one that was meant. */
const fewFaults = 2;

const heldIn = ({ roles }: InstanceCheck): number =>
  roles.filter(({ status, off }) => status === 'ok' || (status === 'unsure' && off)).length;

const faultsIn = ({ roles, extra }: InstanceCheck): number =>
  extra.length + roles.filter((role) => verdictOf(role) !== 'pass').length;

/** Tells which of a scene's variants an arrangement is meant to be. */
export class VariantChoice {
  readonly #sizes: readonly number[];
  readonly #types: ReadonlySet<string>;

  constructor(variants: readonly Scene[]) {
    this.#sizes = variants.map(({ roles }) => roles.length);
    this.#types = new Set(['', ...variants.flatMap(({ roles }) => roles.map(({ type }) => type))]);
  }

  /**
   * The check by the variant that holds most objects, and then has fewest faults. A large table that lacks
   * a fork is thus no small table with things beside it. The likeliest is asked first, and is mostly enough.
   */
  best(looks: readonly Observation[], checkBy: (variant: number) => Check): Check {
    const start = performance.now();
    const count = greatest(looks.map(({ objects }) => this.#partsAmong(objects)));
    const gapOf = (variant: number): number => Math.abs(this.#sizes[variant] - count);
    const rated = [];
    for (const variant of [...this.#sizes.keys()].sort((a, b) => gapOf(a) - gapOf(b))) {
      const check = checkBy(variant);
      const instances = check.instances ?? [check];
      const held = greatest(instances.map(heldIn));
      const faults = instances.reduce((sum, one) => sum + faultsIn(one), 0);
      rated.push({ check, variant, held, faults });
      if (check.incomplete) return { ...check, variant };
      if (
        faults <= fewFaults &&
        (held >= count || (check.verdict === 'fail' && faults > 0 && !check.instances))
      )
        return { ...check, variant, milliseconds: performance.now() - start };
    }
    const [{ check, variant }] = rated.sort((a, b) => b.held - a.held || a.faults - b.faults);
    return { ...check, variant, milliseconds: performance.now() - start };
  }

  /** The objects are not checked yet. The first variant's check refuses bad ones. */
  #partsAmong(objects: unknown): number {
    const list = Array.isArray(objects) ? (objects as ({ type?: string } | null)[]) : [];
    return list.filter((object) => this.#types.has(object?.type ?? '')).length;
  }
}
