import type { Snapshot } from '@scenewise/robot';
import type { VNode } from 'preact';
import { labelKeys } from '../palette.js';
import { Legend } from '../ui/legend.js';
import { imageOfLabels, imageOfValues, Pixels } from '../ui/pixels.js';
import { Section } from '../ui/workspace.js';

/** Metres at the far end of the colour scale. */
const farthest = 6;

export function Camera({ camera }: { camera: NonNullable<Snapshot['camera']> }): VNode {
  const { frame, detection } = camera;
  return (
    <Section title="Camera">
      {frame.kind !== 'points' && (
        <Pixels image={imageOfValues(frame, farthest)} label="The camera's range image" />
      )}
      <Legend keys={[{ name: `Range, 0 to ${farthest} m` }]} />
      <Pixels image={imageOfLabels(frame, detection.mask)} label="The camera's mask" />
      <Legend keys={labelKeys.slice(1)} />
    </Section>
  );
}
