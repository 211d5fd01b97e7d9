import type { VNode } from 'preact';
import { frameGroups, stageFields } from '../../documents/fields.js';
import type { FrameSet } from '../../documents/obstacles.js';
import { Check, TextField } from '../ui/inputs.js';
import { isNarrow } from '../ui/narrow.js';
import { OptionGroup } from '../ui/options.js';
import { OpenItem, SourcePicker } from '../ui/source-picker.js';
import { Section } from '../ui/workspace.js';
import { choices, inForce } from './in-force.js';
import { openFiles } from './opening.js';
import { closeSet, openExample } from './sets.js';
import { desk, frame, goTo, setModelUsed, setOption, setStage, shownSet, step } from './state.js';
import { Training } from './training.js';

export function Controls(): VNode {
  const { sets, model } = desk.draft.value;
  const set = shownSet.value;
  return (
    <>
      <Section title="Frames">
        <SourcePicker
          examples={desk.view.value?.examples ?? []}
          example={set?.example}
          onExample={openExample}
          onFiles={openFiles}
        />
        {sets
          .filter(({ example }) => example === undefined)
          .map(({ id, title }) => (
            <OpenItem
              key={id}
              title={title}
              isShown={id === set?.id}
              onShow={() => goTo(id)}
              onClose={() => closeSet(id)}
            />
          ))}
        {set && !isNarrow.value && <Stepper set={set} />}
      </Section>
      {set && <Training />}
      {(set ?? model) && <Pipeline set={set} />}
    </>
  );
}

export function Stepper({ set: { id, inputs, ...set } }: { set: FrameSet }): VNode | undefined {
  const { place = set.place, isStream = false } = frame.value ?? {};
  if (inputs.length === 1 && !isStream) return undefined;
  const indexIn = (text: string): number => Math.max(0, Math.round(Number(text)) - 1 || 0);
  const inputAt = (text: string): string => inputs[Math.min(indexIn(text), inputs.length - 1)];
  return (
    <div class="stepper">
      <button aria-label="Previous frame" onClick={() => step(-1)}>
        ‹
      </button>
      <div>
        {inputs.length > 1 && (
          <TextField
            label={`${isStream ? 'File' : 'Frame'}, of ${inputs.length}`}
            value={String(inputs.indexOf(place.input) + 1)}
            onChange={(text) => goTo(id, { input: inputAt(text), frame: 0 })}
          />
        )}
        {isStream && (
          <TextField
            label="Frame"
            value={String(place.frame + 1)}
            onChange={(text) => goTo(id, { ...place, frame: indexIn(text) })}
          />
        )}
      </div>
      <button aria-label="Next frame" onClick={() => step(1)}>
        ›
      </button>
    </div>
  );
}

function Pipeline({ set }: { set: FrameSet | undefined }): VNode {
  const { model, stages } = desk.draft.value;
  const known = { inForce: inForce.value, choices: choices.value };
  return (
    <Section title="Options">
      {model && (
        <Check
          label="Use my model"
          note={model.story}
          value={model.isUsed}
          onChange={setModelUsed}
        />
      )}
      {set &&
        Object.entries(frameGroups).map(([title, fields]) => (
          <OptionGroup
            {...known}
            title={title}
            fields={fields}
            settings={set.settings}
            onChange={setOption}
          />
        ))}
      <OptionGroup
        {...known}
        title="Stages"
        fields={stageFields}
        settings={model?.isUsed ? {} : stages}
        onChange={setStage}
      />
    </Section>
  );
}
