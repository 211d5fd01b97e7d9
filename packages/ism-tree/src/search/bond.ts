import { invertFlat, unflatten } from '@scenewise/geometry';
import type { FlatPose, Symmetry } from '@scenewise/geometry';
import { RegionTable, residualOf, VoteTable } from '@scenewise/ism';
import type { Budget, Gate, Measurement, Seat } from '@scenewise/ism';
import type { Region } from '@scenewise/plugin-api';
import { deviationOf } from '../groups/part.js';
import type { Scene, TreeEdge } from '../model.js';
import { limitsOf, shareOf, sizeOf } from '../tolerances.js';
import type { Limits } from '../tolerances.js';

/** A vote of a bond that holds. */
export interface Hold extends Pick<Seat, 'misfit' | 'residual'> {
  readonly vote: number;
}

interface Layout {
  readonly votes: readonly FlatPose[];
  readonly table: VoteTable;
  readonly oneWayGate: Gate;
}

/** The work of holding one vote to a type's own limits. */
const limitsWork = 10;

/** A relation of the tree in one direction, as it is checked between two roles that have poses. */
export class Bond {
  /** The `role` of its relation. */
  readonly relation: number;
  readonly from: number;
  readonly to: number;
  /** Whether `to` has a tolerance of its own, which the tree's search does not apply in full. */
  readonly isStrict: boolean;
  /** Those of its relation, in the frame of the reference. */
  readonly regions: readonly Region[] | undefined;
  /** Whether it leads from the reference. */
  readonly downward: boolean;
  readonly #layOut: () => Layout;
  /** Made when first needed, since the tree's search settles most relations by itself. */
  #layout: Layout | undefined;
  readonly #limits: Limits;
  readonly #symmetry: Symmetry | undefined;

  constructor({ roles, tolerance }: Scene, { reference, relation }: TreeEdge, downward: boolean) {
    this.relation = relation.role;
    [this.from, this.to] = downward ? [reference, relation.role] : [relation.role, reference];
    const target = roles[this.to];
    const { regions } = relation;
    this.regions = regions;
    this.downward = downward;
    this.isStrict = target.tolerance !== undefined && !regions;
    this.#limits = limitsOf(target, tolerance);
    this.#symmetry = target.symmetry;
    this.#layOut = () => {
      const votes = downward ? relation.votes : relation.votes.map(invertFlat);
      const table = regions
        ? new RegionTable(votes, {
            tolerance,
            regions,
            downward,
            symmetry: roles[relation.role].symmetry,
          })
        : new VoteTable(votes, { tolerance, twoWay: true, symmetry: target.symmetry });
      return { votes, table, oneWayGate: { ...table.gate, twoWay: false } };
    };
  }

  get #laidOut(): Layout {
    return (this.#layout ??= this.#layOut());
  }

  get table(): VoteTable {
    return this.#laidOut.table;
  }

  /** With `oneWay`, the source must predict the target; otherwise either may predict the other. */
  verify(source: FlatPose, target: Measurement, oneWay: boolean, budget: Budget): Hold | undefined {
    const { table, oneWayGate } = this.#laidOut;
    const fit = table.verify(source, target, budget, oneWay ? oneWayGate : undefined);
    return fit && { vote: fit.vote, misfit: fit.misfit, residual: residualOf(fit) };
  }

  /** The source must predict the target within the target's own limits. */
  verifyStrictly(
    source: FlatPose,
    { pose, oriented }: Measurement,
    budget: Budget,
  ): Hold | undefined {
    const { votes } = this.#laidOut;
    budget.spend(limitsWork * votes.length);
    const frame = unflatten(source);
    const seen = { ...unflatten(pose), oriented, settled: false };
    let best: Hold | undefined;
    for (const [vote, flat] of votes.entries()) {
      const part = { role: this.to, ...unflatten(flat), symmetry: this.#symmetry };
      const deviation = deviationOf({ ...seen, part }, frame);
      const shifted = shareOf(deviation.shift, this.#limits.metres);
      const turned = shareOf(deviation.turn, this.#limits.radians);
      if (shifted <= 1 && turned <= 1 && shifted + turned < (best?.misfit ?? Infinity))
        best = { vote, misfit: shifted + turned, residual: sizeOf(deviation) };
    }
    return best;
  }
}
