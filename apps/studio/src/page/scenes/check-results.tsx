import { describeLabel } from '@scenewise/plugin-api';
import type { VNode } from 'preact';
import type { Verdict } from '../../worker/scenes/verdict.js';
import { Bar } from '../ui/bar.js';
import { AnswerText, Section } from '../ui/workspace.js';
import { standingOfRole, standings } from './standing.js';
import { desk, showStep, verdict } from './state.js';

const standingBy = { pass: 'member', fail: 'stray', unsure: 'unsure' } as const;

export function CheckVerdict(found: Verdict): VNode {
  const { check, outcome, advice, looks } = found;
  return (
    <Section title="Check">
      <p class="headline">
        <span>{check.scene}</span>
        <output aria-label="Verdict" class={standingBy[check.verdict]}>
          {outcome}
        </output>
      </p>
      {check.assembly && <Bar share={check.assembly.done.length / check.assembly.steps} />}
      {check.item !== undefined && (
        <p class="note">
          Item {check.item}
          {looks.length > 0 && `, by all ${looks.length} looks. Each look by itself:`}
        </p>
      )}
      {looks.length > 0 && <Looks {...found} />}
      {advice.map((line) => (
        <p class="card">{line}</p>
      ))}
      <AnswerText title="Check as JSON" answer={check} />
    </Section>
  );
}

function Looks({ check, looks, look, isLookAlone }: Verdict): VNode {
  const first = (desk.view.value?.step ?? 0) - look;
  return (
    <>
      <div class="looks" role="group" aria-label="Looks">
        {looks.map((own, at) => (
          <button
            aria-label={`Look ${at + 1}: ${own}`}
            aria-pressed={at === look}
            onClick={() => showStep(first + at)}
          >
            {at + 1} <b class={standingBy[own]}>{standings[standingBy[own]].sign}</b>
          </button>
        ))}
      </div>
      {isLookAlone && (
        <p class="note">
          The picture and the objects show look {look + 1} by itself. The advice refers to look{' '}
          {(check.look ?? look) + 1}.
        </p>
      )}
    </>
  );
}

/** Rows for the roles that need an object, and have none in the shown look. */
export function EmptyPlaces(): VNode {
  const empty = (verdict.value?.roles ?? []).filter(
    ({ index, status }) => index === undefined && status !== 'skipped',
  );
  return (
    <>
      {empty.map((role) => {
        const { standing, fault } = standingOfRole(role);
        return (
          <li class="empty">
            <p>
              <b class={standing}>{standings[standing].sign}</b>
              <span>{describeLabel(role)}</span>
              <small>
                {standing === 'member' ? 'in other looks' : (fault ?? standings[standing].name)}
              </small>
            </p>
          </li>
        );
      })}
    </>
  );
}
