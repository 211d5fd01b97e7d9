export { allocate, releaseAll } from '@scenewise/simd/assembly';
export { groupMembers } from './members';
export { rangeClusters } from './range-clusters';
export { nearestMembers } from './window';
