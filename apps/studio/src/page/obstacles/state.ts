import { batch, computed, signal } from '@preact/signals';
import { plural } from '@scenewise/errors';
import type { ObstacleModel, Preset, ReadOptions } from '@scenewise/sdk';
import type { Source } from '../../worker/files.js';
import type { Analysis } from '../../worker/obstacles/analysis.js';
import type { ObstacleSession, ShownFrame } from '../../worker/obstacles/session.js';
import { Jobs } from '../jobs.js';
import { download, percent } from '../text.js';
import { worker } from '../worker.js';

const session = worker.obstacles();

export const jobs = new Jobs();
export const catalogue = signal<ReturnType<ObstacleSession['catalogue']>>();
export const source = signal<Source>();
export const readOptions = signal<ReadOptions>({});
/** What the user gave for their own camera. An example brings its own. */
export const nonAmbiguityRange = signal<number>();
/** Undefined leaves it to the configuration. */
export const preset = signal<Preset>();
/** A model that was trained or opened here, with a sentence about it. */
export const ownModel = signal<{ model: ObstacleModel; story: string; warnings: string[] }>();
export const usingOwnModel = signal(false);
export const frame = signal<ShownFrame>();
export const analysis = signal<Analysis>();
export const labelledFrames = signal(0);
/** The name of the stage's picture that is shown. */
export const stage = signal('result');
export const painting = signal(false);
/** An index into the obstacles, followed by the drops. */
export const selected = signal<number>();

const settings = computed(() => ({
  nonAmbiguityRange:
    typeof source.value === 'string' ? catalogue.value?.exampleRange : nonAmbiguityRange.value,
}));

jobs.run('Starting', async () => {
  catalogue.value = await (await session).catalogue();
});

let lastAsked: Source | undefined;

/** Painted labels live in this page alone, so it asks before it is left with no model saved. */
const askFirst = (event: BeforeUnloadEvent): void => event.preventDefault();

/** A model is taken as one. A calibration that comes alone joins the files that came before it. */
export function open(wanted = lastAsked): void {
  if (wanted === undefined) return;
  const only = Array.isArray(wanted) && wanted.length === 1 ? wanted[0] : undefined;
  if (only?.name.endsWith('.json')) {
    openModel(only);
    return;
  }
  const asked =
    only && /\.ya?ml$/.test(only.name) && Array.isArray(lastAsked)
      ? [...lastAsked, new File([only], 'camera.yaml')]
      : wanted;
  lastAsked = asked;
  jobs.run('Reading the frame', async () => {
    await (await session).open(asked, readOptions.value);
    source.value = asked;
    await load(0);
  });
}

export function showFrame(index: number): void {
  jobs.run('Reading the next frame', () => load(index));
}

export function redetect(): void {
  jobs.run('Detecting', () => detect(frame.value));
}

/** Shows labels while a stroke is under way. */
export function previewLabels(labels: Uint8Array): void {
  if (frame.value) frame.value = { ...frame.value, labels };
}

export function keepLabels(labels: Uint8Array): void {
  previewLabels(labels);
  addEventListener('beforeunload', askFirst);
  const key = frame.value?.key;
  if (key === undefined) return;
  jobs.run('Keeping the labels', async () => {
    await (await session).label(key, labels);
    labelledFrames.value = await (await session).labelledFrames();
  });
}

export function train(): void {
  jobs.run('Training', async () => {
    const options = { ...settings.value, preset: preset.value };
    const { model, frames, wrongShare, warnings } = await (await session).train(options);
    const story = `Trained on ${plural(frames, 'frame')}, where it gets ${percent(1 - wrongShare)} of the labelled pixels right.`;
    await adopt({ model, story, warnings });
    painting.value = false;
  });
}

export function saveModel(): void {
  removeEventListener('beforeunload', askFirst);
  download('obstacle-model.json', `${JSON.stringify(ownModel.value?.model)}\n`);
}

function openModel(file: File): void {
  jobs.run('Reading the model', async () => {
    const model = await (await session).readModel(file);
    await adopt({ model, story: `From ${file.name}.`, warnings: [] });
  });
}

function adopt(model: typeof ownModel.value): Promise<void> {
  [ownModel.value, usingOwnModel.value] = [model, true];
  return detect(frame.value);
}

async function load(index: number): Promise<void> {
  const shown = await (await session).show(index);
  labelledFrames.value = await (await session).labelledFrames();
  await detect(shown);
}

/** A frame and its analysis change together, and a failure leaves no older answer standing. */
async function detect(shown: ShownFrame | undefined): Promise<void> {
  const choice = usingOwnModel.value ? { model: ownModel.value?.model } : { preset: preset.value };
  let result: Analysis | undefined;
  try {
    result = await (await session).analyse({ ...settings.value, ...choice });
  } finally {
    batch(() => {
      [frame.value, analysis.value, selected.value] = [shown, result, undefined];
    });
  }
}
