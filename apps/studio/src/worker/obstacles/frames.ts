import { within } from '@scenewise/errors';
import { checkSameSize, readLabelPng } from '@scenewise/formats/frames';
import type { InputFile, ReadOptions, Scenewise, SourceFrame } from '@scenewise/sdk';
import { inputsOf } from '../files.js';
import type { Source } from '../files.js';
import { exampleFrames } from './examples.js';

export interface NamedFrame extends SourceFrame {
  name: string;
  /** From a `NAME.labels.png` that came with it. */
  labels?: Uint8Array;
}

/** The frames that came with their labels, by their index among `inputsOf(source)`. */
export function labelledIndices(source: Source): number[] {
  if (typeof source === 'string') return [];
  const names = new Set(source.map(({ name }) => name));
  return inputsOf(source).flatMap(({ name }, index) =>
    names.has(labelsNameOf(name)) ? index : [],
  );
}

function labelsNameOf(frameName: string): string {
  return frameName.replace(/(\.depth)?(\.\w+)?$/, '.labels.png');
}

/** The frames of an example, or of files in order of name. */
export async function* framesOf(
  scenewise: Scenewise,
  source: Source,
  options: ReadOptions,
): AsyncGenerator<NamedFrame> {
  const named = (name: string, read: SourceFrame): NamedFrame => ({
    ...read,
    name: read.index === undefined ? name : `${name}, frame ${read.index + 1}`,
  });
  if (typeof source === 'string') {
    for (const read of exampleFrames(source)) yield named(source, read);
    return;
  }
  for (const file of inputsOf(source)) {
    for await (const read of scenewise.readFrames(file, options))
      yield { ...named(file.name, read), labels: await labelsBeside(file, read) };
  }
}

async function labelsBeside(
  file: InputFile,
  { frame }: SourceFrame,
): Promise<Uint8Array | undefined> {
  const beside = await file.sibling(labelsNameOf(file.name));
  if (!beside) return undefined;
  const bytes = await beside.read();
  return within(beside.name, () => {
    const image = readLabelPng(bytes);
    checkSameSize('The label image', image, frame);
    return image.values;
  });
}
