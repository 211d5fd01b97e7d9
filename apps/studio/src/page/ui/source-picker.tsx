import type { VNode } from 'preact';
import type { GivenFile } from '../../documents/files.js';
import { Choices, FileButton } from './inputs.js';

export function SourcePicker(props: {
  examples: readonly string[];
  example: string | undefined;
  onExample: (name: string) => void;
  onFiles: (files: GivenFile[]) => void;
}): VNode {
  const { examples, example = '', onExample, onFiles } = props;
  return (
    <>
      <Choices label="Examples" options={examples} value={example} onChange={onExample} />
      <div class="choices">
        <FileButton label="Open files…" takes="files" onFiles={onFiles} />
        <FileButton label="Open folder…" takes="folder" onFiles={onFiles} />
      </div>
    </>
  );
}

/** The name of something that is open, with a button that closes it. `onShow` makes it a choice. */
export function OpenItem(props: {
  title: string;
  isShown?: boolean;
  onShow?: () => void;
  onClose: () => void;
}): VNode {
  const { title, isShown, onShow, onClose } = props;
  return (
    <div class="open-item">
      {onShow ? (
        <button aria-pressed={isShown} onClick={onShow}>
          {title}
        </button>
      ) : (
        <p>{title}</p>
      )}
      <button aria-label={`Close ${title}`} onClick={onClose}>
        ✕
      </button>
    </div>
  );
}
