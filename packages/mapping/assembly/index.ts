export { allocate, releaseAll } from '@scenewise/simd/assembly';
export { drawTopView } from './top-view';
export { Seen, Solid } from './values';
