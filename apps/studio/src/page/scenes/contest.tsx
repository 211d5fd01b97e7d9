import type { Acceptance } from '@scenewise/sdk';
import type { VNode } from 'preact';
import { titleOf } from '../../documents/files.js';
import type { TreeNode } from '../../worker/scenes/tree.js';
import { catalogue } from '../project.js';
import { duration, percent, shortName } from '../text.js';
import { FileButton } from '../ui/inputs.js';
import { OpenItem } from '../ui/source-picker.js';
import { openExamples } from './opening.js';
import type { SceneView } from './showing.js';
import { changeContest, desk, scene } from './state.js';

type Column = NonNullable<SceneView['comparisons']>[number];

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
  const results = desk.view.value?.comparisons?.filter((one) => one.scene === scene.value?.name);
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
    <section class="contest" aria-label="Comparison">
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
        {Object.entries(costs).map(([title, cost]) => row(title, cost))}
        {row('Tree', ({ tree }) => (
          <ul>
            <Outline node={tree} />
          </ul>
        ))}
      </table>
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
  return (
    <th scope="col">
      <select
        aria-label={side === 0 ? 'First heuristic' : 'Second heuristic'}
        value={rivals[side]}
        onChange={({ currentTarget: { value } }) =>
          changeContest({ rivals: side === 0 ? [value, rivals[1]] : [rivals[0], value] })
        }
      >
        {offered.map(({ name }) => (
          <option value={name}>{shortName(name)}</option>
        ))}
      </select>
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
  const files = desk.draft.value.contest[kind]?.files;
  return files ? (
    <OpenItem
      title={`${titleOf(files.map(({ path }) => path))} (${kind})`}
      onClose={() => changeContest({ [kind]: undefined })}
    />
  ) : (
    <FileButton
      label={`Open ${kind} observations…`}
      takes="files"
      onFiles={(chosen) => openExamples(kind, chosen)}
    />
  );
}
