/** The nearest few of the candidates offered so far, nearest first. */
export class Nearest {
  readonly indices: Int32Array;
  /** Squared distances; Infinity in places not yet filled. */
  readonly squares: Float64Array;

  constructor(count: number) {
    this.indices = new Int32Array(count);
    this.squares = new Float64Array(count).fill(Infinity);
  }

  /** The squared distance that a candidate has to beat. */
  get bound(): number {
    return this.squares[this.squares.length - 1];
  }

  clear(): void {
    this.squares.fill(Infinity);
  }

  offer(index: number, square: number): void {
    const { indices, squares } = this;
    let place = squares.length - 1;
    if (!(square < squares[place])) return;
    for (; place > 0 && squares[place - 1] > square; place--) {
      squares[place] = squares[place - 1];
      indices[place] = indices[place - 1];
    }
    squares[place] = square;
    indices[place] = index;
  }
}
