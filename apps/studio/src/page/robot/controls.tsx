import type { VNode } from 'preact';
import { seedField } from '../../documents/fields.js';
import { withSetting } from '../../documents/settings.js';
import { Check, Choices } from '../ui/inputs.js';
import { Options } from '../ui/options.js';
import { Section } from '../ui/workspace.js';
import { Camera } from './camera.js';
import { desk, pause, play, playing, restart, snapshot } from './state.js';
import { speed, speeds, stepOnce } from './state.js';

export function Actions(): VNode {
  return (
    <>
      <button class="primary" onClick={playing.value ? pause : play}>
        {playing.value ? 'Pause' : 'Play'}
      </button>
      <button disabled={snapshot.value?.finished ?? true} onClick={stepOnce}>
        Step
      </button>
      <button disabled={!snapshot.value} onClick={() => restart()}>
        Restart
      </button>
    </>
  );
}

export function Controls(): VNode {
  const { settings, predict } = desk.draft.value;
  const camera = snapshot.value?.camera;
  return (
    <>
      <Section title="Run">
        <Choices
          label="Speed"
          options={Object.keys(speeds)}
          value={speed.value}
          onChange={(name) => (speed.value = name)}
        />
        <Options
          fields={[seedField]}
          settings={settings}
          onChange={(field, value) => restart({ settings: withSetting(settings, field, value) })}
        />
        <Check
          label="Search by prediction"
          note="Look first where a scene expects its missing objects."
          value={predict}
          onChange={(on) => restart({ predict: on })}
        />
      </Section>
      {camera && <Camera camera={camera} />}
    </>
  );
}
