import type { ObservedObject } from '@scenewise/plugin-api';
import { toPose, toVector } from './messages.js';
import type { Header, PoseMessage, Xyz } from './messages.js';

/** vision_msgs moved the class and the score into `hypothesis` in its version 3. */
interface Result {
  id?: string | number | bigint;
  score?: number;
  hypothesis?: { class_id: string; score: number };
  pose?: { pose: PoseMessage };
}

interface Detection {
  header?: Header;
  results: Result[];
  bbox?: { center: PoseMessage; size: Xyz };
  id?: string;
  tracking_id?: string;
}

export interface DetectionsMessage {
  header: Header;
  detections: Detection[];
}

/** Some detectors fill in only the header of each detection. */
export function headerOf({ header, detections }: DetectionsMessage): Header {
  return header.frame_id
    ? header
    : (detections.find((one) => one.header?.frame_id)?.header ?? header);
}

/** Each detection as its best-scored hypothesis, in the message's own frame. */
export function objectsOf({ detections }: DetectionsMessage): ObservedObject[] {
  return detections.flatMap(({ results, bbox, id, tracking_id }) => {
    const best = results.toSorted((a, b) => scoreOf(b) - scoreOf(a)).at(0);
    const poses = [best?.pose?.pose, bbox?.center].filter((pose) => pose !== undefined);
    const pose = poses.find(isFilledIn) ?? poses.at(0);
    if (!pose) return [];
    const { position, orientation } = pose;
    const hasOrientation = Object.values(orientation).some((term) => term !== 0);
    const size = bbox && toVector(bbox.size, 'size');
    return {
      type: String(best?.hypothesis?.class_id ?? best?.id ?? ''),
      id: id ?? tracking_id ?? '',
      ...(hasOrientation ? toPose(position, orientation) : { position: toVector(position) }),
      ...(best && scoreOf(best) > 0 && { score: scoreOf(best) }),
      ...(size?.some((side) => side > 0) && { size }),
    };
  });
}

function scoreOf({ hypothesis, score }: Result): number {
  return hypothesis?.score ?? score ?? 0;
}

/** A detector gives its pose in the hypothesis or in the box, and leaves the other at its default. */
function isFilledIn({ position, orientation }: PoseMessage): boolean {
  return [position, orientation].some(({ x, y, z }) => x !== 0 || y !== 0 || z !== 0);
}
