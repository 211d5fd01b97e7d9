import type { VNode } from 'preact';
import { titleOf } from '../../documents/files.js';
import { unitOf } from '../../documents/scenes.js';
import type { PoseFiles } from '../../documents/scenes.js';
import { withSetting } from '../../documents/settings.js';
import type { Field } from '../../documents/settings.js';
import { catalogue } from '../project.js';
import { OptionGroup } from '../ui/options.js';
import { OpenItem } from '../ui/source-picker.js';
import { desk } from './state.js';

/** Files of poses that are open, with their options. */
export function OpenPoses(props: {
  poses: PoseFiles;
  fields: readonly Field[];
  /** What they are for, where several are open side by side. */
  purpose?: string;
  onChange: (poses: PoseFiles | undefined) => void;
}): VNode {
  const { files, settings } = props.poses;
  return (
    <>
      <OpenItem
        title={
          titleOf(files.map(({ path }) => path)) + (props.purpose ? ` (${props.purpose})` : '')
        }
        onClose={() => props.onChange(undefined)}
      />
      <OptionGroup
        title="Options for these files"
        fields={props.fields}
        settings={settings}
        inForce={{
          minScore: catalogue.value.config.minScore?.toString(),
          unit: unitOf(desk.draft.value.origin),
        }}
        onChange={(field, value) =>
          props.onChange({ files, settings: withSetting(settings, field, value) })
        }
      />
    </>
  );
}
