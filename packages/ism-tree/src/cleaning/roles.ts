import { onTopShare } from './duplicates.js';
import type { Track } from './following.js';
import { distancesBetween } from './gaps.js';

/** A track that scores under this share of the best one's mean score is low-scored. */
const lowScoreShare = 0.5;
/** A track is the equal of another from this share of its score. */
const equalShare = 0.9;
/** A further object of a label is seen at least this share as often as the first. */
const leastSightingShare = 0.2;
/** A track keeps a place when this share of its sightings are where it was expected. */
const stayingShare = 0.75;
/** An object stands still within this share of the tolerance. */
const stillShare = 0.125;

const strengthOf = ({ sightings, meanScore }: Track): number => sightings * meanScore;
export const keepsPlace = ({ sightings, stayed }: Track): boolean =>
  stayed > 0 && stayed >= stayingShare * (sightings - 1);

const distances = (track: Track, other: Track): number[] =>
  distancesBetween({ poses: track.steady }, { poses: other.steady });

/** Whether `track` lies within `metres` of `other` at most of the steps that show it. */
export function liesAt(track: Track, other: Track, metres: number): boolean {
  return 2 * distances(track, other).filter((apart) => apart <= metres).length > track.sightings;
}

/** Whether it keeps its distance to most of the others, whatever the camera does. */
function standsStill(track: Track, others: readonly Track[], metres: number): boolean {
  const keepsDistance = (other: Track): boolean => {
    const sorted = distances(track, other).sort((a, b) => a - b);
    const tenth = Math.floor(sorted.length / 10);
    return sorted[sorted.length - 1 - tenth] - sorted[tenth] <= 2 * stillShare * metres;
  };
  return 2 * others.filter(keepsDistance).length >= others.length;
}

/** The `likely` tracks, in their given order; but of a type with a declared count, so many of the strongest. */
export function withCounts(
  tracks: readonly Track[],
  likely: readonly Track[],
  countOf: (type: string) => number | undefined,
): Track[] {
  const objects = new Set(likely);
  const likeliest = tracks.toSorted(
    (a, b) => Number(objects.has(b)) - Number(objects.has(a)) || strengthOf(b) - strengthOf(a),
  );
  return tracks.filter((track) => {
    const count = countOf(track.type);
    if (count === undefined) return objects.has(track);
    const alike = likeliest.filter(({ type }) => type === track.type);
    return alike.indexOf(track) < count;
  });
}

/** The tracks that are objects, in their given order: not duplicates, and not strays. */
export function objectsAmong(tracks: readonly Track[], metres: number): Track[] {
  const bestScore = tracks.reduce((best, { meanScore }) => Math.max(best, meanScore), 0);
  const firsts = new Set<Track>();
  const further: { track: Track; twins: Track[] }[] = [];
  const strongFirst = tracks.toSorted((a, b) => strengthOf(b) - strengthOf(a));
  for (const [rank, track] of strongFirst.entries()) {
    const twins = strongFirst
      .slice(0, rank)
      .filter(({ type, id }) => type === track.type && id === track.id);
    if (twins.length > 0) further.push({ track, twins });
    else if (track.id !== '' || track.meanScore >= lowScoreShare * bestScore || keepsPlace(track))
      firsts.add(track);
  }
  const others = [...firsts];
  const objects = further.filter(
    ({ track, twins }) => firsts.has(twins[0]) && isAnother(track, twins, others, metres),
  );
  return tracks.filter(
    (track) => firsts.has(track) || objects.some((object) => object.track === track),
  );
}

/** Whether a track is a further object of its label. The weaker it is, the more it has to show. */
function isAnother(
  track: Track,
  twins: readonly Track[],
  others: readonly Track[],
  metres: number,
): boolean {
  const [first] = twins;
  const equal = strengthOf(track) >= equalShare * strengthOf(first);
  if (twins.some((twin) => liesAt(track, twin, equal ? onTopShare * metres : metres))) return false;
  if (equal) return true;
  if (track.sightings < leastSightingShare * first.sightings || !keepsPlace(track)) return false;
  return track.meanScore >= equalShare * first.meanScore || standsStill(track, others, metres);
}
