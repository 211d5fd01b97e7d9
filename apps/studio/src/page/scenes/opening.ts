import { poseFields, recordingFields } from '../../documents/fields.js';
import type { GivenFile } from '../../documents/files.js';
import type { Origin, PoseFiles, SceneDocument } from '../../documents/scenes.js';
import type { Settings } from '../../documents/settings.js';
import type { Remedy } from '../desk/desk.js';
import { atStart, changeContest, desk } from './state.js';

/** A saved model is opened. Other files are tried on it, or else learnt from. */
export function openFiles(files: readonly GivenFile[]): void {
  desk.run('Looking at the files', async () => {
    const model = await desk.link.ask('sceneModelAmong', files);
    const poses = files.filter(({ id }) => id !== model?.id);
    const origin = desk.document.value.origin;
    if (model) openOrigin('Reading the model', { model });
    if (poses.length === 0) return;
    if (model ?? (origin && 'model' in origin)) openObservations(poses);
    else openRecordings(poses);
  });
}

export function openExample(example: string): void {
  openOrigin('Learning', { example });
}

export function openRecordings(files: readonly GivenFile[], settings: Settings = {}): void {
  const other = { label: 'Try them as observations', run: () => openObservations(files) };
  openOrigin(
    'Learning',
    { files, settings },
    {
      fields: recordingFields,
      settings,
      retry: (changed) => openRecordings(files, changed),
      other: desk.document.value.origin && other,
    },
  );
}

export function openObservations(files: readonly GivenFile[], settings: Settings = {}): void {
  const retry = (changed: Settings): void => openObservations(files, changed);
  desk.attempt('Reading the observations', withObservations({ files, settings }), {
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
  changeContest({ [kind]: { files, settings } }, { fields: poseFields, settings, retry });
}

/** No file and no file's option carries over to what is opened. Comparing is slow, so it ends. */
function openOrigin(name: string, origin: Origin, remedy?: Remedy): void {
  const open = ({ heuristics, star, mode, contest: { rivals } }: SceneDocument): SceneDocument => ({
    origin,
    heuristics,
    star,
    mode: mode === 'Compare' ? 'Recognition' : mode,
    contest: { rivals },
  });
  desk.attempt(name, open, { remedy });
}
