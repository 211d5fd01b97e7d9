import { existsSync } from 'node:fs';
import { appendFile, realpath, rename, truncate } from 'node:fs/promises';
import { plural, quote, ScenewiseError } from '@scenewise/errors';
import { decodeText, formatSteps, parseLine, withoutTornLine } from '@scenewise/formats';
import type { Step } from '@scenewise/formats';
import {
  checkReplaceable,
  fileError,
  parseFile,
  writeFileAtomically,
} from '@scenewise/formats/node';
import type { NewRoot } from '@scenewise/ros';

interface Options {
  append: boolean;
  /** Throws when another run has taken the file over. */
  checkLock: () => void;
  onWarning?: (message: string) => void;
}

/** The whole lines of the recording that is added to. */
interface Earlier {
  bytes: number;
  /** What must come between them and one more line. */
  separator: string;
}

/** A demonstration that grows on disk, step by step. */
export class RecordingFile {
  /** The steps of this demonstration. */
  count = 0;
  /** Where they are until `finish`. */
  readonly draft: string;
  readonly #path: string;
  readonly #options: Options;
  readonly #earlier: Earlier | undefined;

  static async open(path: string, options: Options): Promise<RecordingFile> {
    await checkReplaceable(path, 'a recording');
    if (!existsSync(path)) return new RecordingFile(path, path, options);
    if (!options.append)
      return new RecordingFile(path, unusedName(`${await realpath(path)}.partial`), options);
    const earlier = await parseFile(path, (bytes): Earlier => {
      const whole = withoutTornLine(bytes, (message) => options.onWarning?.(`${path}: ${message}`));
      // A recording with a bad line is refused before anything is added to it.
      parseSteps(whole);
      const isEnded = whole.length === 0 || whole.at(-1) === '\n'.charCodeAt(0);
      return { bytes: whole.length, separator: isEnded ? '' : '\n' };
    });
    return new RecordingFile(path, path, options, earlier);
  }

  private constructor(path: string, draft: string, options: Options, earlier?: Earlier) {
    this.#path = path;
    this.draft = draft;
    this.#options = options;
    this.#earlier = earlier;
  }

  async add(step: Step): Promise<void> {
    this.#options.checkLock();
    const earlier = this.#earlier;
    if (this.count > 0) await this.#writing(appendFile(this.draft, formatSteps([step])));
    else if (!earlier) await writeFileAtomically(this.draft, formatSteps([step]));
    else {
      const line = formatSteps([{ ...step, newDemonstration: true }]);
      await this.#writing(truncate(this.draft, earlier.bytes));
      await this.#writing(appendFile(this.draft, earlier.separator + line));
    }
    this.count++;
  }

  /** Carries the steps so far into tf's new root. Those that tf cannot carry go to another file. */
  async moveTo(root: NewRoot): Promise<void> {
    if (this.count === 0) return;
    const { carryObservation } = await import('@scenewise/ros');
    const { bytes: start = 0, separator = '' } = this.#earlier ?? {};
    const stored = await parseFile(this.draft, (bytes) => bytes);
    const steps = parseSteps(stored.subarray(start));
    const isAstray = ({ frameId }: Step): boolean => frameId === root.earlier;
    const astray = steps.filter(isAstray);
    if (astray.length === 0) return;

    const { frameId, rootFromEarlier } = root;
    const kept = rootFromEarlier
      ? steps.map((step) =>
          isAstray(step) ? carryObservation(step, frameId, rootFromEarlier) : step,
        )
      : steps.filter((step) => !isAstray(step));
    this.#options.checkLock();
    if (!rootFromEarlier) {
      const aside = unusedName(`${this.#path}.unplaced`);
      await writeFileAtomically(aside, formatSteps(astray));
      this.#options.onWarning?.(
        `tf has no pose of ${quote(root.earlier)} in ${quote(frameId)} for the first ${plural(astray.length, 'step')}. They were moved to ${aside}.`,
      );
    }
    if (kept.length === 0) await this.#writing(truncate(this.draft, start));
    else {
      if (this.#earlier) kept[0].newDemonstration = true;
      const added = Buffer.from(separator + formatSteps(kept));
      await writeFileAtomically(this.draft, Buffer.concat([stored.subarray(0, start), added]));
    }
    this.count = kept.length;
  }

  /** Puts the demonstration in the place of an older file. */
  async finish(): Promise<void> {
    const path = this.#path;
    if (this.count === 0)
      throw new ScenewiseError('invalid-input', `No object was seen, so ${path} was not written.`);
    if (this.draft === path) return;
    this.#options.checkLock();
    await this.#writing(rename(this.draft, await realpath(path).catch(() => path)));
  }

  #writing(work: Promise<void>): Promise<void> {
    return work.catch((error: unknown) => {
      throw fileError(this.draft, 'write', error);
    });
  }
}

function parseSteps(bytes: Uint8Array): Step[] {
  const lines = decodeText(bytes).split('\n');
  return lines.flatMap((line, index) => (line.trim() ? parseLine(line, index + 1) : []));
}

/** An earlier run's steps may still lie under the plain name. */
function unusedName(name: string): string {
  let unused = name;
  for (let number = 2; existsSync(unused); number++) unused = `${name}${number}`;
  return unused;
}
