import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import type { Jobs } from '../jobs.js';
import { droppedFiles } from './dropped-files.js';
import { Status } from './status.js';

interface WorkspaceProps {
  jobs: Jobs;
  warnings?: readonly string[];
  controls: ComponentChildren;
  results?: ComponentChildren;
  onFiles?: (files: File[]) => void;
  children: ComponentChildren;
}

/** A view's three columns: what goes in, the picture, and what comes out. It takes dropped files. */
export function Workspace(props: WorkspaceProps): VNode {
  const { jobs, warnings = [], controls, results, onFiles, children } = props;
  const hovering = useSignal(false);
  return (
    <main
      class={`workspace ${hovering.value ? 'dropping' : ''}`}
      aria-busy={jobs.busy.value !== undefined}
      onDragOver={(event) => {
        event.preventDefault();
        hovering.value = Boolean(onFiles && event.dataTransfer?.types.includes('Files'));
      }}
      onDragLeave={() => (hovering.value = false)}
      onDrop={(event) => {
        event.preventDefault();
        hovering.value = false;
        if (!event.dataTransfer) return;
        void droppedFiles(event.dataTransfer).then((files) => {
          if (files.length > 0) onFiles?.(files);
        });
      }}
    >
      <aside class="panel controls" aria-label="Controls">
        {controls}
      </aside>
      <div class="centre">
        <Status jobs={jobs} warnings={warnings} />
        {children}
      </div>
      {results && (
        <aside class="panel results" aria-label="Results">
          {results}
        </aside>
      )}
    </main>
  );
}

export function Section(props: { title: string; children: ComponentChildren }): VNode {
  return (
    <section aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

export function Facts({ facts }: { facts: Record<string, string | number> }): VNode {
  return (
    <dl class="facts">
      {Object.entries(facts).map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
