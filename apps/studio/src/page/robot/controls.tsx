import type { VNode } from 'preact';
import { Check, Choices, NumberField } from '../ui/inputs.js';
import { Section } from '../ui/workspace.js';
import { Camera } from './camera.js';
import { pause, play, playing, predict, restart, seed, snapshot } from './state.js';
import { speed, SPEEDS, stepOnce } from './state.js';

export function Controls(): VNode {
  const { camera, finished = true } = snapshot.value ?? {};
  return (
    <>
      <Section title="Run">
        <div class="choices">
          <button class="primary" onClick={playing.value ? pause : play}>
            {playing.value ? 'Pause' : 'Play'}
          </button>
          <button disabled={finished} onClick={stepOnce}>
            Step
          </button>
          <button disabled={!snapshot.value} onClick={restart}>
            Restart
          </button>
        </div>
        <Choices
          label="Speed"
          options={Object.keys(SPEEDS)}
          value={speed.value}
          onChange={(name) => (speed.value = name)}
        />
        <NumberField
          label="Seed of the flat"
          value={seed.value}
          onChange={(value = 1) => {
            seed.value = value;
            restart();
          }}
        />
        <Check
          label="Search by prediction"
          note="Look first where a scene expects its missing objects."
          value={predict.value}
          onChange={(on) => {
            predict.value = on;
            restart();
          }}
        />
      </Section>
      {camera && <Camera camera={camera} />}
    </>
  );
}
