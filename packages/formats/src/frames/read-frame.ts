import { within } from '@scenewise/errors';
import type {
  Calibration,
  FrameOptions,
  InputFile,
  PointFrame,
  RangeFrame,
} from '@scenewise/plugin-api';
import { companionOf } from '../folders/names.js';
import { decodeLeniently } from '../text.js';
import { readCalibration } from './calibration.js';
import type { PointCloud } from './cloud.js';
import { frameFormatOf } from './formats.js';
import { checkSameSize, toImageFrame } from './image-frame.js';
import type { ImageSize, StoredImage } from './image-frame.js';
import { readNpy } from './npy.js';
import { readPcd } from './pcd.js';
import { readPgm } from './pgm.js';
import { readPly } from './ply.js';
import { readGreyPng, readGreyPngLater } from './png.js';
import { toPointFrame } from './point-frame.js';
import { refuse } from '../refuse.js';
import { readSwissRanger } from './swissranger.js';

/** Room for the most points that a frame may have, at 48 bytes each. */
const maxFileBytes = 1.7e9;

const decoders = {
  png: readGreyPng,
  pgm: readPgm,
  npy: readNpy,
  pcd: readPcd,
  ply: readPly,
  swissranger: readSwissRanger,
};

function decode(bytes: Uint8Array): StoredImage | PointCloud | PointFrame {
  if (bytes.length === 0) refuse('The file is empty.');
  const format = frameFormatOf(bytes);
  if (format) return decoders[format](bytes);
  refuse('This is not a frame: expected PNG, PGM, .npy, PCD, PLY or a SwissRanger text export.');
}

/** A frame from a file of any built-in format, told by its content. */
export function readFrame(bytes: Uint8Array, options: FrameOptions = {}): RangeFrame {
  return toFrame(decode(bytes), options);
}

function toFrame(stored: ReturnType<typeof decode>, options: FrameOptions): RangeFrame {
  if ('kind' in stored) return stored;
  return 'points' in stored ? toPointFrame(stored, options).frame : toImageFrame(stored, options);
}

/**
 * As `readFrame`, with the files beside it: `camera.yaml` when no camera is given, and for
 * `NAME.depth.png` or `NAME.png`, the amplitude image `NAME.amplitude.png` (or .pgm, .npy).
 */
export async function readFrameFile(
  file: InputFile,
  options: FrameOptions = {},
): Promise<RangeFrame> {
  if (file.size > maxFileBytes)
    refuse(
      `The file has ${Math.round(file.size / 1e6)} MB, but the limit for a frame is ${maxFileBytes / 1e6} MB.`,
    );
  const calibration = options.camera
    ? options.calibration
    : (options.calibration ?? (await readCameraBeside(file)));
  const content = await file.read();
  const stored =
    frameFormatOf(content) === 'png' ? await readGreyPngLater(content) : decode(content);
  const frame = toFrame(stored, { ...options, calibration });
  const amplitudeFile = frame.amplitude ? undefined : await findAmplitude(file);
  return amplitudeFile
    ? { ...frame, amplitude: await readLayer(amplitudeFile, 'amplitude', frame) }
    : frame;
}

/** The values of an image that goes with a frame, pixel for pixel. */
export async function readLayer(
  file: InputFile,
  layer: 'amplitude' | 'confidence',
  frame: ImageSize,
): Promise<StoredImage['values']> {
  const bytes = await file.read();
  return within(file.name, () => {
    const image = frameFormatOf(bytes) === 'png' ? readGreyPng(bytes, layer) : decode(bytes);
    if ('points' in image) refuse(`This holds points, but ${layer} must be an image.`);
    checkSameSize(`The ${layer} image`, image, frame);
    return image.values;
  });
}

/** Frames in a row share their calibration, and parsing it costs a tenth of detecting in one. */
let lastCalibration: { text: string; camera: Calibration } | undefined;

async function readCameraBeside(file: InputFile): Promise<Calibration | undefined> {
  const yaml = await file.sibling('camera.yaml');
  if (!yaml) return undefined;
  const bytes = await yaml.read();
  const text = decodeLeniently(bytes);
  if (text !== lastCalibration?.text)
    lastCalibration = { text, camera: within(yaml.name, () => readCalibration(bytes)) };
  return structuredClone(lastCalibration.camera);
}

async function findAmplitude(file: InputFile): Promise<InputFile | undefined> {
  for (const ending of ['png', 'pgm', 'npy']) {
    const sibling = await file.sibling(companionOf(file.name, `amplitude.${ending}`));
    if (sibling) return sibling;
  }
  return undefined;
}
