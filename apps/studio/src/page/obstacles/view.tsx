import type { VNode } from 'preact';
import { frameFields, modelField, stageFields } from '../../documents/fields.js';
import { inControlTerms } from '../../documents/settings.js';
import { colours, labelKeys } from '../palette.js';
import { Viewport } from '../three/viewport.js';
import { Legend } from '../ui/legend.js';
import { Message, NoAnswer, Placeholder } from '../ui/status.js';
import { Workspace } from '../ui/workspace.js';
import { cloudLayers, gridSpacing } from './cloud.js';
import { Controls, Stepper } from './controls.js';
import { MapFigure } from './map.js';
import { openFiles } from './opening.js';
import { openExample } from './sets.js';
import { Painter } from './painter.js';
import { Results } from './results.js';
import { StageFigure, StageStrip } from './stages.js';
import { analysis, desk, frame, keeper, painting, shown, shownSet } from './state.js';
import { Actions } from './training.js';

const fields = [...frameFields, ...stageFields, modelField];

export function ObstaclesView(): VNode {
  const result = analysis.value;
  const mapped = frame.value?.mapped;
  const sources = [shownSet.value, frame.value, result, desk.draft.value.model];
  return (
    <Workspace
      desk={desk}
      keeper={keeper}
      fields={fields}
      warnings={sources.flatMap((source) => source?.warnings ?? [])}
      onFiles={openFiles}
      actions={<Actions />}
      controls={<Controls />}
      stepper={shownSet.value && <Stepper set={shownSet.value} />}
      results={result && <Results result={result} />}
    >
      {!result && <Nothing />}
      {result && painting.value && <Painter result={result} />}
      {result && !painting.value && (
        <>
          <div class="side-by-side">
            <StageFigure />
            <StageStrip />
          </div>
          <div class="side-by-side lower">
            <Cloud />
            {mapped?.picture && <MapFigure {...mapped} picture={mapped.picture} />}
          </div>
        </>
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
          { name: 'Free space', colour: colours.green, shown: shown.free },
          { name: 'Box', colour: colours.white, shape: 'outline' },
          { name: 'Camera', colour: colours.grey },
        ]}
      />
    </figure>
  );
}

function Nothing(): VNode {
  const view = desk.view.value;
  if (!view)
    return (
      <NoAnswer isBusy={desk.busy.value !== undefined} onRetry={() => desk.refresh('Detecting')} />
    );
  return view.frame ? (
    <Placeholder title="No answer for this frame">
      <Message text={inControlTerms(view.frame.fault ?? '', fields).text} />
      <p>Change the options or the model, or step to another frame.</p>
    </Placeholder>
  ) : (
    <Placeholder title="Drop frames, bags or folders here">
      <p>
        Depth images with their calibration, PCD or PLY clouds, SwissRanger exports, or ROS bags.
        Step through the stages, paint labels and train a model. Files stay on this computer.
      </p>
      <button class="primary" onClick={() => openExample(view.examples[0])}>
        Try an example
      </button>
    </Placeholder>
  );
}
