import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Desk } from '../desk/desk.js';

/** They also answer to Ctrl-Z and Ctrl-Shift-Z, except while a text is being typed, which has its own undo. */
export function UndoButtons<Document, View>({ desk }: { desk: Desk<Document, View> }): VNode {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, ctrlKey, metaKey, shiftKey, target } = event;
      const isTyping = target instanceof HTMLElement && target.dataset.typing === 'true';
      if (key.toLowerCase() !== 'z' || !(ctrlKey || metaKey) || isTyping) return;
      event.preventDefault();
      desk.travel(shiftKey ? 'future' : 'past');
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [desk]);
  return (
    <>
      <button disabled={!desk.canUndo.value} onClick={() => desk.travel('past')}>
        Undo
      </button>
      <button disabled={!desk.canRedo.value} onClick={() => desk.travel('future')}>
        Redo
      </button>
    </>
  );
}
