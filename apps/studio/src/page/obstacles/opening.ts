// The one door for files: all that was given is sorted, and then applied as one change or not at all.
import { basePosesField, calibrationField, cameraPosesField } from '../../documents/fields.js';
import { confidenceField, frameFields } from '../../documents/fields.js';
import { isLoose } from '../../documents/files.js';
import type { GivenFile } from '../../documents/files.js';
import { currentSet, framesOf, keyOf, withSet } from '../../documents/obstacles.js';
import type { ObstacleDocument } from '../../documents/obstacles.js';
import { withSetting } from '../../documents/settings.js';
import type { Field, Settings } from '../../documents/settings.js';
import type { Survey } from '../../worker/obstacles/survey.js';
import { Question } from '../desk/desk.js';
import type { Choice } from '../desk/desk.js';
import { catalogue } from '../project.js';
import { asksForCalibration, withFrames } from './new-set.js';
import { desk, unlessWorse } from './state.js';

/** Files that are options of frames, with their controls. */
type Companions = (readonly [Field, Settings[string]])[];

/** Where companions go: to frames that have these settings, and that `open` then tries with others. */
interface Taker {
  settings: Settings;
  open: (settings: Settings) => void;
}

/** Frames open as a new set. What comes without frames joins those that are shown, or were just refused. */
export function openFiles(files: readonly GivenFile[]): void {
  desk.run('Looking at the files', async () => {
    const survey = await desk.link.ask('surveyFrames', files);
    const companions = companionsOf(survey);
    const own = {
      settings: survey.inputs.length > 0 ? {} : (currentSet(desk.document.value)?.settings ?? {}),
      open: (settings: Settings) => apply(survey, settings),
    };
    const { message, remedy } = desk.fault.value ?? {};
    const isCompanionsOnly =
      survey.inputs.length === 0 && !survey.model && survey.strayLabels.length === 0;
    if (!remedy || !isCompanionsOnly) {
      give(own, survey, companions);
      return;
    }

    const refused = { settings: remedy.settings, open: remedy.retry };
    const isAwaited = survey.calibrations.length > 0 && asksForCalibration(message);
    if (isAwaited || !hasOwnFrames(desk.document.value)) {
      give(refused, survey, companions);
      return;
    }
    const choice = (label: string, taker: Taker): Choice => ({
      label,
      run: () => desk.run('Looking at the files', () => give(taker, survey, companions)),
    });
    throw new Question(`Which frames is ${files[0].path} for?`, [
      choice('The refused frames', refused),
      choice('The frames that are shown', own),
    ]);
  });
}

const hasOwnFrames = (document: ObstacleDocument): boolean =>
  Boolean(currentSet(document)?.files.length);

/** Beside frames, a calibration is meant for all only if it lies loose under another name than camera.yaml. */
function companionsOf({ inputs, calibrations, confidence }: Survey): Companions {
  if (inputs.length === 0 && calibrations.length > 1)
    throw new Error('These are several calibrations. Drop one.');
  const loose = calibrations.filter(isLoose);
  const named = loose.length === 1 && loose[0].path !== 'camera.yaml' ? loose[0] : undefined;
  const all: Companions = [
    [calibrationField, inputs.length > 0 ? named : calibrations.at(0)],
    [confidenceField, confidence],
  ];
  return all.filter(([, value]) => value);
}

/** A table of poses is the base's where there is a mount. Otherwise nothing tells whose it is. */
function give({ settings, open }: Taker, { poses, inputs }: Survey, companions: Companions): void {
  const given = companions.reduce(
    (sum, [field, value]) => withSetting(sum, field, value),
    settings,
  );
  const openAs = (field?: Field): void =>
    open(field && poses ? withSetting(given, field, poses) : given);
  if (!poses || (given.mount ?? catalogue.value.config.obstacles?.mount)) {
    openAs(basePosesField);
    return;
  }
  throw new Question(`Whose poses are in ${poses.path}?`, [
    { label: "The camera's", run: () => openAs(cameraPosesField) },
    { label: "The base's, which also needs a mount", run: () => openAs(basePosesField) },
    ...(inputs.length > 0 ? [{ label: 'Open the frames without them', run: () => openAs() }] : []),
  ]);
}

function apply(survey: Survey, settings: Settings): void {
  const { inputs, model, strayLabels, calibrations, poses, confidence } = survey;
  const companion = calibrations.at(0) ?? poses ?? confidence;
  async function open(present: ObstacleDocument): Promise<ObstacleDocument> {
    const document = model ? await withModel(present, model) : present;
    if (inputs.length > 0) return withFrames(document, survey, settings);
    const [first] = [...strayLabels, ...(companion ? [companion] : [])];
    if (!companion && strayLabels.length === 0) return document;
    if (!hasOwnFrames(document))
      throw new Error(`${first.path} belongs to frames. Open its frames first, or with it.`);
    return withLabels(
      withSet(document, document.current, () => ({ settings })),
      strayLabels,
    );
  }
  const hasOptions =
    inputs.length > 0 || (poses !== undefined && hasOwnFrames(desk.document.value));
  desk.attempt('Opening the files', open, {
    ...(inputs.length === 0 && unlessWorse),
    remedy: hasOptions
      ? { fields: frameFields, settings, retry: (changed) => apply(survey, changed) }
      : undefined,
  });
}

async function withModel(document: ObstacleDocument, file: GivenFile): Promise<ObstacleDocument> {
  await desk.link.ask('checkModelFile', file);
  const model = { file, story: `From ${file.path}.`, warnings: [], isUsed: true, isSaved: true };
  return { ...document, model };
}

/** Each label file goes beside the one frame of the shown set that has its name, in place of any painting. */
async function withLabels(
  document: ObstacleDocument,
  labels: readonly GivenFile[],
): Promise<ObstacleDocument> {
  const set = currentSet(document);
  if (!set || labels.length === 0) return document;
  const { files, inputs } = await desk.link.ask('joinLabels', set.files, set.inputs, labels);
  await desk.link.ask('checkLabels', { ...framesOf(set), files }, inputs);
  const replaced = new Set(inputs.map((input) => keyOf({ input, frame: 0 })));
  return withSet(document, set.id, ({ paintings, labelled }) => ({
    files,
    labelled: [...new Set([...labelled, ...inputs])],
    paintings: Object.fromEntries(Object.entries(paintings).filter(([key]) => !replaced.has(key))),
  }));
}
