import { locate, ScenewiseError, within } from '@scenewise/errors';
import { decodeText, parseJson } from '@scenewise/formats';
import { checkObstacleModel } from '@scenewise/sdk';
import type { Config, Example, ObstacleModel, Preset } from '@scenewise/sdk';
import type { ReadOptions, Scenewise, TrainOptions } from '@scenewise/sdk';
import type { Source } from '../files.js';
import { analyse } from './analysis.js';
import type { Analysis } from './analysis.js';
import { exampleNames, exampleRange } from './examples.js';
import { framesOf, labelledIndices } from './frames.js';
import type { NamedFrame } from './frames.js';
import { Reel } from './reel.js';

export interface ShownFrame {
  /** Tells it from the frames of every source. */
  key: string;
  name: string;
  index: number;
  /** Of all frames; unknown until the last has been read. */
  count?: number;
  /** One `Label` per pixel, as painted so far. */
  labels: Uint8Array;
  warnings: string[];
}

export interface Pipeline extends Pick<TrainOptions, 'nonAmbiguityRange'> {
  /** Without either, the configuration decides. */
  preset?: Preset;
  model?: ObstacleModel;
}

/** The open frames, and every frame that has been labelled since the page was loaded. */
export class ObstacleSession {
  readonly #scenewise: Scenewise;
  readonly #configured: Config['obstacles'];
  /** By source and index, so that labels are found again when their frame is. */
  readonly #labelled = new Map<string, Example>();
  #source?: { key: string; reel: Reel<NamedFrame>; warnings: Set<string>; labelled: number[] };
  #shown?: NamedFrame & { key: string };

  constructor(scenewise: Scenewise, configured: Config['obstacles']) {
    this.#scenewise = scenewise;
    this.#configured = configured;
  }

  catalogue(): { examples: string[]; exampleRange: number; configuredRange?: number } {
    const configuredRange = this.#configured?.nonAmbiguityRange;
    return { examples: exampleNames, exampleRange, configuredRange };
  }

  /** Opens an example by name, or files. What was open stays so if the first frame is faulty. */
  async open(source: Source, options: ReadOptions): Promise<void> {
    const warnings = new Set<string>();
    const onWarning = (message: string): void => void warnings.add(message);
    const reel = new Reel(() => framesOf(this.#scenewise, source, { ...options, onWarning }));
    if (!(await reel.at(0))) throw new ScenewiseError('invalid-input', 'This holds no frame.');
    await this.#source?.reel.close();
    const key = JSON.stringify(
      typeof source === 'string'
        ? source
        : [
            source.map(({ name, size, lastModified }) => [name, size, lastModified]),
            options.topics,
          ],
    );
    this.#source = { key, reel, warnings, labelled: labelledIndices(source) };
  }

  /** Goes to a frame; past the end, to the last. */
  async show(index: number): Promise<ShownFrame | undefined> {
    if (!this.#source) return undefined;
    const { reel, warnings } = this.#source;
    const read = await reel.at(index);
    if (!read) return this.show((reel.length ?? 1) - 1);
    // Looking ahead finds the end. A fault there is told when that frame is asked for.
    await reel.at(index + 1).catch(() => undefined);
    const key = this.#keyOf(index);
    this.#shown = { ...read, key };
    const labels = this.#labelled.get(key)?.labels ?? read.labels;
    if (labels) this.label(key, labels);
    return {
      key,
      name: read.name,
      index,
      count: reel.length,
      labels: labels ?? new Uint8Array(read.frame.width * read.frame.height),
      warnings: [...warnings],
    };
  }

  analyse(pipeline: Pipeline): Analysis | undefined {
    const shown = this.#shown;
    const detector = this.#scenewise.detector(pipeline);
    return shown && within(shown.name, () => analyse(detector, shown));
  }

  /** Labels that arrive after their frame has been left never land on another. */
  label(key: string, labels: Uint8Array): void {
    const owner = this.#shown?.key === key ? this.#shown : this.#labelled.get(key);
    if (owner) this.#labelled.set(key, { name: owner.name, frame: owner.frame, labels });
  }

  labelledFrames(): number {
    return this.#painted().length + this.#unvisited().length;
  }

  /** Trains on every labelled frame, and scores the model on those same frames. */
  async train(
    options: Omit<Pipeline, 'model'>,
  ): Promise<{ model: ObstacleModel; frames: number; wrongShare: number; warnings: string[] }> {
    const warnings: string[] = [];
    const onWarning = (message: string): void => void warnings.push(message);
    const model = await this.#scenewise.train(this.#examples(), { ...options, onWarning });
    const score = await this.#scenewise.evaluate(this.#examples(), { ...options, model });
    return { model, frames: score.frames, wrongShare: score.wrongShare, warnings };
  }

  async readModel(file: File): Promise<ObstacleModel> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    try {
      return checkObstacleModel(parseJson(decodeText(bytes), 'invalid-model'));
    } catch (error) {
      throw locate(file.name, error);
    }
  }

  #keyOf(index: number): string {
    return `${this.#source?.key ?? ''} ${index}`;
  }

  #painted(): Example[] {
    return [...this.#labelled.values()].filter(({ labels }) => labels.some(Boolean));
  }

  /** The open frames that have a file of labels, but have not been shown. */
  #unvisited(): number[] {
    return this.#source?.labelled.filter((index) => !this.#labelled.has(this.#keyOf(index))) ?? [];
  }

  /** Read one by one, so that a large folder needs little memory. */
  async *#examples(): AsyncGenerator<Example> {
    yield* this.#painted();
    for (const index of this.#unvisited()) {
      const read = await this.#source?.reel.at(index);
      if (read?.labels) yield { name: read.name, frame: read.frame, labels: read.labels };
    }
  }
}
