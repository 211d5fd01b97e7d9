export { allocate, releaseAll } from '@scenewise/simd/assembly';
export { expandLz4, expandLzf } from './lz';
export { unfilter } from './png';
