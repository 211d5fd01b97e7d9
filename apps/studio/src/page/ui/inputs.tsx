import type { VNode } from 'preact';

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
export function Choices(props: InputProps<string> & { options: string[] }): VNode {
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
  props: InputProps<string> & { placeholder?: string; numeric?: boolean },
): VNode {
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        ref={(input) => {
          if (input && input !== document.activeElement) input.value = props.value;
        }}
        {...(props.numeric ? { type: 'number', step: 'any' } : { type: 'text' })}
        placeholder={props.placeholder}
        onChange={({ currentTarget }) => props.onChange(currentTarget.value.trim())}
      />
    </label>
  );
}

/** Empty is undefined. */
export function NumberField(
  props: InputProps<number | undefined> & { placeholder?: string },
): VNode {
  return (
    <TextField
      {...props}
      numeric
      value={String(props.value ?? '')}
      onChange={(text) => props.onChange(text === '' ? undefined : Number(text))}
    />
  );
}
