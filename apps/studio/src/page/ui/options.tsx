import type { VNode } from 'preact';
import { givenFolder } from '../../documents/files.js';
import type { Field, Settings } from '../../documents/settings.js';
import { Check, FileButton, Select, TextField } from './inputs.js';

interface OptionsProps {
  fields: readonly Field[];
  settings: Settings;
  /** By key, what holds in place of a field's usual value, such as the configuration's. */
  inForce?: Partial<Record<string, string>>;
  /** By key, the names that a field can take, where they depend on the project. */
  choices?: Partial<Record<string, readonly string[]>>;
  onChange: (field: Field, value: Settings[string]) => void;
}

/** One control for each option. One that is not set shows the value that is in force. */
export function Options(props: OptionsProps): VNode {
  return (
    <>
      {props.fields.map((field) => (
        <div key={field.key} data-flag={field.flag} title={`The command's ${field.flag}`}>
          <Option
            field={{
              ...field,
              usual: props.inForce?.[field.key] ?? field.usual,
              choices: props.choices?.[field.key] ?? field.choices,
            }}
            value={props.settings[field.key]}
            onChange={(value) => props.onChange(field, value)}
          />
        </div>
      ))}
    </>
  );
}

/** A group that folds away. Its title counts the options that are set, so that none is overlooked. */
export function OptionGroup({ title, ...props }: OptionsProps & { title: string }): VNode {
  const count = props.fields.filter(({ key }) => key in props.settings).length;
  return (
    <details>
      <summary>
        {title}
        {count > 0 && <b class="member"> · {count} set</b>}
      </summary>
      <Options {...props} />
    </details>
  );
}

function Option(props: {
  field: Field;
  value: Settings[string];
  onChange: (value: Settings[string]) => void;
}): VNode {
  const { field, value, onChange } = props;
  const { kind, usual, unit, parts, choices } = field;
  const label = unit ? `${field.label} (${unit})` : field.label;
  const text = typeof value === 'object' ? value.path : (value ?? '');
  if (kind === 'switch')
    return (
      <Check
        label={label}
        value={(text || usual) === 'yes'}
        onChange={(on) => onChange(on ? 'yes' : '')}
      />
    );
  if (kind === 'file' || kind === 'folder') {
    return (
      <div class="field file" role="group" aria-label={label}>
        <span>{label}</span>
        <FileButton
          label={text || `${usual} · Choose…`}
          name={`Choose: ${label}`}
          takes={kind}
          onFiles={(files) => onChange(kind === 'file' ? files[0] : givenFolder(files))}
        />
        {value && (
          <button aria-label={`Remove: ${label}`} onClick={() => onChange(undefined)}>
            ✕
          </button>
        )}
      </div>
    );
  }
  if (choices) {
    const values = ['', ...choices];
    return (
      <Select
        label={label}
        options={[`(${usual})`, ...choices]}
        value={values.indexOf(text)}
        onChange={(index) => onChange(values[index])}
      />
    );
  }
  return (
    <TextField
      label={parts ? `${label} (${parts.join(', ')})` : label}
      class={kind === 'number' ? '' : 'wide'}
      placeholder={usual}
      value={text}
      onChange={onChange}
    />
  );
}
