import type { Random } from '@scenewise/simulator';

const words = [0, 1, 0x7f, 0xff, 0xffff, 0x10000, 0x7fffffff, 0x80000000, 0xfffffffe, 0xffffffff];
const numbers = [
  '0',
  '-1',
  '1e308',
  '1e-320',
  '4294967296',
  '65536',
  '99999999999999999999',
  'NaN',
  '0.5',
  '',
  'null',
  '[]',
  '{}',
  '"__proto__"',
];

type Mutation = (bytes: Buffer, at: number, random: Random) => Buffer;

const splice = (
  bytes: Buffer,
  from: number,
  to: number,
  insert: Uint8Array = new Uint8Array(0),
): Buffer => Buffer.concat([bytes.subarray(0, from), insert, bytes.subarray(to)]);

/** Replaces the first match after `at`, as text. */
function replacing(pattern: RegExp): Mutation {
  return (bytes, at, random) => {
    const match = pattern.exec(bytes.toString('latin1', at, at + 2000));
    return match
      ? splice(
          bytes,
          at + match.index,
          at + match.index + match[0].length,
          Buffer.from(random.pick(numbers)),
        )
      : bytes;
  };
}

const mutations: Mutation[] = [
  (bytes, at, random) =>
    splice(bytes, at, at + 1, Uint8Array.of(bytes[at] ^ (1 << random.index(8)))),
  (bytes, at, random) =>
    splice(bytes, at, at + 4, new Uint8Array(Uint32Array.of(random.pick(words)).buffer)),
  (bytes, at) => bytes.subarray(0, at),
  (bytes, at, random) => splice(bytes, at, at + random.index(32)),
  (bytes, at, random) => splice(bytes, at, at, bytes.subarray(at, at + random.index(200))),
  replacing(/-?\d[\d.e-]*/),
  replacing(/-?\d[\d.e-]*/),
  replacing(/(?<=:\s*)("[^"]*"|\[[^[\]]*\]|\{[^{}]*\})/),
];

/** The bytes with up to three faults, half of them near the start, where headers are. */
export function mutate(sample: Uint8Array, random: Random): Uint8Array {
  let bytes: Buffer = Buffer.from(sample);
  for (let count = 1 + random.index(3); count > 0 && bytes.length > 0; count--) {
    const at = random.index(random.index(2) === 0 ? Math.min(300, bytes.length) : bytes.length);
    bytes = random.pick(mutations)(bytes, at, random);
  }
  return new Uint8Array(bytes);
}
