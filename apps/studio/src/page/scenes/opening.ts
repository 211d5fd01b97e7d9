// The one door for files: all that was given is sorted, and then applied as one change or not at all.
import { exampleFields, poseFields, recordingFields } from '../../documents/fields.js';
import { isLoose, titleOf } from '../../documents/files.js';
import type { GivenFile } from '../../documents/files.js';
import { inUnitOf } from '../../documents/scenes.js';
import type { Origin, PoseFiles, SceneDocument } from '../../documents/scenes.js';
import type { Settings } from '../../documents/settings.js';
import { Question } from '../desk/desk.js';
import type { Choice } from '../desk/desk.js';
import { atStart, changeContest, desk } from './state.js';

export function openFiles(files: readonly GivenFile[]): void {
  desk.run('Looking at the files', async () => {
    const { model, poses } = await desk.link.ask('sortSceneFiles', files);
    const purposes = await purposesOf(model, poses, desk.document.value);
    if (purposes.length === 1) {
      purposes[0].run();
      return;
    }
    throw new Question(`What is ${titleOf(files.map(({ path }) => path))} for?`, purposes);
  });
}

/** What the user may mean by these files, in what is shown. */
async function purposesOf(
  model: GivenFile | undefined,
  files: readonly GivenFile[],
  { origin, mode }: SceneDocument,
): Promise<Choice[]> {
  const learn = { label: 'Learn from them', run: () => openRecordings(files) };
  const observe = {
    label: 'Try them as observations',
    run: () => openObservations(files, {}, model),
  };
  const mayBeRecordings = (): Promise<boolean> =>
    desk.link.ask('namesScenes', inUnitOf(origin, { files, settings: {} }));
  if (model && files.length === 0)
    return [{ label: 'Open the model', run: () => openOrigin('Reading the model', { model }) }];
  if (model) {
    const tryModel = { ...observe, label: 'Try the model on the poses' };
    return isLoose(model) || !(await mayBeRecordings()) ? [tryModel] : [tryModel, learn];
  }
  if (origin && 'model' in origin) return [observe];
  if (!origin || mode === 'Recognition' || mode === 'Report') return [learn];
  if (mode === 'Check') return (await mayBeRecordings()) ? [observe, learn] : [observe];
  const examples = (['good', 'bad'] as const).map((kind) => ({
    label: `Compare on them as ${kind} observations`,
    run: () => openExamples(kind, files),
  }));
  return [...examples, learn];
}

export function openExample(example: string): void {
  openOrigin('Learning', { example });
}

function openOrigin(name: string, origin: Origin): void {
  desk.attempt(name, withOrigin(origin));
}

function openRecordings(files: readonly GivenFile[], settings: Settings = {}): void {
  const other = { label: 'Try them as observations', run: () => openObservations(files) };
  const retry = (changed: Settings): void => openRecordings(files, changed);
  desk.attempt('Learning', withOrigin({ files, settings }), {
    remedy: {
      fields: recordingFields,
      settings,
      retry,
      other: desk.document.value.origin && other,
    },
  });
}

/** A `model` that came with them is opened in the same change. */
export function openObservations(
  files: readonly GivenFile[],
  settings: Settings = {},
  model?: GivenFile,
): void {
  const retry = (changed: Settings): void => openObservations(files, changed, model);
  const open = (document: SceneDocument): SceneDocument =>
    withObservations({ files, settings })(model ? withOrigin({ model })(document) : document);
  desk.attempt('Reading the observations', open, {
    remedy: { fields: poseFields, settings, retry },
  });
}

/** Changes the options of the open observations, or closes them. */
export function changeObservations(observations: PoseFiles | undefined): void {
  desk.change('Reading the observations', withObservations(observations));
}

/** Changes the options of the open recordings, or closes what the model comes from. */
export function changeOrigin(origin: PoseFiles | undefined): void {
  desk.change('Learning', (document) => ({
    ...document,
    ...atStart,
    origin,
    observations: origin && document.observations,
  }));
}

const withObservations =
  (observations: PoseFiles | undefined) =>
  (document: SceneDocument): SceneDocument => ({
    ...document,
    ...atStart,
    scene: undefined,
    observations,
  });

/** Good or bad observations for the comparison. */
export function openExamples(
  kind: 'good' | 'bad',
  files: readonly GivenFile[],
  settings: Settings = {},
): void {
  const retry = (changed: Settings): void => openExamples(kind, files, changed);
  changeContest({ [kind]: { files, settings } }, { fields: exampleFields, settings, retry });
}

/** Only the heuristics carry over to what is opened. Comparing is slow, so it ends, and a saved model has no report. */
const withOrigin =
  (origin: Origin) =>
  ({ heuristics, mode, contest: { rivals } }: SceneDocument): SceneDocument => ({
    origin,
    heuristics,
    star: false,
    mode: mode === 'Compare' || (mode === 'Report' && 'model' in origin) ? 'Recognition' : mode,
    contest: { rivals },
  });
