interface Named {
  name: string;
  subject?: string;
}

/** One change, with the work as it was shown before and after it. */
interface Step<Document> {
  before: Document;
  after: Document;
}

export interface History<Document> {
  past: Step<Document>[];
  future: Step<Document>[];
  /** The job that made the last step, while another may still join it. */
  last?: Named;
}

export const isAlike = (a: Named, b: Named | undefined): boolean =>
  a.name === b?.name && a.subject === b.subject;

const mostUndoSteps = 100;

export function withStep<Document>(
  { past, future, last }: History<Document>,
  job: Named & { history?: 'skip' | 'join' },
  step: Step<Document>,
): History<Document> {
  if (job.history === 'skip') return { past, future };
  const joined = job.history === 'join' && isAlike(job, last) ? past.at(-1) : undefined;
  const steps = joined ? past.with(-1, { ...joined, after: step.after }) : [...past, step];
  return { past: steps.slice(-mostUndoSteps), future: [], last: job };
}
