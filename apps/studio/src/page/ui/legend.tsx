import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { scale } from '../palette.js';

export interface Key {
  name: string;
  /** Without one, the key is the colour scale. */
  colour?: string;
  shape?: 'line' | 'band' | 'outline' | 'dot';
  /** Makes the key a switch for its layer. */
  shown?: Signal<boolean>;
}

export function Legend({ keys }: { keys: readonly Key[] }): VNode {
  return (
    <ul class="legend" aria-label="Legend">
      {keys.map((key) => (
        <li>
          <Entry {...key} />
        </li>
      ))}
    </ul>
  );
}

function Entry({ name, colour, shape, shown }: Key): VNode {
  const Tag = shown ? 'label' : 'span';
  return (
    <Tag>
      {shown && (
        <input type="checkbox" checked={shown} onChange={() => (shown.value = !shown.value)} />
      )}
      {colour ? (
        <i class={shape} style={{ color: colour }} />
      ) : (
        <i class="scale" style={{ background: `linear-gradient(90deg, ${scale.join()})` }} />
      )}
      {name}
    </Tag>
  );
}
