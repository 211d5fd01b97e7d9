import { plural } from '@scenewise/errors';
import { checkNotAnInput } from '@scenewise/formats/node';
import { listenForObjects, openFile, recordSteps } from '@scenewise/sdk/node';
import type { JsonFlag, ProjectFlags } from '../flags.js';
import { interruption } from '../interrupt.js';
import { notice, print, printJson, warn } from '../output.js';
import { openProject } from '../project.js';
import { topicOptionsOf } from '../topic-flags.js';
import type { LinkOptions, TopicFlags } from '../topic-flags.js';

export interface RecordFlags extends ProjectFlags, JsonFlag, TopicFlags {
  scene: string;
  out: string;
  append?: boolean;
  every?: number;
}

/** `source` is a bag's path, or the way to a live robot. */
export async function record(source: string | LinkOptions, flags: RecordFlags): Promise<void> {
  const { scene, out, append, every } = flags;
  await checkNotAnInput(out, typeof source === 'string' ? [source] : []);
  const scenewise = await openProject(flags);
  const signal = interruption();
  const options = topicOptionsOf(flags);
  const observations =
    typeof source === 'string'
      ? scenewise.readObservations(await openFile(source), options)
      : listenForObjects({ ...options, ...source, signal, onNotice: notice });
  const steps = await recordSteps(observations, out, {
    scene,
    every,
    append,
    signal,
    onWarning: warn,
  });
  await (flags.json
    ? printJson({ scene, steps, out })
    : print(`Wrote ${plural(steps, 'step')} of ${scene} to ${out}`));
}
