import { locate, within } from '@scenewise/errors';
import { openFile } from '@scenewise/formats/node';
import type { Detection } from '@scenewise/obstacles';
import type { SourceFrame } from '@scenewise/plugin-api';
import { passOver } from '../pool/index.js';
import type { Job, Listeners } from '../pool/index.js';
import { createScorer } from '@scenewise/obstacles';
import type { FrameScore, NamedLesson } from '@scenewise/obstacles';
import { loadTools } from './load-tools.js';
import { createFrameJob } from './frame-job.js';
import { openPipeline } from './open-pipeline.js';
import type { DetectFilesOptions } from './options.js';

/** One frame of a batch. */
export interface FileDetection {
  path: string;
  /** Its place in a stream. */
  index?: number;
  answer: Omit<Detection, 'mask' | 'points' | 'grid'>;
  /** Only with the option `results`. */
  result?: { source: SourceFrame; detection: Detection };
}

/** What each kind of job yields. */
export interface Items {
  detect: FileDetection;
  evaluate: FrameScore;
  train: NamedLesson;
}

/** Any thread makes the same job from the same paths and options. */
export function makeJob<Name extends keyof Items>(
  { name, paths, options }: { name: Name; paths: readonly string[]; options: DetectFilesOptions },
  listeners: Listeners,
): Promise<Job<Items[Name]>> {
  return jobs[name](paths, { ...options, ...listeners });
}

const jobs: {
  [Name in keyof Items]: (
    paths: readonly string[],
    options: DetectFilesOptions,
  ) => Promise<Job<Items[Name]>>;
} = {
  async detect(paths, options) {
    const pipeline = await openPipeline(await loadTools(options), options);
    const detect = await createFrameJob(pipeline.detector(), paths, options);
    return async function* (input) {
      const path = paths[input];
      const onBadFrame = (error: unknown, index?: number): undefined => {
        passOver(options, error, path, index);
      };
      try {
        const frames = pipeline.frames(
          await openFile(path),
          options.onFailure && ((error, index) => onBadFrame(locate(path, error), index)),
        );
        for await (const source of frames) {
          const { index } = source;
          const detection = await detect(path, source).catch((error: unknown) =>
            onBadFrame(error, index),
          );
          if (!detection) continue;
          const scan = options.scan ? detection.scan : undefined;
          const answer = {
            ...detection,
            scan,
            mask: undefined,
            points: undefined,
            grid: undefined,
          };
          yield {
            path,
            index,
            answer,
            result: options.results ? { source, detection } : undefined,
          };
        }
      } catch (error) {
        passOver(options, error, path);
      }
    };
  },

  async evaluate(paths, options) {
    const tools = await loadTools(options);
    const pipeline = await openPipeline(tools, options);
    const detect = await createFrameJob(pipeline.detector(), paths, { ...options, scan: true });
    const { maxHeight = tools.config.obstacles?.maxHeight } = options;
    const score = createScorer({ maxHeight });
    return async function* (input) {
      const example = await pipeline.labelled(await openFile(paths[input]));
      yield score(example, await detect(paths[input], { frame: example.frame }));
    };
  },

  async train(paths, options) {
    const pipeline = await openPipeline(await loadTools(options), options);
    const trainer = pipeline.trainer();
    return async function* (input) {
      const name = paths[input];
      const example = await pipeline.labelled(await openFile(name));
      const lesson = within(name, () => trainer.prepare(example));
      // A view's arrays are reused for the next frame, which a worker may take before it reports.
      yield { name, lesson: lesson && 'view' in lesson ? structuredClone(lesson) : lesson };
    };
  },
};
