import { plural } from '@scenewise/errors';
import type { VNode } from 'preact';
import { keyOf } from '../../documents/obstacles.js';
import type { LabelledPlace } from '../../documents/obstacles.js';
import { Check } from '../ui/inputs.js';
import { Section } from '../ui/workspace.js';
import { labelled, pick, saveLabels, saveModel, train } from './labelling.js';
import { desk, frame, goTo, painting, shownSet } from './state.js';

export function Actions(): VNode {
  const entries = labelled.value;
  return (
    <>
      <button
        class="primary"
        disabled={!entries.some(({ isTrainedOn }) => isTrainedOn)}
        onClick={train}
      >
        Train
      </button>
      <button disabled={!entries.some(({ set }) => set.example === undefined)} onClick={saveLabels}>
        Save labels
      </button>
      <button disabled={!desk.draft.value.model} onClick={saveModel}>
        Save model
      </button>
    </>
  );
}

export function Training(): VNode {
  const entries = labelled.value;
  const ticked = entries.filter(({ isTrainedOn }) => isTrainedOn).length;
  const isPractice = shownSet.value?.example !== undefined;
  return (
    <Section title="Training">
      <Check
        label="Paint labels"
        note={isPractice ? 'Labels on an example never mix with those on your files.' : undefined}
        value={painting.value}
        onChange={(on) => (painting.value = on)}
      />
      {entries.length > 0 && (
        <>
          <Check
            label={`Train on ${ticked} of ${plural(entries.length, 'labelled frame')}`}
            value={ticked === entries.length}
            onChange={(on) => pick(entries, on)}
          />
          <ul class="rows labelled" aria-label="Labelled frames">
            {entries.map((entry) => (
              <Row key={`${entry.set.id} ${keyOf(entry.place)}`} entry={entry} />
            ))}
          </ul>
        </>
      )}
    </Section>
  );
}

function Row({ entry }: { entry: LabelledPlace }): VNode {
  const { set, place, name, labels, isTrainedOn } = entry;
  const isShown =
    set.id === shownSet.value?.id && frame.value && keyOf(frame.value.place) === keyOf(place);
  return (
    <li>
      <input
        type="checkbox"
        aria-label={`Train on ${name}`}
        checked={isTrainedOn}
        onChange={() => pick([entry], !isTrainedOn)}
      />
      <button
        aria-pressed={isShown === true}
        onClick={() => {
          goTo(set.id, place);
          painting.value = true;
        }}
      >
        <span title={name}>{name}</span>
        {labels && <small>painted</small>}
      </button>
    </li>
  );
}
