import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { givenFile } from '../../documents/files.js';
import type { GivenFile } from '../../documents/files.js';
import { ownCopies } from './own-copies.js';

interface InputProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Check(props: InputProps<boolean> & { note?: string; disabled?: boolean }): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.value}
        disabled={props.disabled}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      <span>
        {props.label}
        {props.note && <small>{props.note}</small>}
      </span>
    </label>
  );
}

/** A few choices, all in view. */
export function Choices(props: InputProps<string> & { options: readonly string[] }): VNode {
  return (
    <div class="choices" role="group" aria-label={props.label}>
      {props.options.map((option) => (
        <button aria-pressed={option === props.value} onClick={() => props.onChange(option)}>
          {option}
        </button>
      ))}
    </div>
  );
}

/** The value is an index into `options`. */
export function Select(props: InputProps<number> & { options: string[] }): VNode {
  return (
    <label class="field">
      <span>{props.label}</span>
      <select
        value={props.value}
        onChange={({ currentTarget }) => props.onChange(currentTarget.selectedIndex)}
      >
        {props.options.map((option, index) => (
          <option value={index}>{option}</option>
        ))}
      </select>
    </label>
  );
}

export function Slider(
  props: InputProps<number> & { min?: number; max: number; shown: string },
): VNode {
  return (
    <label class="slider">
      <span>{props.label}</span>
      <span aria-hidden="true">{props.shown}</span>
      <input
        type="range"
        min={props.min ?? 0}
        max={props.max}
        value={props.value}
        aria-valuetext={props.shown}
        onInput={({ currentTarget }) => props.onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

/** It reports on Enter or on leaving. While it is being typed in, other updates leave it alone. */
export function TextField(
  props: InputProps<string> & { placeholder?: string; class?: string },
): VNode {
  const typed = useSignal<string>();
  return (
    <label class={`field ${props.class ?? ''}`}>
      <span>{props.label}</span>
      <input
        type="text"
        value={typed.value ?? props.value}
        placeholder={props.placeholder}
        spellcheck={false}
        data-typing={typed.value !== undefined}
        onBeforeInput={(event) => {
          // The browser's own undo would show a text that is not in force.
          if (typed.value === undefined && event.inputType.startsWith('history'))
            event.preventDefault();
        }}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        onChange={({ currentTarget }) => {
          props.onChange(currentTarget.value.trim());
          typed.value = undefined;
        }}
        onBlur={() => (typed.value = undefined)}
      />
    </label>
  );
}

/** A button that opens the browser's dialog for files, or for a folder with all that is in it. */
export function FileButton(props: {
  label: string;
  /** What it is called where the label alone does not say. */
  name?: string;
  takes: 'file' | 'files' | 'folder';
  onFiles: (files: GivenFile[]) => void;
}): VNode {
  return (
    <label class="button">
      {props.label}
      <input
        type="file"
        aria-label={props.name}
        multiple={props.takes !== 'file'}
        {...{ webkitdirectory: props.takes === 'folder' }}
        class="unseen"
        onChange={({ currentTarget }) => {
          const chosen = Array.from(currentTarget.files ?? [], (file) =>
            givenFile(file, file.webkitRelativePath || file.name),
          );
          // Lets the same file be chosen again after it has changed.
          currentTarget.value = '';
          if (chosen.length > 0) void ownCopies(chosen).then(props.onFiles);
        }}
      />
    </label>
  );
}
