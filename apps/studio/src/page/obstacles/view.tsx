import type { VNode } from 'preact';
import { colours, labelKeys } from '../palette.js';
import { Viewport } from '../three/viewport.js';
import { Legend } from '../ui/legend.js';
import { Placeholder } from '../ui/status.js';
import { Workspace } from '../ui/workspace.js';
import { cloudLayers, gridSpacing } from './cloud.js';
import { Controls } from './controls.js';
import { Painter } from './painter.js';
import { Results } from './results.js';
import { StageFigure, StageStrip } from './stages.js';
import { analysis, catalogue, frame, jobs, open, ownModel, painting } from './state.js';

export function ObstaclesView(): VNode {
  const [shown, result] = [frame.value, analysis.value];
  return (
    <Workspace
      jobs={jobs}
      warnings={[...(shown?.warnings ?? []), ...(ownModel.value?.warnings ?? [])]}
      onFiles={open}
      controls={<Controls />}
      results={result && <Results result={result} />}
    >
      {shown && result ? (
        <>
          <div class="side-by-side">
            {painting.value ? <Painter size={result} labels={shown.labels} /> : <StageFigure />}
            <StageStrip />
          </div>
          <Cloud />
        </>
      ) : (
        <Nothing />
      )}
    </Workspace>
  );
}

function Cloud(): VNode {
  return (
    <figure>
      <figcaption>
        <strong>Cloud and boxes</strong>{' '}
        {analysis.value?.ground && `The ground's grid is ${gridSpacing.value} m.`}
      </figcaption>
      <Viewport label="The point cloud in 3D" layers={cloudLayers} />
      <Legend
        keys={[
          ...labelKeys.slice(1).map((key) => ({ ...key, shape: 'dot' as const })),
          { name: 'Box', colour: colours.white, shape: 'outline' },
          { name: 'Camera', colour: colours.grey },
        ]}
      />
    </figure>
  );
}

function Nothing(): VNode {
  return frame.value ? (
    <Placeholder title="No answer for this frame">
      <p>Change the options or the model, or take another frame.</p>
    </Placeholder>
  ) : (
    <Placeholder title="Drop frames or a bag here">
      <p>
        A depth image with its camera.yaml, a PCD or PLY cloud, a SwissRanger export, or a ROS bag.
        Step through the stages, paint labels and train a model. Files stay on this computer.
      </p>
      <button class="primary" onClick={() => open(catalogue.value?.examples[0])}>
        Try an example
      </button>
    </Placeholder>
  );
}
