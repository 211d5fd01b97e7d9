import { append, labelsAgree } from '@scenewise/ism';
import type { InputObject, Candidate } from '@scenewise/ism';
import type { ObjectLabel } from '@scenewise/plugin-api';
import type { Scene } from '../model/model.js';
import { Spelling } from '../model/spelling.js';

interface Entry extends ObjectLabel {
  scene: number;
  role: number;
  unoriented: boolean;
}

/** Finds roles by label, so that scenes that share no label with an observation cost nothing. */
export class LabelIndex {
  readonly #all: Entry[];
  readonly #byType = new Map<string, Entry[]>();
  readonly #onWarning: ((message: string) => void) | undefined;
  #spelling: Spelling | undefined;

  constructor(scenes: readonly Scene[], onWarning?: (message: string) => void) {
    this.#onWarning = onWarning;
    this.#all = scenes.flatMap(({ roles }, scene) =>
      roles.map(({ type, id, unoriented = false }, role) => ({
        type,
        id,
        scene,
        role,
        unoriented,
      })),
    );
    for (const entry of this.#all) append(this.#byType, entry.type, entry);
  }

  /** Whether no role of this type was learnt with an id. */
  ignoresIds(type: string): boolean {
    return this.#byType.get(type)?.every(({ id }) => id === '') ?? true;
  }

  /** By scene index: the roles that each object may fill. */
  candidates(objects: readonly InputObject[]): Map<number, Candidate[]> {
    const candidates = new Map<number, Candidate[]>();
    for (const object of objects) {
      const entries = object.type === '' ? this.#all : this.#byType.get(object.type);
      if (!entries) this.#checkSpelling(object.type);
      for (const entry of entries ?? []) {
        if (!labelsAgree(entry, object)) continue;
        const seen = entry.unoriented && object.oriented ? { ...object, oriented: false } : object;
        append(candidates, entry.scene, { role: entry.role, object: seen });
      }
    }
    return candidates;
  }

  #checkSpelling(type: string): void {
    if (!this.#onWarning) return;
    const warning = (this.#spelling ??= new Spelling(this.#byType.keys())).warningOn(type);
    if (warning) this.#onWarning(warning);
  }
}
