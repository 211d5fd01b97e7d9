import type { Signal } from '@preact/signals';
import { plural } from '@scenewise/errors';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { inControlTerms, withSetting } from '../../documents/settings.js';
import type { Field } from '../../documents/settings.js';
import type { Fault, Question, Remedy } from '../desk/desk.js';
import { Options } from './options.js';

export function Busy({ name, onCancel }: { name: string; onCancel?: () => void }): VNode {
  return (
    <div class="busy">
      <span role="status">{name}…</span>
      {onCancel && <button onClick={onCancel}>Cancel</button>}
    </div>
  );
}

/** What went wrong. For files that were refused, it holds their own options. */
export function FaultBanner(props: {
  fault: Signal<Fault | undefined>;
  fields: readonly Field[];
}): VNode | undefined {
  if (!props.fault.value) return undefined;
  const { message, remedy } = props.fault.value;
  const { text, named } = inControlTerms(message, props.fields);
  return (
    <section class="banner error" aria-label="Error">
      <Message text={text} />
      <button onClick={() => (props.fault.value = undefined)}>Dismiss</button>
      {remedy && <Retry remedy={remedy} named={named} />}
    </section>
  );
}

export function QuestionBanner({ question }: { question: Signal<Question | undefined> }): VNode {
  const { message, choices = [] } = question.value ?? {};
  const banner = useRef<HTMLElement>(null);
  useLayoutEffect(() => banner.current?.focus({ preventScroll: true }), [message]);
  return (
    <section
      ref={banner}
      class="banner question"
      role="alertdialog"
      aria-label="Question"
      tabIndex={-1}
    >
      <p>{message}</p>
      <div class="choices">
        {[...choices, { label: 'Leave my work as it is', run: undefined }].map(({ label, run }) => (
          <button
            onClick={() => {
              question.value = undefined;
              run?.();
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </section>
  );
}

/** The lines after the first are an excerpt of a plugin's source, and keep their layout. */
export function Message({ text }: { text: string }): VNode {
  const [first, ...excerpt] = text.trimEnd().split('\n');
  return (
    <div role="alert">
      <p>
        <strong>Error.</strong> {first}
      </p>
      {excerpt.length > 0 && <pre>{excerpt.join('\n')}</pre>}
    </div>
  );
}

function Retry({ remedy, named }: { remedy: Remedy; named: Field[] }): VNode {
  const { fields, settings, other } = remedy;
  const isWanted = (field: Field): boolean => named.includes(field) || field.key in settings;
  const optionsFor = (some: Field[]): VNode => (
    <div class="remedy">
      <Options
        fields={some}
        settings={settings}
        onChange={(field, value) => remedy.retry(withSetting(settings, field, value))}
      />
    </div>
  );
  return (
    <div class="retry">
      <p class="note">
        These files were not opened, and your work is as it was. An option that you set here tries
        them again.
      </p>
      {optionsFor(fields.filter(isWanted))}
      {other && <button onClick={other.run}>{other.label}</button>}
      <details>
        <summary>More options for these files</summary>
        {optionsFor(fields.filter((field) => !isWanted(field)))}
      </details>
    </div>
  );
}

export function Warnings(props: {
  warnings: readonly string[];
  fields: readonly Field[];
}): VNode | undefined {
  const [first, ...others] = props.warnings.map((text) => inControlTerms(text, props.fields).text);
  if (props.warnings.length === 0) return undefined;
  return (
    <section class="banner warnings" aria-label="Warnings">
      <p>{first}</p>
      {others.length > 0 && (
        <details>
          <summary>{plural(others.length, 'more warning')}</summary>
          {others.map((warning) => (
            <p>{warning}</p>
          ))}
        </details>
      )}
    </section>
  );
}

/** Stands in for the picture of work that has no answer at the moment. */
export function NoAnswer(props: { isBusy: boolean; onRetry: () => void }): VNode {
  if (props.isBusy) return <Placeholder title="Working…" />;
  return (
    <Placeholder title="No answer">
      <p>
        Your work is kept. It is shown again as soon as you save a mended plugin or undo the cause.
      </p>
      <button onClick={props.onRetry}>Try again</button>
    </Placeholder>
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
