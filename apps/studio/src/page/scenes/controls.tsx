import { plural } from '@scenewise/errors';
import type { VNode } from 'preact';
import { poseFields, recordingFields } from '../../documents/fields.js';
import type { Origin } from '../../documents/scenes.js';
import { catalogue } from '../project.js';
import { duration, shortName } from '../text.js';
import { Check, FileButton, Select, Slider } from '../ui/inputs.js';
import { isNarrow } from '../ui/narrow.js';
import { OpenItem, SourcePicker } from '../ui/source-picker.js';
import { Section } from '../ui/workspace.js';
import { OpenPoses } from './open-poses.js';
import { changeObservations, changeOrigin, openExample } from './opening.js';
import { openFiles, openObservations } from './opening.js';
import { desk, learnt, mode, relearn, scene, showScene, showStep, steps } from './state.js';

export function Controls(): VNode {
  const { origin } = desk.draft.value;
  return (
    <>
      <Section title="Model">
        <SourcePicker
          examples={desk.view.value?.examples ?? []}
          example={origin && 'example' in origin ? origin.example : undefined}
          onExample={openExample}
          onFiles={openFiles}
        />
        {origin && <OpenOrigin origin={origin} />}
      </Section>
      {origin && <Objects />}
      {origin && !('model' in origin) && <Heuristics />}
    </>
  );
}

function OpenOrigin({ origin }: { origin: Origin }): VNode {
  const { scenes = [], milliseconds } = learnt.value ?? {};
  return (
    <>
      {'model' in origin && (
        <OpenItem title={origin.model.path} onClose={() => changeOrigin(undefined)} />
      )}
      {'files' in origin && (
        <OpenPoses poses={origin} fields={recordingFields} onChange={changeOrigin} />
      )}
      {learnt.value && (
        <p class="note">
          {plural(scenes.length, 'scene')}
          {milliseconds === undefined ? '' : `, learnt in ${duration(milliseconds)}`}.
        </p>
      )}
    </>
  );
}

function Objects(): VNode {
  const { observations } = desk.draft.value;
  const names = learnt.value?.scenes.map(({ name }) => name) ?? [];
  return (
    <Section title="Try it on">
      {observations ? (
        <OpenPoses poses={observations} fields={poseFields} onChange={changeObservations} />
      ) : (
        <FileButton label="Open observations…" takes="files" onFiles={openObservations} />
      )}
      {names.length > 1 && (
        <Select
          label="Scene"
          options={names}
          value={names.indexOf(scene.value?.name ?? '')}
          onChange={(index) => showScene(names[index])}
        />
      )}
      {!isNarrow.value && <Stepper />}
    </Section>
  );
}

/** A check answers an item, so there it steps from one item's last look to the next one's. */
export function Stepper(): VNode | undefined {
  const { observations, step = desk.view.value?.step ?? 0 } = desk.draft.value;
  const { count = 0, itemEnds = [] } = steps.value ?? {};
  const isByItem = mode.value === 'Check' && itemEnds.length < count;
  const [at, length] = isByItem
    ? [itemEnds.findIndex((end) => end >= step), itemEnds.length]
    : [step, count];
  if (length <= 1) return undefined;
  return (
    <Slider
      label={isByItem ? 'Item' : observations ? 'Observation' : 'Recorded step'}
      max={length - 1}
      value={at}
      shown={`${at + 1} of ${length}`}
      onChange={(wanted) => showStep(isByItem ? itemEnds[wanted] : wanted)}
    />
  );
}

function Heuristics(): VNode {
  const { star, heuristics: chosen = learnt.value?.heuristics ?? [] } = desk.draft.value;
  const offered = catalogue.value.extensions.filter(({ point }) => point === 'heuristics');
  // One that a plugin no longer has must stay, so that it can be unticked.
  const lost = chosen
    .filter((name) => !offered.some((known) => known.name === name))
    .map((name) => ({ name, description: 'No plugin offers this now.' }));
  return (
    <Section title="Heuristics">
      {[...offered, ...lost].map(({ name, description }) => (
        <Check
          label={shortName(name)}
          note={description}
          disabled={star}
          value={chosen.includes(name)}
          onChange={(on) =>
            relearn({ heuristics: on ? [...chosen, name] : chosen.filter((one) => one !== name) })
          }
        />
      ))}
      <Check
        label="No tree: one flat ISM"
        note="Relates every object to the reference alone."
        value={star}
        onChange={(on) => relearn({ star: on })}
      />
    </Section>
  );
}
