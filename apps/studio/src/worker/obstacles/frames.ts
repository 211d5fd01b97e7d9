import { locate, ScenewiseError } from '@scenewise/errors';
import { nameOf } from '@scenewise/formats';
import { openFramePipeline, openInput } from '@scenewise/sdk';
import type { FileTree, FramePipeline, FramePipelineOptions, InputFile } from '@scenewise/sdk';
import type { MapOptions, PlacedFrame } from '@scenewise/sdk';
import { frameFields, modelField, stageFields } from '../../documents/fields.js';
import type { GivenFolder } from '../../documents/files.js';
import type { Frames, Place } from '../../documents/obstacles.js';
import { optionsOf } from '../../documents/settings.js';
import type { Settings } from '../../documents/settings.js';
import { inputOf, treeOf } from '../files.js';
import { project } from '../project.js';
import { exampleFrames } from './examples.js';

/** A frame, or what stands in its place. */
export type Reading = { place: Place; name: string } & (
  { source: PlacedFrame } | { source?: undefined; error: unknown }
);

/** A set of frames under its options. */
export interface OpenFrames {
  tree: FileTree;
  options: FramePipelineOptions &
    Pick<MapOptions, 'resolution' | 'range'> & {
      poses?: InputFile;
      cameraPoses?: InputFile;
      footprint?: number;
    };
  pipeline: FramePipeline;
  /** At least one item. As in the command, a bad frame does not end its stream. */
  read(input: string): AsyncGenerator<Reading>;
}

function finderIn({ files }: GivenFolder): InputFile['sibling'] {
  const byName = new Map(files.map((one) => [nameOf(one.path), inputOf(one)]));
  return (name) => Promise.resolve(byName.get(name));
}

/** `shared` holds the settings of the stages, or the model. */
export async function openFrames(
  { files, example, settings }: Frames,
  shared: Settings,
  onWarning?: (message: string) => void,
): Promise<OpenFrames> {
  const fields = [...frameFields, ...stageFields, modelField];
  const options = {
    ...optionsOf({ ...settings, ...shared }, fields, (given) =>
      'file' in given ? inputOf(given) : finderIn(given),
    ),
    ...((settings.poses ?? settings.cameraPoses) && { sequence: true }),
    movingCamera: settings.cameraPoses !== undefined,
    withPoses: true,
    onWarning,
  };
  const tree = treeOf(files);
  const pipeline = await openFramePipeline(await project(), options);

  async function* read(input: string): AsyncGenerator<Reading> {
    let count = 0;
    const next = (index: number | undefined): Pick<Reading, 'place' | 'name'> => ({
      name: index === undefined && count === 0 ? input : `${input}, frame ${count + 1}`,
      place: { input, frame: count++ },
    });
    const bad: Reading[] = [];
    const onBadFrame = (error: unknown, index: number): void =>
      void bad.push({ ...next(index), error: locate(input, error) });
    try {
      const sources =
        example === undefined
          ? pipeline.frames(await openInput(tree, input), onBadFrame)
          : exampleFrames(example, input);
      for await (const source of sources) {
        yield* bad.splice(0);
        yield { ...next(source.index), source };
      }
      if (count === 0) throw new ScenewiseError('invalid-input', `${input} holds no frame.`);
    } catch (error) {
      bad.push({ ...next(undefined), error });
    }
    yield* bad;
  }
  return { tree, options, pipeline, read };
}
