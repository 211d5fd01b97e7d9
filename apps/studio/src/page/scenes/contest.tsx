import type { Acceptance } from '@scenewise/sdk';
import type { VNode } from 'preact';
import { exampleFields } from '../../documents/fields.js';
import type { TreeNode } from '../../worker/scenes/tree.js';
import { catalogue } from '../project.js';
import { duration, percent, shortName } from '../text.js';
import { FileButton } from '../ui/inputs.js';
import { Message } from '../ui/status.js';
import { OpenPoses } from './open-poses.js';
import { openExamples } from './opening.js';
import type { SceneView } from './showing.js';
import { adoptHeuristic, changeContest, desk, learnt, scene } from './state.js';

type Column = NonNullable<SceneView['comparison']>['columns'][number];

/** Each kind of trial, and whether a good model accepts it. */
const trialKinds = [
  ['good', 'Your good observations', true],
  ['bad', 'Your bad observations', false],
  ['heldOut', 'Steps left out of learning', true],
  ['jittered', 'Steps with a little noise', true],
  ['nearMisses', 'One object just too far off', false],
  ['recombined', 'Two steps mixed', false],
  ['disturbed', 'One object far off', false],
] as const;

const costs: Record<string, (column: Column) => string> = {
  'Model size': ({ bytes }) => `${(bytes / 1000).toFixed(1)} kB`,
  'Time to learn': ({ learnMilliseconds }) => duration(learnMilliseconds),
  'Time to recognise': ({ recognizeMilliseconds }) => duration(recognizeMilliseconds),
};

/** Two heuristics side by side on the chosen scene, with the rates of `scenewise compare`. */
export function Contest(): VNode {
  const { comparison, comparisonFault } = desk.view.value ?? {};
  const results = comparison?.columns.filter((one) => one.scene === scene.value?.name);
  const columns = desk.document.value.contest.rivals.flatMap(
    (name) => results?.find(({ heuristic }) => heuristic === name) ?? [],
  );
  const row = (title: string, cell: (column: Column) => VNode | string, note?: string): VNode => (
    <tr>
      <th scope="row">
        {title}
        {note && <small>{note}</small>}
      </th>
      {columns.map((column) => (
        <td>{cell(column)}</td>
      ))}
    </tr>
  );
  return (
    <section class="sheet contest" aria-label="Comparison">
      <table>
        <tr>
          <th>Accepted as {scene.value?.name}</th>
          <Rival side={0} />
          <Rival side={1} />
        </tr>
        {trialKinds
          .filter(([kind]) => columns.some((column) => column[kind].trials > 0))
          .map(([kind, title, isRight]) =>
            row(
              title,
              (column) => rateOf(column[kind]),
              isRight ? 'More is better' : 'Less is better',
            ),
          )}
        {comparison && (
          <>
            {Object.entries(costs).map(([title, cost]) => row(title, cost))}
            {row('Tree', ({ tree }) => (
              <ul>
                <Outline node={tree} />
              </ul>
            ))}
          </>
        )}
      </table>
      {comparisonFault !== undefined && <Message text={comparisonFault} />}
      <div class="choices">
        <OwnExamples kind="good" />
        <OwnExamples kind="bad" />
      </div>
    </section>
  );
}

function rateOf({ accepted, trials }: Acceptance): string {
  return `${percent(accepted / trials)} (${accepted}/${trials})`;
}

function Rival({ side }: { side: 0 | 1 }): VNode {
  const { rivals } = desk.draft.value.contest;
  const offered = catalogue.value.extensions.filter(({ point }) => point === 'heuristics');
  const name = rivals[side];
  const isLost = !offered.some((known) => known.name === name);
  const isInUse = !desk.draft.value.star && learnt.value?.heuristics.join() === name;
  return (
    <th scope="col">
      <select
        aria-label={side === 0 ? 'First heuristic' : 'Second heuristic'}
        value={name}
        onChange={({ currentTarget: { value } }) =>
          changeContest({ rivals: side === 0 ? [value, rivals[1]] : [rivals[0], value] })
        }
      >
        {offered.map(({ name }) => (
          <option value={name}>{shortName(name)}</option>
        ))}
        {isLost && <option value={name}>{shortName(name)} (no plugin offers this now)</option>}
      </select>
      <button
        aria-label={isInUse ? undefined : `Use this one: ${shortName(name)}`}
        disabled={isLost || isInUse}
        onClick={() => adoptHeuristic(name)}
      >
        {isInUse ? 'In use' : 'Use this one'}
      </button>
    </th>
  );
}

function Outline({ node: { title, children } }: { node: TreeNode }): VNode {
  return (
    <li class={children.length > 0 ? 'note' : 'member'}>
      {title}
      <ul>
        {children.map((child) => (
          <Outline node={child} />
        ))}
      </ul>
    </li>
  );
}

function OwnExamples({ kind }: { kind: 'good' | 'bad' }): VNode {
  const poses = desk.draft.value.contest[kind];
  return poses ? (
    <div>
      <OpenPoses
        poses={poses}
        fields={exampleFields}
        purpose={kind}
        onChange={(changed) => changeContest({ [kind]: changed })}
      />
    </div>
  ) : (
    <FileButton
      label={`Open ${kind} observations…`}
      takes="files"
      onFiles={(chosen) => openExamples(kind, chosen)}
    />
  );
}
