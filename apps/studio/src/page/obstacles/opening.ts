import { calibrationField, frameFields } from '../../documents/fields.js';
import { folderOf, isLoose, titleOf } from '../../documents/files.js';
import type { GivenFile } from '../../documents/files.js';
import { currentSet, keyOf, paintedIn, withSet } from '../../documents/obstacles.js';
import type { Frames, FrameSet, ObstacleDocument } from '../../documents/obstacles.js';
import { inControlTerms, withSetting } from '../../documents/settings.js';
import type { Settings } from '../../documents/settings.js';
import type { Survey } from '../../worker/obstacles/survey.js';
import { requestFor } from './showing.js';
import { desk, goTo, setOption, unlessWorse } from './state.js';

/** Files are refused when none of this many inputs at their start can be answered. */
const mostTried = 5;

/** Frames open as a new set. A model, a calibration or labels that come alone join what is there. */
export function openFiles(files: readonly GivenFile[]): void {
  desk.run('Looking at the files', async () => {
    const survey = await desk.link.ask('surveyFrames', files);
    const { inputs, model, calibrations, strayLabels } = survey;
    if (model) openModel(model);
    if (inputs.length > 0) openFrames(survey, namedCalibration(survey));
    else if (calibrations.length > 1) throw new Error('These are several calibrations. Drop one.');
    else if (calibrations.length > 0) offerCalibration(calibrations[0]);
    if (strayLabels.length > 0) addLabelFiles(strayLabels);
  });
}

export function openExample(example: string): void {
  const open = desk.document.value.sets.find((set) => set.example === example);
  if (open) goTo(open.id);
  else
    desk.attempt('Filming the example', async (document) =>
      withNewSet(document, setOf(await desk.link.ask('exampleOf', example), example)),
    );
}

export function closeSet(id: string): void {
  desk.change('Closing', (document) => {
    const sets = document.sets.filter((set) => set.id !== id);
    const current = document.current === id ? sets.at(-1)?.id : document.current;
    return { ...document, sets, current };
  });
}

function setOf(frames: Frames, title: string): FrameSet {
  const place = { input: frames.inputs[0], frame: 0 };
  const work = { labelled: [], paintings: {}, picks: {}, warnings: [], trainsOnFiles: true };
  return { ...frames, ...work, id: crypto.randomUUID(), title, place };
}

/**
 * Earlier sets stay open if they hold painted labels, or are `spared`. Label files that arrive
 * beside such work may be there only to be looked at, so they wait to be ticked.
 */
function withNewSet(
  document: ObstacleDocument,
  set: FrameSet,
  spared?: FrameSet,
): ObstacleDocument {
  const kept = document.sets.filter((one) => one === spared || paintedIn(one).length > 0);
  const trainsOnFiles = kept.every(({ example }) => example !== undefined);
  return { ...document, sets: [...kept, { ...set, trainsOnFiles }], current: set.id };
}

/** One calibration that was dropped loose under another name than camera.yaml is meant for all. */
function namedCalibration({ calibrations }: Survey): Settings {
  const loose = calibrations.filter(isLoose);
  return loose.length === 1 && loose[0].path !== 'camera.yaml' ? { camera: loose[0] } : {};
}

const asksForCalibration = (message = ''): boolean =>
  inControlTerms(message, frameFields).named.includes(calibrationField);

function openFrames(survey: Survey, settings: Settings): void {
  const { files, inputs, labelled, warnings } = survey;
  const set = { ...setOf({ files, inputs, settings }, titleOf(inputs)), labelled, warnings };
  const retry = (changed: Settings): void => openFrames(survey, changed);

  async function open(document: ObstacleDocument): Promise<ObstacleDocument> {
    const fault = await faultOf(document, set);
    if (fault === undefined) return withNewSet(document, set);
    const lender = currentSet(document);
    const borrowed = asksForCalibration(fault) ? spareCalibration(survey, lender) : undefined;
    if (!borrowed) throw new Error(fault);

    const notice = `${set.title} has no camera.yaml, so ${borrowed.path} serves as its calibration.`;
    const lent = { ...settings, camera: borrowed };
    const helped = { ...set, settings: lent, warnings: [notice, ...warnings] };
    const remaining = await faultOf(document, helped);
    if (remaining !== undefined) throw new Error(`${remaining} ${notice}`);
    return withNewSet(document, helped, survey.calibrations.length === 0 ? lender : undefined);
  }
  desk.attempt('Reading the frames', open, { remedy: { fields: frameFields, settings, retry } });
}

/** Nothing if one of the first few inputs has an answer. A lacking calibration goes before other faults. */
async function faultOf(document: ObstacleDocument, set: FrameSet): Promise<string | undefined> {
  const places = [
    ...set.inputs.slice(0, mostTried).map((input) => ({ input, frame: 0 })),
    { input: set.inputs[0], frame: 1 },
  ];
  let first: string | undefined;
  for (const place of places) {
    const { fault } = await desk.link.ask('showFrame', ...requestFor(document, set, place));
    if (fault === undefined) return undefined;
    if (first === undefined || (asksForCalibration(fault) && !asksForCalibration(first)))
      first = fault;
  }
  return first;
}

/** For frames with no camera.yaml: the one calibration above them all, or for loose ones the shown set's. */
function spareCalibration(
  { calibrations, inputs, files }: Survey,
  shown: FrameSet | undefined,
): GivenFile | undefined {
  const [only] = calibrations;
  if (calibrations.length === 1)
    return inputs.every((input) => input.startsWith(folderOf(only.path))) ? only : undefined;
  if (calibrations.length > 0 || !files.every(isLoose) || !shown) return undefined;
  const { camera, intrinsics } = shown.settings;
  if (typeof camera === 'object') return camera;
  const beside = `${folderOf(shown.place.input)}camera.yaml`;
  return intrinsics ? undefined : shown.files.find(({ path }) => path === beside);
}

/** It goes to refused files while their error asks for one, and otherwise to the shown set. */
function offerCalibration(file: GivenFile): void {
  const { message, remedy } = desk.fault.value ?? {};
  if (remedy && asksForCalibration(message))
    remedy.retry(withSetting(remedy.settings, calibrationField, file));
  else if (currentSet(desk.document.value)?.files.length) setOption(calibrationField, file);
  else
    throw new Error(`${file.path} was taken for a calibration. Open its frames first, or with it.`);
}

/** Each goes beside the one frame of the shown set that has its name. */
function addLabelFiles(files: readonly GivenFile[]): void {
  desk.attempt('Reading the labels', async (document) => {
    const set = currentSet(document);
    if (!set) throw new Error('These are label files. Open their frames first, or with them.');
    const joined = await desk.link.ask('joinLabels', set.files, set.inputs, files);
    const replaced = new Set(joined.inputs.map((input) => keyOf({ input, frame: 0 })));
    return withSet(document, set.id, ({ paintings, labelled }) => ({
      files: joined.files,
      labelled: [...new Set([...labelled, ...joined.inputs])],
      paintings: Object.fromEntries(
        Object.entries(paintings).filter(([key]) => !replaced.has(key)),
      ),
    }));
  });
}

function openModel(file: GivenFile): void {
  const model = { file, story: `From ${file.path}.`, warnings: [], isUsed: true, isSaved: true };
  desk.attempt(
    'Reading the model',
    async (document) => {
      await desk.link.ask('checkModelFile', file);
      return { ...document, model };
    },
    unlessWorse,
  );
}
