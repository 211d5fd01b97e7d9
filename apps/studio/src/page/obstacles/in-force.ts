import { computed } from '@preact/signals';
import { folderOf } from '../../documents/files.js';
import type { Config } from '@scenewise/sdk';
import { frameFields, stageFields } from '../../documents/fields.js';
import { catalogue } from '../project.js';
import { analysis, desk, shownSet } from './state.js';

type Configured = NonNullable<Config['obstacles']>;

function textOf(value: Configured[keyof Configured]): string | undefined {
  if (Array.isArray(value)) return value.map(textOf).join(', ');
  return typeof value === 'object' ? value.name : value?.toString();
}

/** By key, what holds for each option that is not set, where that is not its usual value. */
export const inForce = computed((): Partial<Record<string, string>> => {
  const configured = catalogue.value.config.obstacles ?? {};
  const { settings = {}, files = [], place } = shownSet.value ?? {};
  const { stages, model } = desk.draft.value;
  const beside = `${folderOf(place?.input ?? '')}camera.yaml`;
  const entries = [...frameFields, ...stageFields].map(({ key, replaces = [] }) => [
    key,
    replaces.some((other) => other in settings)
      ? 'not used'
      : textOf(configured[key as keyof Configured]),
  ]);
  return {
    ...(Object.fromEntries(entries) as Record<string, string | undefined>),
    ...(analysis.value?.baseFromLevel &&
      !configured.mount &&
      !settings.cameraPoses && { mount: 'from tf' }),
    ...(analysis.value?.ground?.source === 'mount' &&
      !configured.cameraHeight && { cameraHeight: 'by mount' }),
    ...((settings.poses ?? settings.cameraPoses) && { sequence: 'yes' }),
    depthScale: analysis.value?.depthScale?.toPrecision(4).replace(/\.?0+$/, ''),
    ...(!settings.intrinsics && files.some(({ path }) => path === beside) && { camera: beside }),
    ...(stages.preset && { filters: undefined, segmenter: undefined, classifier: undefined }),
    ...(model?.isUsed && Object.fromEntries(stageFields.map(({ key }) => [key, "the model's"]))),
  };
});

/** The names that the project offers for the options that choose an extension. */
export const choices = computed(() => {
  const namesAt = (wanted: string): string[] =>
    catalogue.value.extensions.filter(({ point }) => point === wanted).map(({ name }) => name);
  return {
    groundFitter: namesAt('groundFitters'),
    segmenter: namesAt('segmenters'),
    classifier: namesAt('classifiers'),
  };
});
