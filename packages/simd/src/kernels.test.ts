import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { changed, constant, listed, loadKernels, written } from './index.js';

const own = fileURLToPath(new URL('..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'scenewise-simd-'));
afterAll(() => rmSync(folder, { recursive: true }));
for (const name of ['assembly', 'node_modules/@scenewise'])
  mkdirSync(join(folder, name), { recursive: true });
symlinkSync(own, join(folder, 'node_modules/@scenewise/simd'), 'junction');
writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
writeFileSync(join(folder, 'assembly/enums.js'), 'export const Sign = { minus: 3, plus: 7 };');
writeFileSync(
  join(folder, 'assembly/index.ts'),
  `export { allocate, releaseAll } from '@scenewise/simd/assembly';
import { Bytes, Floats, Lasting, Output } from '@scenewise/simd/assembly';
import { Sign } from './enums';

export function shift(values: Output<Floats>, by: Lasting<Floats> | null, signs: Output<Bytes>): i32 {
  for (let at = 0; at < values.length; at++) {
    if (by) values[at] += by[at];
    signs[at] = <u8>(values[at] < 0 ? Sign.minus : Sign.plus);
  }
  return values.length;
}

export function countTo(last: i32, numbers: Output<Floats>): i32 {
  for (let at = 0; at < numbers.length; at++) numbers[at] = <f32>(at + 1);
  return last;
}`,
);
execFileSync(process.execPath, [join(own, 'build-kernels.js')], { cwd: folder });
const built = (name) => readFileSync(join(folder, 'dist', name), 'utf8');
const run = loadKernels(built('wasm.js').split("'")[1]);

test("a kernel's signature is declared as its caller sees it", () => {
  expect(built('wasm.d.ts')).toContain(
    'shift: [values: Output<Float32Array>, by: Lasting<Float32Array> | undefined, signs: Output<Uint8Array>];',
  );
});

test('marked arrays are copied back, an absent one is null, and enums have their values', () => {
  const [values, signs] = [Float32Array.of(-1, 2), new Uint8Array(2)];
  expect(run('shift', changed(values), undefined, written(signs))).toBe(2);
  expect([...signs]).toEqual([3, 7]);
  run('shift', changed(values), Float32Array.of(5, -5), written(signs));
  expect([...values, ...signs]).toEqual([4, -3, 7, 3]);
});

test('of a list, only as many values as the kernel returns are copied back', () => {
  const numbers = Float32Array.of(9, 9, 9, 9);
  run('countTo', -1, listed(numbers));
  expect([...numbers]).toEqual([9, 9, 9, 9]);
  run('countTo', 2, listed(numbers));
  expect([...numbers]).toEqual([1, 2, 9, 9]);
});

test('a constant array outlasts calls with other sizes, until another takes its place', () => {
  const [ones, twos] = [1, 2].map((value) => new Float32Array(100_000).fill(value));
  const lastAfter = (length, by) => {
    const values = new Float32Array(length);
    run('shift', changed(values), constant(by), written(new Uint8Array(length)));
    return values[length - 1];
  };
  expect([
    lastAfter(3, ones),
    lastAfter(100_000, ones),
    lastAfter(7, twos),
    lastAfter(9, ones),
  ]).toEqual([1, 1, 2, 1]);
});
