export { allocate, releaseAll } from '@scenewise/simd/assembly';
export { removeWrapped } from './ambiguity';
export { smoothOnGrid } from './grid-smoothing';
export { removeMixed } from './mixed-pixels';
export { estimatePatchNoise, spreadNoise } from './noise';
export { aimSamples } from './rays';
export { Endless, toRanges } from './samples';
export { pickCounts, pickFloats } from './thin-things';
export { projectPatches } from './patch-smoothing';
