import { ScenewiseError } from '@scenewise/errors';
import { nameOf, parseInput, readPoseTrack } from '@scenewise/formats';
import { readCalibration } from '@scenewise/formats/frames';
import { labelledAmong, labelsPathOf } from '@scenewise/formats';
import { folderOf, givenFolder, isLoose } from '../../documents/files.js';
import type { GivenFile, GivenFolder } from '../../documents/files.js';
import { inputOf, inputsAmong, kindOfGiven, treeOf, unzipped, withBagFolder } from '../files.js';
import { project } from '../project.js';

/** What was dropped on the Obstacles view, sorted by what each file is. */
export interface Survey {
  files: readonly GivenFile[];
  inputs: string[];
  /** The inputs that have label files. */
  labelled: string[];
  calibrations: GivenFile[];
  model?: GivenFile;
  /** A table or a trajectory that says where the frames were taken. */
  poses?: GivenFile;
  confidence?: GivenFolder;
  /** Label files that came with no frames. */
  strayLabels: GivenFile[];
  warnings: string[];
}

/** A calibration is a small text. Of a data set with a text for each frame, only some are tried. */
const mostCalibrationBytes = 1e5;
const mostTried = 50;
const surelySettings = /\.(ya?ml|json)$/i;
const confidenceFolder = /(^|\/)conf(idences?)?\/$/i;

export async function surveyFrames(given: readonly GivenFile[]): Promise<Survey> {
  const all = withBagFolder(await unzipped(given));
  const images = all.filter(({ path }) => confidenceFolder.test(folderOf(path)));
  const confidence =
    new Set(images.map(({ path }) => folderOf(path))).size === 1 ? givenFolder(images) : undefined;
  const files = confidence ? all.filter(({ path }) => folderOf(path) !== confidence.path) : all;
  const calibrations = await calibrationsAmong(files);
  const models = await filter(
    files.filter((one) => isLoose(one) && one.path.endsWith('.json')),
    async (one) => (await kindOfGiven(one)) === 'an obstacle model',
  );
  if (models.length > 1)
    throw new ScenewiseError('invalid-input', 'These are several models. Drop one.');
  const poses = await posesAmong(files.filter((one) => !calibrations.includes(one)));
  const taken = new Set([...models, ...calibrations, poses]);
  const rest = files.filter((one) => !taken.has(one));
  const warnings: string[] = [];
  const isOnlyLabels = rest.every(({ path }) => path.endsWith('.labels.png'));
  const inputs = isOnlyLabels
    ? []
    : await inputsAmong(await project(), rest, 'frames', (text) => warnings.push(text));
  const labelled = labelledAmong(treeOf(files), inputs);
  const strayLabels = isOnlyLabels ? rest : [];
  return {
    files,
    inputs,
    labelled,
    calibrations,
    model: models.at(0),
    poses,
    confidence,
    strayLabels,
    warnings,
  };
}

/** The only one. A loose table is taken whatever it holds, so that its fault is told. */
async function posesAmong(files: readonly GivenFile[]): Promise<GivenFile | undefined> {
  const texts = files.filter(({ path }) => /\.(csv|tsv|tum|txt)$/i.test(path));
  const tracks = await filter(texts.slice(0, mostTried), async (one) => {
    if (isLoose(one) && /\.[ct]sv$/i.test(one.path)) return true;
    return readPoseTrack(await inputOf(one).read(), { unit: 'm' }).then(Boolean, () => false);
  });
  return tracks.length === 1 ? tracks[0] : undefined;
}

/** The files, with each label file put beside the input of its name; and those inputs. */
export function joinLabels(
  files: readonly GivenFile[],
  inputs: readonly string[],
  labels: readonly GivenFile[],
): { files: GivenFile[]; inputs: string[] } {
  const owners = labels.map(({ path }) => {
    const fitting = inputs.filter((input) => nameOf(labelsPathOf(input)) === nameOf(path));
    if (fitting.length === 1) return fitting[0];
    const message = `${path} must have the name of one open frame, but fits ${fitting.length}. Put it beside its frame, and open them together.`;
    throw new ScenewiseError('invalid-input', message);
  });
  const placed = labels.map((one, index) => ({ ...one, path: labelsPathOf(owners[index]) }));
  const byPath = new Map([...files, ...placed].map((one) => [one.path, one]));
  return { files: [...byPath.values()], inputs: owners };
}

async function calibrationsAmong(files: readonly GivenFile[]): Promise<GivenFile[]> {
  const small = files.filter(
    ({ path, file }) => file.size <= mostCalibrationBytes && !/\.(png|pgm|npy|pcd)$/i.test(path),
  );
  // What comes alone and looks like one is taken for one, so that its fault is told.
  const [only] = small;
  if (files.length === 1 && small.length === 1 && surelySettings.test(only.path))
    return only.path === 'metadata.yaml' || (await kindOfGiven(only)) ? [] : [only];
  return filter(small.slice(0, mostTried), (one) =>
    parseInput(inputOf(one), readCalibration).then(Boolean, () => false),
  );
}

async function filter<Item>(
  items: readonly Item[],
  test: (item: Item) => Promise<boolean>,
): Promise<Item[]> {
  const verdicts = await Promise.all(items.map(test));
  return items.filter((_, index) => verdicts[index]);
}
