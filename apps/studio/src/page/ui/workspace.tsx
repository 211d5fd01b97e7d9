import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GivenFile } from '../../documents/files.js';
import type { Field } from '../../documents/settings.js';
import type { Desk } from '../desk/desk.js';
import type { Keeper } from '../desk/keeper.js';
import { droppedFiles } from './dropped-files.js';
import { useFocusClearOf, useFocusRescue } from './focus.js';
import { isNarrow } from './narrow.js';
import { copying } from './own-copies.js';
import { Busy, FaultBanner, QuestionBanner, Warnings } from './status.js';
import { UndoButtons } from './undo.js';

interface WorkspaceProps<Document, View> {
  desk: Desk<Document, View>;
  keeper: Keeper<Document>;
  /** The options that errors may name. */
  fields: readonly Field[];
  warnings?: readonly string[];
  /** The buttons that are always in sight. */
  actions: ComponentChildren;
  controls: ComponentChildren;
  results?: ComponentChildren;
  /** On a narrow screen it stands by the picture, and the controls leave it out. */
  stepper?: ComponentChildren;
  /** A view that takes files also has Cancel. */
  onFiles?: (files: GivenFile[]) => void;
  children: ComponentChildren;
}

/** A view's three columns: what goes in, the picture, and what comes out. It takes dropped files. */
export function Workspace<Document, View>(props: WorkspaceProps<Document, View>): VNode {
  const { desk, keeper, fields, warnings = [], results, onFiles } = props;
  const hovering = useSignal(false);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => desk.wake(), []);
  const top = useRef<HTMLDivElement>(null);
  useFocusRescue(main);
  useFocusClearOf(top);
  const busy = desk.busy.value;
  return (
    <main
      ref={main}
      class={`workspace ${hovering.value ? 'dropping' : ''}`}
      aria-busy={
        !desk.isAwake.value || busy !== undefined || keeper.isBehind.value || copying.value > 0
      }
      onDragOver={(event) => {
        event.preventDefault();
        hovering.value = Boolean(onFiles && event.dataTransfer?.types.includes('Files'));
      }}
      onDragLeave={() => (hovering.value = false)}
      onDrop={(event) => {
        event.preventDefault();
        hovering.value = false;
        if (!event.dataTransfer || !onFiles) return;
        const listing = droppedFiles(event.dataTransfer);
        // Its rejection is told when its turn comes.
        listing.catch(() => undefined);
        desk.run('Listing the files', async () => onFiles(await listing));
      }}
    >
      <aside class="panel controls" aria-label="Controls">
        {props.controls}
      </aside>
      <div ref={top} class="top">
        <div class="toolbar">
          <UndoButtons desk={desk} />
          {busy !== undefined && (
            <Busy key={busy} name={busy} onCancel={onFiles && (() => desk.cancel())} />
          )}
          <div class="actions">{props.actions}</div>
        </div>
        {desk.question.value ? (
          <QuestionBanner question={desk.question} />
        ) : (
          <FaultBanner fault={desk.fault} fields={fields} />
        )}
      </div>
      <div class="centre">
        <Warnings warnings={[...warnings, keeper.warning.value ?? []].flat()} fields={fields} />
        {isNarrow.value && <div class="near-picture">{props.stepper}</div>}
        {props.children}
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

/** An answer in full, as the command prints it with `--json`. It is written out when it is opened. */
export function AnswerText({ title, answer }: { title: string; answer: unknown }): VNode {
  const isOpen = useSignal(false);
  return (
    <details onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen.value && (
        <pre class="answer" aria-label={title} tabIndex={0}>
          {JSON.stringify(answer, undefined, 1)}
        </pre>
      )}
    </details>
  );
}
