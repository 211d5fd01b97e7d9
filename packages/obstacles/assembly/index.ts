export { allocate, releaseAll } from '@scenewise/simd/assembly';
export { settlePixels } from './mask';
export { connectRegions, findStrayId, labelPixels } from './regions';
export { findSunken, gradeRelief, placePoints, subtractLevels } from './relief';
export { measureExtents } from './extents';
export { measureBearings } from './bearings';
