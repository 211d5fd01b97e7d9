import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Another project's C++ library, behind the `driver.cpp` in a folder of this package. */
export class Peer {
  readonly #source: string;
  readonly #driver: string;
  readonly #libraries: readonly string[];

  /** `libraries` are names for pkg-config. */
  constructor(folder: string, libraries: readonly string[]) {
    this.#source = fileURLToPath(new URL(`../${folder}/driver.cpp`, import.meta.url));
    this.#driver = fileURLToPath(new URL(`../${folder}/build/driver`, import.meta.url));
    this.#libraries = libraries;
  }

  get isInstalled(): boolean {
    return spawnSync('pkg-config', ['--exists', ...this.#libraries]).status === 0;
  }

  /** Gives the driver's output, building it first if need be. */
  run(args: readonly string[], parts: readonly (Uint32Array | Float32Array)[]): Buffer {
    this.#build();
    const input = Buffer.concat(
      parts.map((part) => Buffer.from(part.buffer, part.byteOffset, part.byteLength)),
    );
    return execFileSync(this.#driver, args, { input, maxBuffer: Infinity });
  }

  #build(): void {
    const built = statSync(this.#driver, { throwIfNoEntry: false });
    if (built && built.mtimeMs > statSync(this.#source).mtimeMs) return;
    mkdirSync(dirname(this.#driver), { recursive: true });
    const flags = execFileSync('pkg-config', ['--cflags', '--libs', ...this.#libraries], {
      encoding: 'utf8',
    });
    const compile = ['-O3', '-DNDEBUG', '-std=c++17', this.#source, '-o', this.#driver];
    execFileSync('g++', [...compile, ...flags.trim().split(/\s+/)]);
  }
}
