import { optionError, quote, ScenewiseError } from '@scenewise/errors';
import { checkCamera, checkImageSize } from '@scenewise/geometry';
import type { ImageFrame, RangeFrame } from '@scenewise/plugin-api';

/** Refuses a frame whose parts do not fit each other. */
export function checkFrame(frame: RangeFrame): void {
  const { kind, width, height, amplitude, confidence } = frame;
  if (!['depth', 'range', 'points'].includes(kind)) {
    refuse(`A frame's kind is "depth", "range" or "points", not ${quote(kind)}.`);
  }
  checkImageSize(width, height);
  if (amplitude) checkPixelCount('amplitude', amplitude, frame);
  if (confidence) checkPixelCount('confidence', confidence, frame);
  if (frame.kind === 'points') checkPixelCount('points', frame.points, frame, 3);
  else checkImage(frame);
}

function checkImage(frame: ImageFrame): void {
  checkPixelCount('values', frame.values, frame);
  if (frame.values.BYTES_PER_ELEMENT === 1) {
    refuse('The frame has 8-bit values, which cannot hold depth. Give 16-bit counts or floats.');
  }
  if (!(frame.camera as unknown)) {
    refuse('The frame has no camera. Give its intrinsics: width, height, fx, fy, cx and cy.');
  }
  checkCamera(frame.camera, frame);
  if (frame.scale !== undefined && !(frame.scale > 0 && frame.scale < Infinity)) {
    throw optionError('The depth scale', frame.scale, 'a positive number of metres per count');
  }
}

/** Refuses an array that does not have `perPixel` values for each pixel of the frame. */
export function checkPixelCount(
  name: string,
  values: ArrayLike<number> | undefined,
  { width, height }: { width: number; height: number },
  perPixel = 1,
): void {
  const expected = perPixel * width * height;
  if (values?.length === expected) return;
  refuse(
    `A ${width}x${height} frame needs ${expected} numbers in ${name}, not ${values?.length ?? 0}.`,
  );
}

function refuse(message: string): never {
  throw new ScenewiseError('invalid-input', message);
}
