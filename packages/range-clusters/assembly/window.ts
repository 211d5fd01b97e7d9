import { allInts, choose, Ints, Output } from '@scenewise/simd/assembly';

/** For each place of a square window, the index of the nearest member. */
export function nearestMembers(columns: Ints, rows: Ints, side: i32, patch: Output<Ints>): void {
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column += 4) {
      const places = i32x4.add(allInts(column), i32x4(0, 1, 2, 3));
      let nearest = allInts(0);
      let shortest = allInts(i32.MAX_VALUE);
      for (let n = 0, count = rows.length; n < count; n++) {
        const across = i32x4.sub(places, allInts(columns[n]));
        const down = rows[n] - row;
        const distances = i32x4.add(i32x4.mul(across, across), allInts(down * down));
        nearest = choose(i32x4.lt_s(distances, shortest), allInts(n), nearest);
        shortest = i32x4.min_s(shortest, distances);
      }
      patch.setLanes(row * side + column, nearest);
    }
  }
}
