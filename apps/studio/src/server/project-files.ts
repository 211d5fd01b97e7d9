import { existsSync, statSync } from 'node:fs';

/** The files that a project was bundled from, with a number that rises whenever one has changed. */
export class ProjectFiles {
  readonly #stamps = new Map<string, string>();
  /** It starts from the clock, so that a page which stays open notices a new server. */
  #revision = Date.now();

  /** To be called before the file is read, so that no change is missed. It need not exist. */
  note(path: string): void {
    if (!this.#stamps.has(path)) this.#stamps.set(path, stampOf(path));
  }

  /** Looking at the files, unlike watching them, also follows editors that save by renaming. */
  revision(): number {
    let hasChanged = false;
    for (const [path, earlier] of this.#stamps) {
      const stamp = stampOf(path);
      this.#stamps.set(path, stamp);
      hasChanged ||= stamp !== earlier;
    }
    return hasChanged ? ++this.#revision : this.#revision;
  }
}

function stampOf(path: string): string {
  if (!existsSync(path)) return '';
  const { ino, size, mtimeMs } = statSync(path, { throwIfNoEntry: false }) ?? {};
  return [ino, size, mtimeMs].join();
}
