import { describeScene } from '@scenewise/robot/describe';
import type { RobotState, SceneReport, Snapshot } from '@scenewise/robot';
import type { VNode } from 'preact';
import { percent } from '../text.js';
import { Bar } from '../ui/bar.js';
import { AnswerText, Facts, Section } from '../ui/workspace.js';
import { verdicts } from './keys.js';

const states: Record<RobotState, string> = {
  searching: 'Searching',
  stale: 'Stopped: stale input',
  blind: 'Stopped: blind',
  done: 'Done',
  exhausted: 'Nowhere left to look',
};

export function Results({ snapshot }: { snapshot: Snapshot }): VNode {
  const { state, finished, score, scenes } = snapshot;
  const timedOut = finished && state !== 'done' && state !== 'exhausted';
  return (
    <>
      <Section title="Search">
        <output class="headline" aria-label="State">
          {timedOut ? 'Out of time' : states[state]}
        </output>
        <Bar share={score.found / score.total} />
        <Facts
          facts={{
            'Objects found': `${score.found} of ${score.total}`,
            Driven: `${score.metres.toFixed(1)} m`,
            'Simulated time': `${score.seconds.toFixed(0)} s`,
            'Collisions and falls': score.collisions,
          }}
        />
      </Section>
      <Section title="Scenes">
        {scenes.map((report) => (
          <Report report={report} />
        ))}
        <AnswerText title="Report as JSON" answer={{ ...score, scenes }} />
      </Section>
    </>
  );
}

function Report({ report }: { report: SceneReport }): VNode {
  const { scene, verdict, confidence } = report;
  const { name, sign, style } = verdicts[verdict];
  return (
    <article class="card">
      <p class="pair">
        <strong>{scene}</strong>
        <span class={style}>
          {sign} {name}
          {confidence > 0 && `, ${percent(confidence)}`}
        </span>
      </p>
      {describeScene(report)
        .slice(1)
        .map((line) => (
          <p class="note">{line}</p>
        ))}
    </article>
  );
}
