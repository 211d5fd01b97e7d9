export { allocate, releaseAll } from '@scenewise/simd/assembly';
export { countUnknown, settlePixels } from './mask';
export { connectRegions, findStrayId, labelPixels } from './regions';
export { findSunken, gradeRelief, placePoints } from './relief';
export { measureExtents } from './extents';
export { measureBearings } from './bearings';
