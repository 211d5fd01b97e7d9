import { plural } from '@scenewise/errors';
import type { ReadOptions } from '@scenewise/sdk';
import type { VNode } from 'preact';
import { duration } from '../text.js';
import { Check, Select, Slider, TextField } from '../ui/inputs.js';
import { SourcePicker } from '../ui/source-picker.js';
import { Section } from '../ui/workspace.js';
import { catalogue, demonstration, heuristics, learnt, open, readOptions } from './state.js';
import { relearn, saveModel, sceneIndex, showScene, showStep, source } from './state.js';
import { star, step } from './state.js';

export function Controls(): VNode {
  const steps = demonstration.value?.steps ?? 0;
  return (
    <>
      <Section title="Recording">
        <SourcePicker examples={catalogue.value.examples} source={source.value} onOpen={open} />
        <BagOptions />
        {learnt.value && learnt.value.scenes.length > 1 && (
          <Select
            label="Scene"
            options={learnt.value.scenes.map(({ name }) => name)}
            value={sceneIndex.value}
            onChange={showScene}
          />
        )}
        {steps > 0 && (
          <Slider
            label="Step"
            max={steps - 1}
            value={step.value}
            shown={`${step.value + 1} of ${steps}`}
            onChange={showStep}
          />
        )}
      </Section>
      {source.value !== undefined && <Heuristics />}
      {learnt.value && (
        <Section title="Model">
          <p class="note">
            {plural(learnt.value.scenes.length, 'scene')}, learnt in{' '}
            {duration(learnt.value.milliseconds)}.
          </p>
          <button onClick={saveModel}>Save model</button>
        </Section>
      )}
    </>
  );
}

function BagOptions(): VNode {
  const { topics = [], fixedFrame = '', objectFrames = [] } = readOptions.value;
  const listOf = (text: string): string[] | undefined => text.match(/[^\s,]+/g) ?? undefined;
  const change = (options: ReadOptions): void => {
    readOptions.value = { ...readOptions.value, ...options };
    open();
  };
  return (
    <details>
      <summary>Options for bags</summary>
      <TextField
        label="Topics"
        placeholder="automatic"
        value={topics.join(' ')}
        onChange={(text) => change({ topics: listOf(text) })}
      />
      <TextField
        label="Fixed frame"
        placeholder="automatic"
        value={fixedFrame}
        onChange={(text) => change({ fixedFrame: text || undefined })}
      />
      <TextField
        label="Object frames"
        placeholder="none"
        value={objectFrames.join(' ')}
        onChange={(text) => change({ objectFrames: listOf(text) })}
      />
    </details>
  );
}

function Heuristics(): VNode {
  const chosen = heuristics.value ?? [];
  return (
    <Section title="Heuristics">
      {catalogue.value.heuristics.map(({ name, description }) => (
        <Check
          label={name.replace(/^heuristics(-kinematic)?\//, '')}
          note={description}
          disabled={star.value}
          value={chosen.includes(name)}
          onChange={(on) => {
            heuristics.value = on ? [...chosen, name] : chosen.filter((other) => other !== name);
            relearn();
          }}
        />
      ))}
      <Check
        label="No tree: one flat ISM"
        note="Relates every object to the reference alone."
        value={star.value}
        onChange={(on) => {
          star.value = on;
          relearn();
        }}
      />
    </Section>
  );
}
