import type { Extension, Reader } from '@scenewise/plugin-api';
import { bagFormatOf } from './bag/formats.js';

/** Whether a file is a bag, by its name and its first bytes. */
export const isBag: Reader['accepts'] = (name, head) => bagFormatOf(name, head) !== undefined;

const bagReader: Reader = {
  accepts: isBag,
  async *frames(file, options) {
    const [{ closing, openBag }, { readBagFrames }] = await load();
    yield* closing(await openBag(file), (bag) => readBagFrames(bag, options));
  },
  async *observations(file, options) {
    const [{ closing, openBag }, { readBagObservations }] = await load();
    yield* closing(await openBag(file), (bag) => readBagObservations(bag, options));
  },
};

function load(): Promise<[typeof import('./bag/open-bag.js'), typeof import('./bag-streams.js')]> {
  return Promise.all([import('./bag/open-bag.js'), import('./bag-streams.js')]);
}

/** The `readers` of ROS bags. Their code loads only when a bag is read. */
export const bagReaders: Record<string, Extension<Reader>> = {
  bag: { description: 'ROS 1 bags, and ROS 2 bags as MCAP or SQLite.', create: () => bagReader },
};
