import { plural } from '@scenewise/errors';
import type { ComponentChildren, VNode } from 'preact';
import type { Jobs } from '../jobs.js';

/** What a view is busy with, what went wrong, and what the library warned of. */
export function Status({ jobs, warnings }: { jobs: Jobs; warnings: readonly string[] }): VNode {
  const { busy, error } = jobs;
  return (
    <>
      {busy.value !== undefined && (
        <p key={busy.value} class="busy" role="status">
          {busy.value}…
        </p>
      )}
      {error.value !== undefined && (
        <div class="banner error">
          <p role="alert">
            <strong>Error.</strong> {error.value}
          </p>
          <button onClick={() => (error.value = undefined)}>Dismiss</button>
        </div>
      )}
      {warnings.length > 0 && (
        <details class="banner">
          <summary>{plural(warnings.length, 'warning')}</summary>
          {warnings.map((warning) => (
            <p>{warning}</p>
          ))}
        </details>
      )}
    </>
  );
}

/** Stands where a picture will be. */
export function Placeholder(props: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="placeholder">
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}
