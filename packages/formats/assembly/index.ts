export { allocate, releaseAll } from '@scenewise/simd/assembly';
export { gatherFloats } from './gather';
export { expandLz4, expandLzf } from './lz';
export { unfilter } from './png';
