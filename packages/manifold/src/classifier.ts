import { ScenewiseError } from '@scenewise/errors';
import { checkManifoldModel } from './model.js';
import type { ManifoldModel } from './model.js';
import { Nearest } from './nearest.js';
import { dot } from './vectors.js';

/**
 * The neighbour classifier in the embedding (section 6.2). Its methods read `inputs` values from
 * `offset` on, so that many vectors can share one flat array, and allocate nothing.
 */
export class ManifoldClassifier {
  /** The length of an input vector. */
  readonly inputs: number;
  readonly #projection: Float64Array[];
  /** The model's centre, projected. */
  readonly #origin: Float64Array;
  /** The training samples, flat, in order of their first and most telling dimension. */
  readonly #points: Float64Array;
  readonly #labels: number[];
  /** For each label that was asked about, how many samples before each place in that order have it. */
  readonly #countsBefore = new Map<number, Int32Array>();
  readonly #query: Float64Array;
  readonly #nearest: Nearest;

  constructor(model: ManifoldModel) {
    checkManifoldModel(model);
    const { points, labels, projection } = model;
    const order = orderOf(points);
    const centre = new Float64Array(model.centre);
    this.inputs = centre.length;
    this.#projection = projection.map((row) => new Float64Array(row));
    this.#origin = new Float64Array(this.#projection.map((row) => dot(row, centre)));
    this.#points = rowsAt(points, order);
    this.#labels = order.map((sample) => labels[sample]);
    this.#query = new Float64Array(model.projection.length);
    this.#nearest = new Nearest(model.voters);
  }

  /** The vector's place in the embedding. The next call overwrites the result. */
  embed(values: ArrayLike<number>, offset = 0): Float64Array {
    const query = this.#query;
    for (let i = 0; i < query.length; i++)
      query[i] = dot(this.#projection[i], values, offset) - this.#origin[i];
    if (Number.isFinite(query[0])) return query;
    throw new ScenewiseError(
      'invalid-input',
      `The classifier needs ${this.inputs} finite values from index ${offset} on.`,
    );
  }

  /** The label with the most votes. In a tie, the nearest voter decides. */
  classify(values: ArrayLike<number>, offset = 0): number {
    this.#findVoters(this.embed(values, offset));
    const { indices } = this.#nearest;
    let winner = 0;
    let most = 0;
    for (let voter = 0; voter < indices.length - most; voter++) {
      const label = this.#labels[indices[voter]];
      const votes = this.#votesFor(label);
      if (votes <= most) continue;
      winner = label;
      most = votes;
    }
    return winner;
  }

  /** The share of the votes that go to `label`, from 0 to 1. */
  support(label: number, values: ArrayLike<number>, offset = 0): number {
    const query = this.embed(values, offset);
    const voters = this.#nearest.indices.length;
    if (query.length > 1) {
      this.#findVoters(query);
      return this.#votesFor(label) / voters;
    }
    const first = this.#firstVoterOnLine(query[0]);
    const before = this.#countsBefore.get(label) ?? this.#count(label);
    return (before[first + voters] - before[first]) / voters;
  }

  #count(label: number): Int32Array {
    const labels = this.#labels;
    const counts = new Int32Array(labels.length + 1);
    for (let n = 0; n < labels.length; n++) counts[n + 1] = counts[n] + +(labels[n] === label);
    this.#countsBefore.set(label, counts);
    return counts;
  }

  #votesFor(label: number): number {
    const { indices } = this.#nearest;
    const labels = this.#labels;
    let votes = 0;
    for (let i = 0; i < indices.length; i++) if (labels[indices[i]] === label) votes++;
    return votes;
  }

  /** Walks outwards along the first dimension, until that alone puts a sample too far away. */
  #findVoters(query: Float64Array): void {
    const points = this.#points;
    const nearest = this.#nearest;
    const count = this.#labels.length;
    const stride = query.length;
    let above = this.#firstNotBelow(query[0]);
    let below = above - 1;
    nearest.clear();
    for (let bound = Infinity; ; bound = nearest.bound) {
      const up = above < count ? points[above * stride] - query[0] : Infinity;
      const down = below >= 0 ? query[0] - points[below * stride] : Infinity;
      let square = up < down ? up * up : down * down;
      if (square >= bound) return;
      const sample = up < down ? above++ : below--;
      for (let i = 1; i < stride && square < bound; i++) {
        const gap = points[sample * stride + i] - query[i];
        square += gap * gap;
      }
      nearest.offer(sample, square);
    }
  }

  /** On a line the voters are consecutive samples, so bisection finds them. */
  #firstVoterOnLine(value: number): number {
    const points = this.#points;
    const voters = this.#nearest.indices.length;
    let low = 0;
    // By arithmetic, since a branch here would be mispredicted half the time.
    for (let choices = points.length - voters + 1; choices > 1; choices -= choices >> 1) {
      const first = low + (choices >> 1) - 1;
      low += (choices >> 1) * +(value - points[first] > points[first + voters] - value);
    }
    return low;
  }

  #firstNotBelow(value: number): number {
    let low = 0;
    let high = this.#labels.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#points[middle * this.#query.length] < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function orderOf(points: number[][]): number[] {
  const firsts = points.map((point) => point[0]);
  return firsts.map((_, sample) => sample).sort((a, b) => firsts[a] - firsts[b]);
}

function rowsAt(rows: number[][], order: number[]): Float64Array {
  const { length } = rows[0];
  const flat = new Float64Array(order.length * length);
  for (let n = 0, at = 0; n < order.length; n++)
    for (let i = 0, row = rows[order[n]]; i < length; i++) flat[at++] = row[i];
  return flat;
}
