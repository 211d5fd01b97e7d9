import type { Fusion } from '@scenewise/mapping';
import type { Detection } from '@scenewise/obstacles';
import type { PlacedFrame } from '@scenewise/ros';
import type { Fault } from '@scenewise/ros/node';

/** Why a frame did not do all that it should. `fusion` is undefined where no map is kept. */
export function faultOf(
  { topic = 'the camera', missingLink = '' }: PlacedFrame,
  { status, ground, isGroundGuessed, warnings }: Detection,
  fusion: Fusion | undefined,
): Fault | undefined {
  const fault = (name: Fault['status'], ...cause: string[]): Fault => ({
    status: name,
    cause: cause.filter(Boolean).join(' '),
  });
  if (status === 'blind')
    return fault('blind', `Too few pixels of ${topic} have depth. Is the lens covered?`);
  if (fusion === 'no-pose') {
    return fault(
      'no-pose',
      `Frames of ${topic} are left out of the map while tf does not place them in its fixed frame.`,
      missingLink || 'Publish odometry on tf, or name a frame with --fixed-frame.',
    );
  }
  if (fusion === 'pose-jump')
    return fault(
      'pose-jump',
      `The pose of ${topic} has jumped, so its frames are left out of the map.`,
    );
  if (fusion === 'stale')
    return fault('late', `The stamps of ${topic} are behind the map's, so its frames only mark.`);
  if (!ground || fusion === 'no-ground')
    return fault('no-ground', `${topic} shows no ground, so it only marks.`, ...warnings);
  if (isGroundGuessed)
    return fault(
      'guessed-ground',
      `The height of ${topic} is not known, so it clears nothing.`,
      missingLink,
    );
  return undefined;
}
