import type { ObservedObject } from '@scenewise/plugin-api';
import { covarianceOf } from './covariance.js';
import { toPose, toVector } from './messages.js';
import type { Header, PoseMessage, Xyz, Xyzw } from './messages.js';

interface PoseWithCovariance {
  pose: PoseMessage;
  covariance?: ArrayLike<number | null>;
}

/** vision_msgs moved the class and the score into `hypothesis` in its version 3. */
interface Result {
  id?: string | number | bigint;
  score?: number;
  hypothesis?: { class_id: string; score: number };
  pose?: PoseWithCovariance;
}

interface Detection {
  header?: Header;
  results: Result[];
  bbox?: { center: PoseMessage; size: Xyz };
  id?: string;
  tracking_id?: string;
}

/** A bundle of tags has several ids. */
interface AprilTag {
  id: ArrayLike<number>;
  pose: { header: Header; pose: PoseWithCovariance };
}

interface Fiducial {
  fiducial_id: number;
  transform: { translation: Xyz; rotation: Xyzw };
}

/** Any of the messages that list objects. Its fields tell which, also where no type is known. */
export type DetectionsMessage = { header: Header } & (
  { detections: (Detection | AprilTag)[] } | { transforms: Fiducial[] } | { poses: PoseMessage[] }
);

/** Some detectors fill in only the header of each detection. */
export function headerOf(message: DetectionsMessage): Header {
  const { header } = message;
  if (header.frame_id || !('detections' in message)) return header;
  const own = message.detections.map((one) => ('results' in one ? one.header : one.pose.header));
  return own.find((other) => other?.frame_id) ?? header;
}

/** The objects in the message's own frame. */
export function objectsOf(message: DetectionsMessage): ObservedObject[] {
  if ('poses' in message)
    return message.poses.map((pose) => ({ type: '', id: '', ...placeOf(pose) }));
  if ('transforms' in message) {
    return message.transforms.map(({ fiducial_id, transform }) => ({
      type: 'fiducial',
      id: String(fiducial_id),
      ...placeOf({ position: transform.translation, orientation: transform.rotation }),
    }));
  }
  return message.detections.flatMap((one) =>
    'results' in one ? fromDetection(one) : fromTag(one),
  );
}

function fromTag({ id, pose: { pose } }: AprilTag): ObservedObject {
  const label = { type: 'apriltag', id: Array.from(id).join('+') };
  return { ...label, ...placeOf(pose.pose), ...covarianceOf(pose.covariance) };
}

/** ROS 2 leaves an orientation that was never set at w = 1, so only another shows that it is meant. */
export function isTurned({ orientation }: ObservedObject): boolean {
  return orientation !== undefined && orientation.slice(0, 3).some((term) => term !== 0);
}

/** The best-scored hypothesis. The id is a tracker's, which is another in every run. */
function fromDetection({ results, bbox, id, tracking_id }: Detection): ObservedObject | [] {
  const best = results.toSorted((a, b) => scoreOf(b) - scoreOf(a)).at(0);
  const poses = [best?.pose?.pose, bbox?.center].filter((pose) => pose !== undefined);
  const pose = poses.find(isFilledIn) ?? poses.at(0);
  if (!pose) return [];
  const size = bbox && toVector(bbox.size, 'size');
  const trackId = id ?? tracking_id;
  return {
    type: String(best?.hypothesis?.class_id ?? best?.id ?? ''),
    id: '',
    ...placeOf(pose),
    ...covarianceOf(best?.pose?.covariance),
    ...(best && scoreOf(best) > 0 && { score: scoreOf(best) }),
    ...(size?.some((side) => side > 0) && { size }),
    ...(trackId && { attributes: { trackId } }),
  };
}

/** ROS 1 leaves an orientation that was never set at zero. */
function placeOf({ position, orientation }: PoseMessage): ObservedObject {
  const hasOrientation = Object.values(orientation).some((term) => term !== 0);
  return hasOrientation ? toPose(position, orientation) : { position: toVector(position) };
}

function scoreOf({ hypothesis, score }: Result): number {
  return hypothesis?.score ?? score ?? 0;
}

/** A detector gives its pose in the hypothesis or in the box, and leaves the other at its default. */
function isFilledIn({ position, orientation }: PoseMessage): boolean {
  return [position, orientation].some(({ x, y, z }) => x !== 0 || y !== 0 || z !== 0);
}
