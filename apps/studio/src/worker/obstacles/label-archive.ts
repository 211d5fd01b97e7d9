import { companionOf, nameOf } from '@scenewise/formats';
import { writeCameraYaml, writeDepthPng, writeMaskPng, writePcd } from '@scenewise/formats/frames';
import { labelsPathOf } from '@scenewise/formats';
import type { ImageFrame, RangeFrame } from '@scenewise/plugin-api';
import { zipSync } from 'fflate';
import { folderOf } from '../../documents/files.js';
import type { Frames } from '../../documents/obstacles.js';
import { inputOf } from '../files.js';
import { metresPerCount } from './analysis.js';
import { openFrames } from './frames.js';
import { examplesOf } from './labelled.js';
import type { LabelledSet } from './labelled.js';
import { withholderOf } from './withholding.js';

/** Files by name. The first is the frame. */
type Files = [name: string, content: Uint8Array][];

const calibrationName = 'camera.yaml';

/** Frames that can share a folder, since they share their origin and calibration, and no name. */
interface Folder {
  origin: string;
  title: string;
  files: Map<string, Uint8Array>;
}

/** A zip archive of labelled folders that `scenewise train` takes, each with the calibration that was in force. */
export async function archiveLabels(sets: readonly LabelledSet[]): Promise<Blob> {
  const folders: Folder[] = [];
  for (const [number, { frames, places }] of sets.entries()) {
    const open = await openFrames(frames, {});
    const withhold = await withholderOf(open.options);
    for await (const example of examplesOf(open, places)) {
      const { place, name, labels } = example;
      const frame = withhold(example.frame);
      const isStream = name !== place.input;
      const stem = isStream
        ? String(place.frame).padStart(6, '0')
        : companionOf(place.input, '').slice(0, -1);
      const files =
        isStream || frame !== example.frame || !isReadAsStored(frame, frames)
          ? filesOfFrame(stem, frame)
          : await originalsOf(place.input, frames);
      const labelsName = labelsPathOf(files[0][0]);
      const calibration = await calibrationOf(frame, place.input, frames);
      const source = isStream ? place.input : folderOf(place.input);
      const origin = JSON.stringify([number, source, calibration?.join()]);
      let folder = folders.find((one) => one.origin === origin && !one.files.has(labelsName));
      if (!folder)
        folders.push((folder = { origin, title: nameOf(source) || 'frames', files: new Map() }));
      for (const [file, content] of files) folder.files.set(file, content);
      folder.files.set(labelsName, writeMaskPng(frame, labels));
      if (calibration) folder.files.set(calibrationName, calibration);
    }
  }
  // Numbers keep the folders apart, and in the order of training.
  const entries = folders.flatMap(({ title, files }, rank) => {
    const folder = folders.length > 1 ? `${rank + 1}-${title}/` : '';
    return [...files].map(([name, content]) => [folder + name, content] as const);
  });
  return new Blob([zipSync(Object.fromEntries(entries), { level: 0 })]);
}

/** Whether no option is needed. A calibration gives a unit to counts alone, and no axes or place to a cloud. */
function isReadAsStored(frame: RangeFrame, { settings }: Frames): boolean {
  if (frame.kind === 'points') return Object.keys(settings).length === 0;
  return frame.values instanceof Uint16Array || metresPerCount(frame) === 1;
}

/** The unit of the frame's saved file, where that holds counts. Floats become millimetres. */
const unitOf = (frame: ImageFrame): number | undefined =>
  frame.values instanceof Uint16Array ? metresPerCount(frame) : undefined;

/** An image's is written from the frame itself, however its camera and unit were given. */
async function calibrationOf(
  frame: RangeFrame,
  input: string,
  { files, settings }: Frames,
): Promise<Uint8Array | undefined> {
  if (frame.kind !== 'points')
    return new TextEncoder().encode(
      writeCameraYaml(frame.camera, { depthScale: unitOf(frame), kind: frame.kind }),
    );
  const given =
    settings.camera ?? files.find(({ path }) => path === folderOf(input) + calibrationName);
  return typeof given === 'object' && 'file' in given ? inputOf(given).read() : undefined;
}

/** A frame's own file, and its amplitude image. */
function originalsOf(input: string, { files }: Frames): Promise<Files> {
  const amplitude = folderOf(input) + companionOf(input, 'amplitude.');
  const chosen = [
    ...files.filter(({ path }) => path === input),
    ...files.filter(({ path }) => path.startsWith(amplitude)),
  ];
  return Promise.all(chosen.map(async (one) => [nameOf(one.path), await inputOf(one).read()]));
}

function filesOfFrame(stem: string, frame: RangeFrame): Files {
  if (frame.kind === 'points') return [[`${stem}.pcd`, writePcd(frame)]];
  const { amplitude } = frame;
  const files: Files = [[`${stem}.depth.png`, writeDepthPng(frame, unitOf(frame))]];
  if (amplitude)
    files.push([
      `${stem}.amplitude.png`,
      writeDepthPng({ ...frame, values: amplitude, scale: 1 }, 1),
    ]);
  return files;
}
