/**
 * A match scores its members' beliefs, less their misfits at so small a rate that fit only ranks
 * matches of equal belief.
 */
export const misfitRate = 1e-8;

/** What one member with this belief and misfit scores. */
export function scoreOf(belief: number, misfit: number): number {
  return belief - misfitRate * misfit;
}

/**
 * How a search may cross references that are not observed: not at all; several in a row only by
 * votes that one step showed together; or by any combination of votes.
 */
export type Bridging = 'none' | 'shown' | 'any';
