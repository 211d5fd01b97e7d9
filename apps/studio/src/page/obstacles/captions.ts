import { colours, labelKeys } from '../palette.js';
import type { Key } from '../ui/legend.js';

export interface Caption {
  title: string;
  text: string;
  keys: Key[];
}

const [unknown, ground, obstacle] = labelKeys;
const range = { name: 'Near to far' };
const filtered = [range, { name: 'Removed here', colour: '#e62828' }, unknown];
const smoothing = {
  title: 'Smoothing',
  text: 'Noise is smoothed, and edges are kept.',
  keys: filtered,
};

const captions = new Map<string, Caption>(
  Object.entries({
    range: { title: 'Range', text: 'The distance along each ray.', keys: [range, unknown] },
    noise: {
      title: 'Noise',
      text: "Each pixel's expected error.",
      keys: [{ name: '1 mm to 1 m, in decades' }, unknown],
    },
    ambiguity: {
      title: 'Ambiguity',
      text: 'Returns whose phase has wrapped are removed.',
      keys: filtered,
    },
    'mixed-pixels': {
      title: 'Mixed pixels',
      text: 'Pixels between two surfaces are removed.',
      keys: filtered,
    },
    'grid-smoothing': smoothing,
    'patch-smoothing': smoothing,
    relief: {
      title: 'Relief',
      text: 'How each pixel stands to the ground.',
      keys: [
        { ...ground, name: 'Flat' },
        { name: 'Foot of a face', colour: colours.sky },
        { name: 'Low', colour: colours.orange },
        { ...obstacle, name: 'High' },
      ],
    },
    'top-view-density': {
      title: 'Top view',
      text: 'Points per cell, with the camera at the bottom.',
      keys: [{ name: 'Few to many' }],
    },
    segments: { title: 'Segments', text: 'Each colour is one region to classify.', keys: [] },
    'segment-pixels': { title: 'Areas', text: 'The pixels in each segment.', keys: [] },
    'size-histogram': {
      title: 'Patch sizes',
      text: 'The squares that cover the segments.',
      keys: [],
    },
    'noise-per-patch': { title: 'Noise left', text: 'What the filters took away.', keys: [] },
    result: { title: 'Classes', text: 'The verdicts; darker is farther.', keys: labelKeys },
    mask: { title: 'Mask', text: 'The answer for every pixel of the frame.', keys: labelKeys },
  }),
);

/** A stage that is not built in is a plugin's filter. */
export function captionOf(name: string): Caption {
  return (
    captions.get(name) ?? { title: name, text: 'The range after this filter.', keys: filtered }
  );
}
