import type { VNode } from 'preact';
import { recordingFields } from '../../documents/fields.js';
import { isAboutLearning, modes } from '../../documents/scenes.js';
import type { Mode } from '../../documents/scenes.js';
import { colours } from '../palette.js';
import { Viewport } from '../three/viewport.js';
import { Choices } from '../ui/inputs.js';
import { Legend } from '../ui/legend.js';
import type { Key } from '../ui/legend.js';
import { NoAnswer, Placeholder } from '../ui/status.js';
import { Workspace } from '../ui/workspace.js';
import { Contest } from './contest.js';
import { Controls, Stepper } from './controls.js';
import { openExample, openFiles } from './opening.js';
import { gridSpacing, sceneLayers } from './picture.js';
import { Report } from './report.js';
import { Results } from './results.js';
import { standings } from './standing.js';
import { desk, keeper, learnt, mode, saveModel, selected, showMode, shown } from './state.js';
import { steps, verdict } from './state.js';

export function ScenesView(): VNode {
  const report = desk.view.value?.report;
  const hasPicture = !isAboutLearning(mode.value);
  return (
    <Workspace
      desk={desk}
      keeper={keeper}
      fields={recordingFields}
      warnings={[learnt.value, steps.value, verdict.value, desk.view.value?.comparison].flatMap(
        (source) => source?.warnings ?? [],
      )}
      onFiles={openFiles}
      actions={
        <>
          {verdict.value && <Modes />}
          <button disabled={!learnt.value} onClick={saveModel}>
            Save model
          </button>
        </>
      }
      controls={<Controls />}
      stepper={hasPicture && <Stepper />}
      results={learnt.value && <Results />}
    >
      {!verdict.value && <Nothing />}
      {verdict.value && hasPicture && <Picture />}
      {verdict.value && mode.value === 'Compare' && <Contest />}
      {report && <Report {...report} />}
    </Workspace>
  );
}

function Picture(): VNode {
  const hint =
    selected.value === undefined
      ? 'Drag an object to move it · Shift-drag to turn it · Drag elsewhere or arrow keys: orbit'
      : 'Arrow keys: move · Page Up, Page Down: lift · Q, E: turn · Shift: further · Esc: let go';
  return (
    <figure>
      <Viewport label="The scene in 3D" hint={hint} layers={sceneLayers} />
      <Legend keys={keysOf()} />
    </figure>
  );
}

function keysOf(): Key[] {
  const { purple, white, green, yellow, slate } = colours;
  const isCheck = mode.value === 'Check';
  const isAssembly = isCheck && verdict.value?.check.assembly !== undefined;
  const { regions = [], distances = [] } = verdict.value?.relations ?? {};
  const keys: (Key | false)[] = [
    { name: isCheck ? '✓ Right' : '✓ Member', colour: standings.member.colour },
    { name: isCheck ? '✕ Wrong' : '✕ Not matched', colour: standings.stray.colour },
    isCheck && { name: '? Unsure', colour: standings.unsure.colour },
    isAssembly && { name: '→ Next', colour: standings.next.colour },
    isAssembly && { name: '– Later', colour: standings.later.colour },
    isCheck && { name: 'Where it belongs', colour: purple, shape: 'outline' },
    isCheck &&
      verdict.value?.view !== undefined && { name: 'Field of view', colour: green, shape: 'line' },
    !isCheck && { name: '? Predicted', colour: purple, shape: 'outline', shown: shown.predictions },
    steps.value?.trajectories.length !== 0 && {
      name: 'Trajectories',
      colour: white,
      shape: 'line',
      shown: shown.trajectories,
    },
    !isCheck && { name: 'Votes', colour: green, shape: 'line', shown: shown.votes },
    !isCheck && { name: 'Accumulator 0–100%', shown: shown.accumulator },
    regions.length > 0 && {
      name: 'Regions',
      colour: yellow,
      shape: 'outline',
      shown: shown.regions,
    },
    distances.length > 0 && {
      name: 'Held distances',
      colour: yellow,
      shape: 'line',
      shown: shown.distances,
    },
    { name: `Grid ${gridSpacing.value} m`, colour: slate, shape: 'line' },
  ];
  return keys.filter((key) => key !== false);
}

function Modes(): VNode {
  const { origin, mode: wanted } = desk.draft.value;
  return (
    <Choices
      label="Show"
      options={modes.filter((one) => !isAboutLearning(one) || !(origin && 'model' in origin))}
      value={wanted}
      onChange={(name) => showMode(name as Mode)}
    />
  );
}

function Nothing(): VNode {
  const view = desk.view.value;
  if (!view)
    return (
      <NoAnswer isBusy={desk.busy.value !== undefined} onRetry={() => desk.refresh('Learning')} />
    );
  if (view.learnt) {
    return (
      <Placeholder title="Drop observations here">
        <p>The model is open. Give it the poses of some objects, to see what it makes of them.</p>
      </Placeholder>
    );
  }
  return (
    <Placeholder title="Drop recordings or a saved model here">
      <p>
        Object poses as JSON Lines, CSV, SQLite or ROS bags, or a folder of them. The studio learns
        its scenes; then move an object, and watch the answer change. Files stay on this computer.
      </p>
      <button class="primary" onClick={() => openExample(view.examples[0])}>
        Try an example
      </button>
    </Placeholder>
  );
}
