import { distance } from '@scenewise/geometry';
import type { Track } from './following.js';

/** A track that scores under this share of the best one's mean score is low-scored. */
const lowScoreShare = 0.5;
/** Objects nearer than this share of the tolerance are on top of each other, whatever else holds. */
const onTopShare = 0.1;
/** A track with under this share of another's total score is the weaker of the two. */
const weakerShare = 0.8;

const strengthOf = ({ sightings, meanScore }: Track): number => sightings * meanScore;

/** Whether `track` lies within `metres` of `other` at most of the steps that show it. */
export function liesAt(track: Track, other: Track, metres: number): boolean {
  let together = 0;
  for (const [t, detection] of track.detections.entries()) {
    const beside = other.detections[t];
    if (detection && beside && distance(detection.pose.position, beside.pose.position) <= metres)
      together++;
  }
  return 2 * together > track.sightings;
}

/**
 * The tracks that are objects, in their given order. The first of a label that has an id always
 * is. Others are not when they duplicate a stronger track, or are doubtful and keep no place.
 */
export function selectRoles(tracks: readonly Track[], metres: number): Track[] {
  const bestScore = tracks.reduce((best, { meanScore }) => Math.max(best, meanScore), 0);
  const roles: Track[] = [];
  for (const track of tracks.toSorted((a, b) => strengthOf(b) - strengthOf(a))) {
    const twins = roles.filter(({ type, id }) => type === track.type && id === track.id);
    const weakerThan = (other: Track): boolean =>
      strengthOf(track) < weakerShare * strengthOf(other);
    const lowScored = track.meanScore < lowScoreShare * bestScore;
    const doubtful =
      lowScored || (twins.length > 0 && strengthOf(track) < strengthOf(twins[0]) / 2);
    const keepsPlace = 2 * track.stayed >= track.sightings;
    const duplicate =
      twins.length > 0 &&
      (twins.some((twin) => liesAt(track, twin, onTopShare * metres)) ||
        roles.some((role) => weakerThan(role) && liesAt(track, role, metres)));
    const named = track.id !== '' && twins.length === 0;
    if (named || (!duplicate && (keepsPlace || !doubtful))) roles.push(track);
  }
  return tracks.filter((track) => roles.includes(track));
}
