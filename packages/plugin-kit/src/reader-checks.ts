import { isScenewiseError, messageOf } from '@scenewise/errors';
import type { Configured, InputFile, Reader, ReadOptions } from '@scenewise/plugin-api';
import { expect } from 'vitest';
import { expectSame } from './check.js';
import type { Check } from './check.js';

/** Files of a reader's format, by name. */
export type SampleFiles = Record<string, Uint8Array | string>;

const headBytes = 4096;

async function readAll(
  reader: Reader,
  name: string,
  bytes: Uint8Array,
  options: ReadOptions,
): Promise<unknown[]> {
  const file: InputFile = {
    name,
    size: bytes.length,
    read: (offset = 0, length = bytes.length) =>
      Promise.resolve(bytes.subarray(offset, offset + length)),
    sibling: () => Promise.resolve(undefined),
  };
  const items: unknown[] = [];
  const source = reader.observations?.(file, options) ?? reader.frames?.(file, options) ?? [];
  for await (const item of source) items.push(structuredClone(item));
  return items;
}

export function readerChecks(
  create: () => Configured<Reader>,
  files: SampleFiles,
  options: ReadOptions,
): Check[] {
  const onSamples = async (
    work: (reader: Reader, name: string, bytes: Uint8Array) => Promise<void>,
  ): Promise<void> => {
    const { product } = create();
    const samples = Object.entries(files)
      .map(([name, content]) => ({
        name,
        bytes: typeof content === 'string' ? new TextEncoder().encode(content) : content.slice(),
      }))
      .filter(({ name, bytes }) => product.accepts(name, bytes.slice(0, headBytes)));
    expect(
      samples.length,
      'the option "files" needs a sample that this reader accepts',
    ).toBeGreaterThan(0);
    for (const { name, bytes } of samples) await work(product, name, bytes);
  };
  return [
    {
      clause: 'leaves empty and foreign files to other readers',
      run() {
        for (const head of [new Uint8Array(0), new Uint8Array(headBytes).fill(0xfe)])
          expect(create().product.accepts('unknown.xyzzy', head)).toBe(false);
      },
    },
    {
      clause: 'reads its samples the same every time, and leaves them unchanged',
      run: () =>
        onSamples(async (reader, name, bytes) => {
          const before = bytes.slice();
          const items = await readAll(reader, name, bytes, options);
          expect(items.length, `nothing was read from ${name}`).toBeGreaterThan(0);
          expectSame(bytes, before, `the bytes of ${name} were changed`);
          expectSame(
            await readAll(reader, name, bytes, options),
            items,
            `two readings of ${name} differ`,
          );
        }),
    },
    {
      clause: 'does not crash on a truncated file',
      run: () =>
        onSamples(async (reader, name, bytes) => {
          for (const share of [0.1, 0.5, 0.9]) {
            const error = await readAll(
              reader,
              name,
              bytes.slice(0, share * bytes.length),
              options,
            ).catch((thrown: unknown) => thrown);
            const crashed =
              !isScenewiseError(error) &&
              (error instanceof TypeError || error instanceof RangeError);
            expect(
              crashed,
              `${name}, cut to ${100 * share}%, gave "${messageOf(error)}" and no error of its own`,
            ).toBe(false);
          }
        }),
    },
  ];
}
