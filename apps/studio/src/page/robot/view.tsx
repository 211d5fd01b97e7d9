import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { seedField } from '../../documents/fields.js';
import { colours } from '../palette.js';
import { Viewport } from '../three/viewport.js';
import { Legend } from '../ui/legend.js';
import type { Key } from '../ui/legend.js';
import { Placeholder } from '../ui/status.js';
import { Workspace } from '../ui/workspace.js';
import { Actions, Controls } from './controls.js';
import { cellColours } from './keys.js';
import { robotLayers } from './picture.js';
import { Results } from './results.js';
import { desk, keeper, pause, play, shown, snapshot } from './state.js';

const keys: Key[] = [
  cellColours.free,
  cellColours.occupied,
  { name: 'Unknown', colour: 'transparent' },
  { name: 'Driven', colour: colours.white, shape: 'line' },
  { name: 'Planned', colour: colours.yellow, shape: 'band' },
  { name: 'In place', colour: colours.sky, shape: 'dot' },
  { name: 'Out of place or extra', colour: colours.orange, shape: 'dot' },
  { name: 'Expected', colour: colours.purple, shape: 'outline', shown: shown.predictions },
  { name: 'True flat', colour: colours.grey, shape: 'outline', shown: shown.truth },
];

export function RobotView(): VNode {
  // A run that nobody watches would only slow the other views.
  useEffect(() => pause, []);
  return (
    <Workspace
      desk={desk}
      keeper={keeper}
      fields={[seedField]}
      actions={<Actions />}
      controls={<Controls />}
      results={snapshot.value && <Results snapshot={snapshot.value} />}
    >
      {snapshot.value ? (
        <figure>
          <Viewport label="The robot's map in 3D" layers={robotLayers} />
          <Legend keys={keys} />
        </figure>
      ) : (
        <Placeholder title="A robot in a flat that it does not know">
          <p>
            It maps the flat with a time-of-flight camera, recognises the laid tables, and drives to
            where their missing objects should be. One table is laid wrongly.
          </p>
          <button class="primary" onClick={play}>
            Start the robot
          </button>
        </Placeholder>
      )}
    </Workspace>
  );
}
