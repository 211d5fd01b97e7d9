export { MAX_RECORD_BYTES, MAX_WHOLE_BYTES } from './bag/bag.js';
export type { Bag, Channel, RawMessage, Topic } from './bag/bag.js';
export * from './bag/decode.js';
export { openBag } from './bag/open-bag.js';
export * from './bag-streams.js';
export * from './readers.js';
export * from './tf-tree.js';
