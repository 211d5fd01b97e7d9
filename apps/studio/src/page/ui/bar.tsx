import type { VNode } from 'preact';
import { percent } from '../text.js';

/** A share from 0 to 1, for the eye. The number stands beside it. */
export function Bar({ share }: { share: number }): VNode {
  return (
    <div class="bar">
      <div style={{ width: percent(share) }} />
    </div>
  );
}
