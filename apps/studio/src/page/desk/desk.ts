import { batch, computed, signal } from '@preact/signals';
import type { ReadonlySignal, Signal } from '@preact/signals';
import { messageOf } from '@scenewise/errors';
import type { Field, Settings } from '../../documents/settings.js';
import { isAlike, withStep } from './history.js';
import type { History } from './history.js';
import { Link, Stopped } from './link.js';

/** How files that were refused can be tried again. */
export interface Remedy {
  fields: readonly Field[];
  settings: Settings;
  retry: (settings: Settings) => void;
  /** Something else that may be done with them. */
  other?: Choice;
}

export interface Choice {
  label: string;
  run: () => void;
}

export interface Fault {
  message: string;
  remedy?: Remedy;
}

/** Thrown by a job that needs the user's word. The work stays as it is until a choice is made. */
export class Question extends Error {
  readonly choices: readonly Choice[];

  constructor(message: string, choices: readonly Choice[]) {
    super(message);
    this.choices = choices;
  }
}

export interface ChangeOptions<View> {
  /** `skip` is for looking around, which Undo passes over. With `join`, a run of one name and subject is one step. */
  history?: 'skip' | 'join';
  /** What is changed, such as one object. Changes to different subjects are never one step. */
  subject?: string;
  /** Whether unsaved work may go without a question. */
  mayLose?: boolean;
  /** Throws to refuse a change by what it would show. */
  verify?: (next: View, present: View | undefined) => void;
  remedy?: Remedy;
}

/** Computes what a document shows. It may keep results for as long as the project is the same. */
export type Shower<Document, View> = (document: Document) => Promise<View>;

interface Job<Document, View> extends ChangeOptions<View> {
  name: string;
  /** An edit is known at once, so controls can show it while it waits. */
  edit?: (document: Document) => Document;
  work?: () => unknown;
}

/** The unsaved work that a change would lose, in words. */
export type LossFinder<Document> = (present: Document, next: Document) => string[];

/**
 * One view's work as one document of plain data, with what it shows. Changes run one after another,
 * and each replaces both together, or neither if it fails or is cancelled.
 */
