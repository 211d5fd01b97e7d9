import type { ReadOptions } from '@scenewise/sdk';
import type { VNode } from 'preact';
import type { ShownFrame } from '../../worker/obstacles/session.js';
import { Check, NumberField, Select, TextField } from '../ui/inputs.js';
import { SourcePicker } from '../ui/source-picker.js';
import { Section } from '../ui/workspace.js';
import { catalogue, frame, nonAmbiguityRange, open, ownModel, preset } from './state.js';
import { readOptions, redetect, showFrame, source, usingOwnModel } from './state.js';
import { Training } from './training.js';

const PRESETS = [undefined, 'default', 'paper'] as const;

export function Controls(): VNode {
  return (
    <>
      <Section title="Frames">
        <SourcePicker
          examples={catalogue.value?.examples ?? []}
          source={source.value}
          onOpen={open}
        />
        <FileOptions />
        {frame.value && frame.value.count !== 1 && <Stepper shown={frame.value} />}
      </Section>
      {(frame.value ?? ownModel.value) && <Pipeline />}
      {frame.value && <Training />}
    </>
  );
}

function Stepper({ shown: { index, count } }: { shown: ShownFrame }): VNode {
  return (
    <div class="stepper">
      <button aria-label="Previous frame" onClick={() => showFrame(Math.max(0, index - 1))}>
        ‹
      </button>
      <NumberField
        label={count === undefined ? 'Frame' : `Frame, of ${count}`}
        value={index + 1}
        onChange={(number = 1) => showFrame(Math.max(0, Math.round(number) - 1))}
      />
      <button aria-label="Next frame" onClick={() => showFrame(index + 1)}>
        ›
      </button>
    </div>
  );
}

function FileOptions(): VNode {
  const { topics = [], depthScale, kind } = readOptions.value;
  const change = (options: ReadOptions): void => {
    readOptions.value = { ...readOptions.value, ...options };
    open();
  };
  return (
    <details>
      <summary>Options for files</summary>
      <TextField
        label="Topic"
        placeholder="automatic"
        value={topics.join()}
        onChange={(text) => change({ topics: text ? [text] : undefined })}
      />
      <NumberField
        label="Metres per count"
        placeholder="automatic"
        value={depthScale}
        onChange={(value) => change({ depthScale: value })}
      />
      <NumberField
        label="Range wraps at (m)"
        placeholder={String(catalogue.value?.configuredRange ?? 'never')}
        value={nonAmbiguityRange.value}
        onChange={(value) => {
          nonAmbiguityRange.value = value;
          redetect();
        }}
      />
      <Check
        label="Values run along each ray"
        value={kind === 'range'}
        onChange={(on) => change({ kind: on ? 'range' : undefined })}
      />
    </details>
  );
}

function Pipeline(): VNode {
  return (
    <Section title="Pipeline">
      <Select
        label="Preset"
        options={PRESETS.map((name) => name ?? 'as configured')}
        value={PRESETS.indexOf(preset.value)}
        onChange={(index) => {
          [preset.value, usingOwnModel.value] = [PRESETS[index], false];
          redetect();
        }}
      />
      {ownModel.value && (
        <Check
          label="Use my model"
          note={ownModel.value.story}
          value={usingOwnModel.value}
          onChange={(on) => {
            usingOwnModel.value = on;
            redetect();
          }}
        />
      )}
    </Section>
  );
}
