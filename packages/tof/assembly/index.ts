export { allocate, releaseAll } from '@scenewise/simd/assembly';
export { removeWrapped } from './ambiguity';
export { smoothOnGrid } from './grid-smoothing';
export { removeMixed } from './mixed-pixels';
export { estimatePatchNoise, spreadNoise } from './noise';
export { normalise, toRanges } from './samples';
export { projectPatches } from './patch-smoothing';
