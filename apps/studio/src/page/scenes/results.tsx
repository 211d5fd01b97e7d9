import type { VNode } from 'preact';
import { describeOff, duration, percent } from '../text.js';
import { Bar } from '../ui/bar.js';
import { AnswerText, Section } from '../ui/workspace.js';
import { CheckVerdict, EmptyPlaces } from './check-results.js';
import { moveByKey } from './moves.js';
import { standingOf, standings } from './standing.js';
import { changePiece, mode, pieces, putBack, scene, select, selected, verdict } from './state.js';
import { Tree } from './tree.js';

export function Results(): VNode {
  const tree = verdict.value?.tree ?? scene.value?.tree;
  return (
    <>
      {verdict.value &&
        (mode.value === 'Check' ? <CheckVerdict {...verdict.value} /> : <Confidence />)}
      {verdict.value && <Objects />}
      <Section title="Tree">
        {tree && <Tree root={tree} />}
        <p class="note">Choose an ISM to see its votes. Its first child is its reference.</p>
      </Section>
      <Section title="Beyond the tree">
        {scene.value?.checks.map((check) => (
          <p class="note">{check}</p>
        ))}
      </Section>
    </>
  );
}

function Objects(): VNode {
  return (
    <Section title="Objects">
      <ul class="rows">
        {pieces.value.map((_, index) => (
          <PieceRow index={index} />
        ))}
        {mode.value === 'Check' && <EmptyPlaces />}
      </ul>
      <p class="note">
        Untick an object to see it predicted. Arrow keys, Q and E move the chosen one.
      </p>
      <button onClick={putBack}>Put objects back</button>
    </Section>
  );
}

/** Why there is no instance, and so no prediction. */
function reasonForNone(): string {
  const inView = pieces.value.filter(({ hidden }) => !hidden).length;
  return inView < 2
    ? 'Nothing is recognised or predicted, because that takes two objects in view.'
    : 'Nothing is recognised or predicted, because too few of the objects fit together.';
}

function Confidence(): VNode {
  const { instance, joints = [], others = [], recognition } = verdict.value ?? {};
  const { incomplete, milliseconds = 0 } = recognition ?? {};
  const [fitting, missing] = [instance?.members.length ?? 0, instance?.missing.length ?? 0];
  return (
    <Section title="Recognition">
      <p class="headline">
        <span>{scene.value?.name}</span>
        <output aria-label="Confidence">{instance ? percent(instance.confidence) : 'none'}</output>
      </p>
      <Bar share={instance?.confidence ?? 0} />
      <p class="note">
        {instance ? `${fitting} of ${fitting + missing} objects fit` : reasonForNone()}
        {` · ${duration(milliseconds)}`}
        {incomplete && ' · The search stopped at its budget.'}
      </p>
      {joints.map((joint) => (
        <p>{joint}</p>
      ))}
      {others.map((other) => (
        <p class="pair note">
          <span>Also {other.scene}</span> {percent(other.confidence)}
        </p>
      ))}
      <AnswerText title="Recognition as JSON" answer={recognition} />
    </Section>
  );
}

function PieceRow({ index }: { index: number }): VNode {
  const { label, hidden } = pieces.value[index];
  const { standing, fault, place } = standingOf(index);
  const { sign, name } = standings[standing];
  const { roles = [], instance } = verdict.value ?? {};
  const { off, uncertainty } =
    mode.value === 'Check'
      ? (roles.find((one) => one.index === index) ?? {})
      : { off: instance?.members.find((one) => one.index === index)?.residual };
  const choose = (): void => select(index);
  return (
    <li>
      <input
        type="checkbox"
        aria-label={`${label} is in view`}
        checked={!hidden}
        onChange={() => changePiece(index, { hidden: !hidden })}
      />
      <button
        aria-pressed={selected.value === index}
        onClick={choose}
        onFocus={choose}
        onKeyDown={moveByKey}
      >
        <b class={standing}>{sign}</b>
        <span title={label}>
          {label}
          {place}
        </span>
        <small>
          {off && (standing === 'member' || uncertainty)
            ? describeOff(off, uncertainty)
            : (fault ?? name)}
        </small>
      </button>
    </li>
  );
}
