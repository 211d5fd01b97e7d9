import type { VNode } from 'preact';
import { colours } from '../palette.js';
import { Viewport } from '../three/viewport.js';
import { Legend } from '../ui/legend.js';
import { Placeholder } from '../ui/status.js';
import { Workspace } from '../ui/workspace.js';
import { Controls } from './controls.js';
import { gridSpacing, sceneLayers } from './picture.js';
import { Results } from './results.js';
import { STANDINGS } from './standing.js';
import { catalogue, demonstration, jobs, learnt, open, readWarnings } from './state.js';
import { scene, selected, shown, source } from './state.js';

export function ScenesView(): VNode {
  const ready = scene.value && demonstration.value;
  return (
    <Workspace
      jobs={jobs}
      warnings={[...readWarnings.value, ...(learnt.value?.warnings ?? [])]}
      onFiles={open}
      controls={<Controls />}
      results={ready && <Results />}
    >
      {ready ? <Picture /> : <Nothing />}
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
  if (source.value !== undefined) {
    return jobs.busy.value === undefined ? (
      <Placeholder title="Nothing was learnt">
        <p>Choose other heuristics, or another recording.</p>
      </Placeholder>
    ) : (
      <Placeholder title="Learning the scenes…" />
    );
  }
  return (
    <Placeholder title="Drop a recording here">
      <p>
        Object poses as JSON Lines, CSV, SQLite or a ROS bag. The studio learns its scenes; then
        move an object, and watch the answer change. Files stay on this computer.
      </p>
      <button class="primary" onClick={() => open(catalogue.value.examples[0])}>
        Try an example
      </button>
    </Placeholder>
  );
}
