export { allocate, releaseAll } from '@scenewise/simd/assembly';
export { Lens } from './projection';
export { Look, lookThrough } from './sight-lines';
export { drawTopView } from './top-view';
export { Seen, Solid } from './values';
