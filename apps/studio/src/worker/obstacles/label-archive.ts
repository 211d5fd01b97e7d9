import { companionOf, nameOf } from '@scenewise/formats';
import { writeCameraYaml, writeDepthPng, writeMaskPng, writePcd } from '@scenewise/formats/frames';
import { labelsPathOf } from '@scenewise/formats';
import type { RangeFrame } from '@scenewise/sdk';
import { zipSync } from 'fflate';
import { folderOf } from '../../documents/files.js';
import type { Frames } from '../../documents/obstacles.js';
import { inputOf } from '../files.js';
import { metresPerCount } from './analysis.js';
import { openFrames } from './frames.js';
import { examplesOf } from './labelled.js';
import type { LabelledSet } from './labelled.js';

/** Files by name. The first is the frame. */
type Files = [name: string, content: Uint8Array][];

const calibrationName = 'camera.yaml';

/** A zip archive of labelled folders that `scenewise train` takes: one for each folder and bag. */
export async function archiveLabels(sets: readonly LabelledSet[]): Promise<Blob> {
  const folders = new Map<string, Files>();
  for (const [number, { frames, places }] of sets.entries()) {
    for await (const example of examplesOf(await openFrames(frames, {}), places)) {
      const { place, name, frame, labels } = example;
      const isStream = name !== place.input;
      const files = isStream
        ? filesOfFrame(String(place.frame).padStart(6, '0'), frame)
        : await originalsOf(place.input, frames);
      files.push([labelsPathOf(files[0][0]), writeMaskPng(frame, labels)]);
      const origin = `${number} ${isStream ? place.input : folderOf(place.input)}`;
      folders.set(origin, [...(folders.get(origin) ?? []), ...files]);
    }
  }
  // Numbers keep the folders apart, and in the order of training.
  const entries = [...folders].flatMap(([origin, files], rank) => {
    const title = nameOf(origin.replace(/^\d+ /, '')) || 'frames';
    const folder = folders.size > 1 ? `${rank + 1}-${title}/` : '';
    return files.map(([name, content]) => [folder + name, content] as const);
  });
  return new Blob([zipSync(Object.fromEntries(entries), { level: 0 })]);
}

/** A frame's own file, its amplitude image and the calibration that it was read with. */
async function originalsOf(input: string, { files, settings }: Frames): Promise<Files> {
  const folder = folderOf(input);
  const amplitude = folder + companionOf(input, 'amplitude.');
  const calibration =
    settings.camera ?? files.find(({ path }) => path === folder + calibrationName);
  const chosen = [
    ...files.filter(({ path }) => path === input),
    ...files.filter(({ path }) => path.startsWith(amplitude)),
    ...(typeof calibration === 'object' ? [{ ...calibration, path: calibrationName }] : []),
  ];
  return Promise.all(chosen.map(async (one) => [nameOf(one.path), await inputOf(one).read()]));
}

/** A frame of a bag. Counts keep their unit, and floats become millimetres. */
function filesOfFrame(stem: string, frame: RangeFrame): Files {
  if (frame.kind === 'points') return [[`${stem}.pcd`, writePcd(frame)]];
  const { values, amplitude, camera } = frame;
  const unit = values instanceof Uint16Array ? metresPerCount(frame) : undefined;
  const files: Files = [
    [`${stem}.depth.png`, writeDepthPng(frame, unit)],
    [calibrationName, new TextEncoder().encode(writeCameraYaml(camera))],
  ];
  if (amplitude)
    files.push([
      `${stem}.amplitude.png`,
      writeDepthPng({ ...frame, values: amplitude, scale: 1 }, 1),
    ]);
  return files;
}
