import type { VNode } from 'preact';
import { recordingFields } from '../../documents/fields.js';
import { colours } from '../palette.js';
import { Viewport } from '../three/viewport.js';
import { Legend } from '../ui/legend.js';
import { NoAnswer, Placeholder } from '../ui/status.js';
import { Workspace } from '../ui/workspace.js';
import { Controls } from './controls.js';
import { openExample, openFiles } from './opening.js';
import { gridSpacing, sceneLayers } from './picture.js';
import { Results } from './results.js';
import { STANDINGS } from './standing.js';
import { desk, keeper, learnt, saveModel, selected, shown, steps, verdict } from './state.js';

export function ScenesView(): VNode {
  return (
    <Workspace
      desk={desk}
      keeper={keeper}
      fields={recordingFields}
      warnings={[...(learnt.value?.warnings ?? []), ...(steps.value?.warnings ?? [])]}
      onFiles={openFiles}
      actions={
        <button disabled={!learnt.value} onClick={saveModel}>
          Save model
        </button>
      }
      controls={<Controls />}
      results={learnt.value && <Results />}
    >
      {verdict.value ? <Picture /> : <Nothing />}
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
      <Legend
        keys={[
          ...[STANDINGS.member, STANDINGS.stray].map(({ sign, name, colour }) => ({
            name: `${sign} ${name}`,
            colour,
          })),
          {
            name: '? Predicted',
            colour: colours.purple,
            shape: 'outline',
            shown: shown.predictions,
          },
          { name: 'Trajectories', colour: colours.white, shape: 'line', shown: shown.trajectories },
          { name: 'Votes', colour: colours.green, shape: 'line', shown: shown.votes },
          { name: 'Accumulator 0–100%', shown: shown.accumulator },
          { name: `Grid ${gridSpacing.value} m`, colour: colours.slate, shape: 'line' },
        ]}
      />
    </figure>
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
