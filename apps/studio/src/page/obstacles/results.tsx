import { plural } from '@scenewise/errors';
import type { Scan } from '@scenewise/sdk';
import type { VNode } from 'preact';
import type { Analysis } from '../../worker/obstacles/analysis.js';
import { duration, percent } from '../text.js';
import { AnswerText, Facts, Section } from '../ui/workspace.js';
import { frame, select, selected } from './state.js';

const sources = {
  mount: 'the mount',
  height: 'the given height',
  stream: 'the stream so far',
  frame: 'this frame alone',
};

const doubts = {
  ok: undefined,
  'no-ground': 'No ground was found, so every return counts as an obstacle.',
  blind: 'Too few pixels are valid. Nothing is known to be free.',
};

/** That of the one beam that points straight ahead. */
function freeAhead({ angleMin, angleIncrement, free }: Scan): number {
  return free[Math.round(-angleMin / angleIncrement)];
}

export function Results({ result }: { result: Analysis }): VNode {
  const { status, obstacles, drops, ground, unknownShare, scan } = result;
  return (
    <>
      <Section title="Detection">
        <p class="note">{frame.value?.name}</p>
        <output class="headline" aria-label="Found">
          {plural(obstacles.length, 'obstacle')}
          {drops.length > 0 && `, ${plural(drops.length, 'drop')}`}
        </output>
        {doubts[status] && <p class="stray">{doubts[status]}</p>}
        <Facts
          facts={{
            Status: status,
            Frame: `${result.width} × ${result.height}`,
            'Camera height': ground ? `${ground.height.toFixed(2)} m` : 'unknown',
            ...(ground && { 'Ground from': sources[ground.source] }),
            ...(scan && { 'Free straight ahead': `${freeAhead(scan).toFixed(2)} m` }),
            'Unknown pixels': percent(unknownShare),
            Time: duration(result.milliseconds),
          }}
        />
        {frame.value?.mapped && !frame.value.mapped.picture && (
          <p class="note">
            There is no map, because the camera's pose is unknown. A bag needs odometry in tf, and
            other frames need “Poses” or “Camera poses”.
          </p>
        )}
        <AnswerText
          title="Detection as JSON"
          answer={{ status, unknownShare, ground, obstacles, drops }}
        />
      </Section>
      <Section title="Boxes">
        {obstacles.length + drops.length === 0 && <p class="note">None.</p>}
        <ul class="rows">
          {result.boxes.map(({ distance, size }, index) => (
            <li>
              <button
                aria-pressed={selected.value === index}
                onClick={() => select(selected.value === index ? undefined : index)}
              >
                <b>{index + 1}</b>
                <span>
                  {index >= obstacles.length ? 'drop' : 'at'} {distance.toFixed(2)} m
                </span>
                <small>{size.map((metres) => metres.toFixed(2)).join(' × ')} m</small>
              </button>
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}
