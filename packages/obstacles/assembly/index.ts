export { allocate, releaseAll } from '@scenewise/simd/assembly';
export { settlePixels } from './mask';
export { connectRegions, findStrayId, labelPixels } from './regions';
export { gradeRelief, placePoints, subtractLevels } from './relief';
