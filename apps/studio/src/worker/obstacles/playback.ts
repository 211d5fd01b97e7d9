import { within } from '@scenewise/errors';
import { forWholeDrive, openCameraPlacer, openPlacer, openStreamMap } from '@scenewise/sdk';
import type { Placer, StreamDetector } from '@scenewise/sdk';
import { keyOf } from '../../documents/obstacles.js';
import type { Place } from '../../documents/obstacles.js';
import { analyse } from './analysis.js';
import type { Analysis } from './analysis.js';
import type { OpenFrames, Reading } from './frames.js';
import { Mapper } from './mapper.js';
import type { Mapped } from './mapper.js';

/** What became of one frame: an analysis, or an error. */
export interface Outcome {
  place: Place;
  name: string;
  isStream: boolean;
  /** Whether its file or bag ends with it. */
  isLast: boolean;
  analysis?: Analysis;
  error?: unknown;
  /** Only for a stream. */
  mapped?: Mapped;
}

/** How many outcomes stay in memory. To go back further, the stream is run again. */
const mostKept = 24;

/** How many frames before this one are analysed too, for steps back. The later it is, the more a new run costs. */
const leadAt = (number: number): number => Math.min(Math.max(3, number / 20), mostKept - 4);

/** Where a run through the inputs stands. */
interface Run {
  readings: AsyncGenerator<Reading, undefined>;
  ahead?: Reading;
  detector: StreamDetector;
  mapper: Mapper;
  /** Only with a table of poses. */
  placer?: Placer;
}

/**
 * Steps back and forth through frames that may be far larger than memory. A stream's detector sees
 * each frame before the wanted one, in order, so the answer is the command's however it was reached.
 */
export class Playback {
  readonly #frames: OpenFrames;
  readonly #inputs: readonly string[];
  readonly #spare: StreamDetector;
  readonly #kept = new Map<string, Outcome>();
  #run?: Run;

  constructor(frames: OpenFrames, inputs: readonly string[]) {
    this.#frames = frames;
    this.#inputs = inputs;
    this.#spare = frames.pipeline.detector();
  }

  /** Past the end of an input, its last frame. */
  async at(wanted: Place): Promise<Outcome> {
    const kept = this.#kept.get(keyOf(wanted));
    if (kept) return kept;
    const run = await this.#runTo(wanted);
    const rank = this.#inputs.indexOf(wanted.input);
    const lead = leadAt(rank + wanted.frame);
    const leadingFiles = this.#inputs.slice(Math.max(0, rank - lead), rank);
    while (run.ahead) {
      const reading = run.ahead;
      const { input, frame } = reading.place;
      run.ahead = (await run.readings.next()).value;
      const isLast = run.ahead?.place.input !== input;
      const isWanted = input === wanted.input && (frame === wanted.frame || isLast);
      const isLeading =
        input === wanted.input ? frame >= wanted.frame - lead : leadingFiles.includes(reading.name);
      const isShown = isWanted || isLeading;
      const outcome = { ...this.#detect(run, reading, isShown), isLast };
      if (isShown) this.#keep(outcome);
      if (isWanted) return outcome;
    }
    throw new RangeError(`${wanted.input} is not among the inputs.`);
  }

  /** The present run if the wanted frame lies ahead of it, and otherwise a new one. */
  async #runTo(wanted: Place): Promise<Run> {
    const [inputs, frames] = [this.#inputs, this.#frames];
    const rank = inputs.indexOf(wanted.input);
    const first = frames.options.sequence ? 0 : rank;
    const ahead = this.#run?.ahead?.place;
    if (this.#run && ahead) {
      const reached = inputs.indexOf(ahead.input);
      if (reached === rank ? ahead.frame <= wanted.frame : reached >= first && reached < rank)
        return this.#run;
    }
    await this.#run?.readings.return(undefined);
    this.#run = undefined;
    return (this.#run = await startRun(frames, frames.options.sequence ? inputs : [wanted.input]));
  }

  #detect(
    { detector, mapper, placer }: Run,
    reading: Reading,
    isShown: boolean,
  ): Omit<Outcome, 'isLast'> {
    const { place, name } = reading;
    const known = { place, name, isStream: name !== place.input };
    if (!reading.source) return { ...known, error: reading.error };
    try {
      return within(name, () => {
        const source =
          placer?.(reading.source, this.#inputs.indexOf(place.input)) ?? reading.source;
        const analysis = isShown ? analyse(detector, this.#spare, source) : undefined;
        if (!known.isStream && !this.#frames.options.sequence) return { ...known, analysis };
        mapper.add(source, analysis ?? detector.detect(source, { samples: true }));
        return { ...known, analysis, mapped: analysis && mapper.mapped() };
      });
    } catch (error) {
      return { ...known, error };
    }
  }

  #keep(outcome: Outcome): void {
    this.#kept.set(keyOf(outcome.place), outcome);
    const [oldest] = this.#kept.keys();
    if (this.#kept.size > mostKept) this.#kept.delete(oldest);
  }
}

async function startRun(frames: OpenFrames, inputs: readonly string[]): Promise<Run> {
  const { pipeline, options } = frames;
  const {
    cameraPoses,
    poses = cameraPoses,
    resolution,
    range,
    footprint: radius,
    onWarning,
  } = options;
  const footprint = radius === undefined ? undefined : { radius };
  const map = await openStreamMap({
    map: forWholeDrive({ resolution, range, footprint }),
    onWarning,
  });
  const open = cameraPoses ? openCameraPlacer : openPlacer;
  const placer = poses && (await open(poses, inputs, pipeline.readOptions));
  const readings = (async function* (): Run['readings'] {
    for (const input of inputs) yield* frames.read(input);
  })();
  const [detector, mapper] = [pipeline.detector(), new Mapper(map)];
  return { readings, detector, mapper, placer, ahead: (await readings.next()).value };
}
