import { plural } from '@scenewise/errors';
import type { VNode } from 'preact';
import { Check, Choices, Slider } from '../ui/inputs.js';
import { Section } from '../ui/workspace.js';
import { brush, BRUSHES, brushSize } from './brush.js';
import { analysis, keepLabels, labelledFrames, ownModel, painting } from './state.js';
import { saveModel, train } from './state.js';

export function Training(): VNode {
  return (
    <Section title="Training">
      <Check
        label="Paint labels"
        note="Mark some ground and some obstacles. The rest is not judged."
        value={painting.value}
        onChange={(on) => (painting.value = on)}
      />
      {painting.value && analysis.value && <Brushes mask={analysis.value.mask} />}
      <p class="note">{plural(labelledFrames.value, 'labelled frame')}</p>
      <div class="choices">
        <button class="primary" disabled={labelledFrames.value === 0} onClick={train}>
          Train
        </button>
        <button disabled={!ownModel.value} onClick={saveModel}>
          Save model
        </button>
      </div>
    </Section>
  );
}

function Brushes({ mask }: { mask: Uint8Array }): VNode {
  const paintable = (label: number): number => (label < BRUSHES.length ? label : 0);
  return (
    <>
      <Choices
        label="Brush"
        options={[...BRUSHES.slice(1), BRUSHES[0]]}
        value={BRUSHES[brush.value]}
        onChange={(name) => (brush.value = BRUSHES.indexOf(name))}
      />
      <Slider
        label="Brush size"
        min={1}
        max={30}
        value={brushSize.value}
        shown={`${brushSize.value}%`}
        onChange={(size) => (brushSize.value = size)}
      />
      <div class="choices">
        <button onClick={() => keepLabels(mask.map(paintable))}>Copy the mask</button>
        <button onClick={() => keepLabels(new Uint8Array(mask.length))}>Clear</button>
      </div>
    </>
  );
}
