import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { inputFile } from '@scenewise/formats';
import { openFile } from '@scenewise/formats/node';
import { openBag } from './index.js';

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
export const bagBytes = (name) => new Uint8Array(readFileSync(fixture(`bags/${name}`)));
export const openFixture = async (name) => openBag(await openFile(fixture(`bags/${name}`)));
export const openBytes = (bytes, name = 'test') => openBag(inputFile(name, bytes));

export const runs = [
  'plain.bag',
  'bz2.bag',
  'lz4.bag',
  ...['mcap', 'mcap-zstd', 'mcap-lz4', 'sqlite', 'message-zstd', 'file-zstd'].map(
    (folder) => `${folder}/metadata.yaml`,
  ),
];

export async function collect(stream) {
  const { items, error } = await salvage(() => stream);
  if (error) throw error;
  return items;
}

/** What a stream gives before it fails, and why it does. */
export async function salvage(open) {
  const items = [];
  try {
    for await (const item of await open()) items.push(item);
    return { items };
  } catch (error) {
    return { items, error: error as Error };
  }
}

export const header = (time, frame_id) => ({
  stamp: { sec: Math.floor(time), nanosec: Math.round((time % 1) * 1e9) },
  frame_id,
});

export const link = (time, parent, child, [x, y, z], rotation = { x: 0, y: 0, z: 0, w: 1 }) => ({
  transforms: [
    {
      header: header(time, parent),
      child_frame_id: child,
      transform: { translation: { x, y, z }, rotation },
    },
  ],
});
