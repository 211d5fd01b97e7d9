import type { VNode } from 'preact';
import { AnswerText } from '../ui/workspace.js';
import type { SceneView } from './showing.js';

/** What learning decided of the chosen scene, as `scenewise learn` prints it. */
export function Report({
  caption,
  tables,
  notes,
  answer,
}: NonNullable<SceneView['report']>): VNode {
  return (
    <section class="sheet" aria-label="Report of learning">
      <h2>What was learnt of {answer.scene}</h2>
      {caption && <p>{caption}</p>}
      {tables.map(([header, ...rows]) => (
        <table>
          <tr class="note">
            {header.map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
          {rows.map(([part, ...cells]) => (
            <tr>
              <th scope="row">{part}</th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </table>
      ))}
      {notes.map((note) => (
        <p>{note}</p>
      ))}
      <AnswerText title="Report as JSON" answer={answer} />
    </section>
  );
}
