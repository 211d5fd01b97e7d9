export { allocate, releaseAll } from '@scenewise/simd/assembly';
export { Lens } from './projection';
export { Look, lookThrough } from './sight-lines';
