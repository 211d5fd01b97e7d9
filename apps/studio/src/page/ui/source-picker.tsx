import type { VNode } from 'preact';
import type { Source } from '../../worker/files.js';
import { Choices } from './inputs.js';

export function SourcePicker(props: {
  examples: string[];
  source: Source | undefined;
  onOpen: (source: Source) => void;
}): VNode {
  const { examples, source = '', onOpen } = props;
  const [example, files] = Array.isArray(source) ? ['', source] : [source, []];
  return (
    <>
      <Choices label="Examples" options={examples} value={example} onChange={onOpen} />
      <label class="button">
        Open files…
        <input
          type="file"
          multiple
          class="unseen"
          onChange={({ currentTarget }) => {
            const chosen = Array.from(currentTarget.files ?? []);
            // Lets the same file be chosen again after it has changed.
            currentTarget.value = '';
            if (chosen.length > 0) onOpen(chosen);
          }}
        />
      </label>
      {files.length > 0 && (
        <p class="note">
          {files[0].name}
          {files.length > 1 && ` and ${files.length - 1} more`}
        </p>
      )}
    </>
  );
}