export class Desk<Document, View> {
  readonly link = new Link();
  readonly document: Signal<Document>;
  /** Undefined while the document has no answer, as under a broken plugin. */
  readonly view = signal<View>();
  /** The document as it will be if the waiting edits succeed. Controls show this. */
  readonly draft: ReadonlySignal<Document>;
  readonly fault = signal<Fault>();
  readonly question = signal<Question>();
  readonly isAwake = signal(false);
  readonly #jobs = signal<readonly Job<Document, View>[]>([]);
  readonly #history = signal<History<Document>>({ past: [], future: [] });
  /** The name of the running job, such as "Learning". */
  readonly busy = computed(() => this.#jobs.value.at(0)?.name);
  readonly canUndo = computed(() => this.#history.value.past.length > 0);
  readonly canRedo = computed(() => this.#history.value.future.length > 0);
  readonly #createShower: (link: Link) => Shower<Document, View>;
  readonly #lossOf: LossFinder<Document>;
  #show: Shower<Document, View>;

  constructor(
    empty: Document,
    createShower: (link: Link) => Shower<Document, View>,
    lossOf: LossFinder<Document> = () => [],
  ) {
    this.#lossOf = lossOf;
    this.document = signal(empty);
    this.draft = computed(() => edited(this.document.value, this.#jobs.value));
    this.#createShower = createShower;
    this.#show = createShower(this.link);
  }

  /** Computes the view when it is first looked at. */
  wake(): void {
    if (!this.isAwake.value) this.refresh('Starting');
    this.isAwake.value = true;
  }

  /** Takes up a project that has changed. */
  reload(): void {
    if (this.isAwake.value) this.refresh('Loading the changed plugins');
  }

  /** Shows the same document with a new worker. No older answer is left standing. */
  refresh(name: string): void {
    this.run(name, async () => {
      this.link.stop();
      this.#show = this.#createShower(this.link);
      try {
        this.#accept(this.document.value, await this.#show(this.document.value));
      } catch (error) {
        this.view.value = undefined;
        throw error;
      }
    });
  }

  /** Waiting edits of one name are shown in one go, so a drag never piles up work. */
  change(
    name: string,
    edit: (document: Document) => Document,
    options?: ChangeOptions<View>,
  ): void {
    this.#add({ ...options, name, edit });
  }

  /** A change that takes work to find, such as opening files or training. */
  attempt(
    name: string,
    find: (document: Document) => Document | Promise<Document>,
    options?: ChangeOptions<View>,
  ): void {
    const work = async (): Promise<void> =>
      this.#replace(await find(this.document.value), { ...options, name });
    this.#add({ ...options, name, work, edit: undefined });
  }

  /** Takes its turn among the changes, and tells its fault as they do. */
  run(name: string, work: () => unknown): void {
    this.#add({ name, work });
  }

  travel(direction: 'past' | 'future'): void {
    this.run(direction === 'past' ? 'Undoing' : 'Redoing', async () => {
      const { past, future } = this.#history.value;
      const step = this.#history.value[direction].at(-1);
      if (!step) return;
      const wanted = direction === 'past' ? step.before : step.after;
      this.#accept(wanted, await this.#show(wanted));
      this.#history.value =
        direction === 'past'
          ? { past: past.slice(0, -1), future: [...future, step] }
          : { past: [...past, step], future: future.slice(0, -1) };
    });
  }

  /** Gives up the running job. */
  cancel(): void {
    this.link.stop();
  }

  #add(job: Job<Document, View>): void {
    this.#jobs.value = [...this.#jobs.peek(), job];
    if (this.#jobs.peek().length === 1) queueMicrotask(() => void this.#drain());
  }

  async #drain(): Promise<void> {
    for (let jobs = this.#jobs.value; jobs.length > 0; jobs = this.#jobs.value) {
      const [first] = jobs;
      const others = jobs.findIndex((job) => !isAlike(job, first) || !job.edit);
      const taken = jobs.slice(0, others < 0 ? undefined : Math.max(1, others));
      try {
        await (first.work ? first.work() : this.#edit(taken));
      } catch (error) {
        this.question.value = error instanceof Question ? error : undefined;
        if (!(error instanceof Stopped || error instanceof Question))
          this.fault.value = { message: messageOf(error), remedy: first.remedy };
      }
      this.#jobs.value = this.#jobs.value.slice(taken.length);
    }
  }

  async #edit(jobs: Job<Document, View>[]): Promise<void> {
    const next = edited(this.document.value, jobs);
    // Once they are in the document, the draft must not apply them again.
    const spend = (): void => jobs.forEach((job) => delete job.edit);
    await this.#replace(next, jobs[0], spend).catch((error: unknown) => {
      // With no answer there is none to keep, and mending the document may take several edits.
      if (this.view.value || error instanceof Stopped || error instanceof Question) throw error;
      spend();
      this.document.value = next;
      throw error;
    });
  }

  async #replace(next: Document, job: Job<Document, View>, onAccept?: () => void): Promise<void> {
    const view = await this.#show(next);
    job.verify?.(view, this.view.value);
    const losses = job.mayLose ? [] : this.#lossOf(this.document.value, next);
    if (losses.length > 0) {
      // Any other change takes the question away, so `next` still follows from the present work.
      const run = (): void => this.attempt(job.name, () => next, { ...job, mayLose: true });
      throw new Question(`This would discard ${losses.join(' and ')}, which you have not saved.`, [
        { label: 'Discard', run },
      ]);
    }
    batch(() => {
      onAccept?.();
      this.#history.value = withStep(this.#history.value, job, {
        before: this.document.value,
        after: next,
      });
      this.#accept(next, view);
    });
  }

  #accept(document: Document, view: View): void {
    batch(() => {
      [this.document.value, this.view.value, this.fault.value] = [document, view, undefined];
      this.question.value = undefined;
    });
  }
}

function edited<Document>(
  document: Document,
  jobs: readonly { edit?: (document: Document) => Document }[],
): Document {
  return jobs.reduce((earlier, { edit }) => edit?.(earlier) ?? earlier, document);
}
