import { locate } from '@scenewise/errors';
import type { Camera } from '@scenewise/geometry';
import type { FrameOptions, LabelledFrame, RangeFrame } from '@scenewise/plugin-api';
import { findLabelled, labelsPathOf } from '../folders/labels.js';
import { nameOf } from '../folders/names.js';
import { readCameraYaml, readFrameFile, readLabelFile } from '../frames/index.js';
import { parseFile } from './files.js';
import { disk, openFile } from './input-file.js';

export function openCamera(path: string): Promise<Camera> {
  return parseFile(path, readCameraYaml);
}

/** Reads a frame file of any built-in format, with the camera and amplitude that lie beside it. */
export async function openFrame(path: string, options: FrameOptions = {}): Promise<RangeFrame> {
  const file = await openFile(path);
  return readFrameFile(file, options).catch((error: unknown) => {
    throw locate(path, error);
  });
}

/** One frame of a labelled folder, read on demand so that a large folder needs little memory. */
export interface LabelledFile {
  /** The depth image's file name. */
  name: string;
  path: string;
  labelsPath: string;
  read(): Promise<LabelledFrame>;
}

/** Lists a folder of `NAME.depth.png`, `NAME.labels.png` and `camera.yaml`, in order of name. */
export async function openLabelledFolder(
  folder: string,
  options: FrameOptions = {},
): Promise<LabelledFile[]> {
  return (await findLabelled(disk, folder)).map((path) => {
    const labelsPath = labelsPathOf(path);
    const read = async (): Promise<LabelledFrame> => {
      const frame = await openFrame(path, options);
      return { frame, labels: await readLabelFile(await openFile(labelsPath), frame) };
    };
    return { name: nameOf(path), path, labelsPath, read };
  });
}

export * from './obstacle-files.js';
