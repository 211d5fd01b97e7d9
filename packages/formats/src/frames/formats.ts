import { decodeLeniently } from '../text.js';

/** How each format's files start. A byte that is not text shows as U+FFFD. */
export const formats = {
  png: { start: /^\uFFFDPNG\r\n/, description: '16-bit PNG depth images.' },
  pgm: { start: /^P[25][\s#]/, description: '16-bit PGM depth images.' },
  npy: { start: /^\uFFFDNUMPY/, description: 'NumPy arrays of depth or of points.' },
  pcd: {
    start: /^\s*(#\s*\.PCD|(#.*[\r\n]\s*)*(VERSION|FIELDS)[ \t])/i,
    description: 'PCD point clouds.',
  },
  ply: { start: /^\s*ply\s/i, description: 'PLY point clouds.' },
  swissranger: { start: /^[ \t]*%\s*Calibrated/im, description: 'SwissRanger text exports.' },
};

export type FrameFormat = keyof typeof formats;

const names = Object.keys(formats) as FrameFormat[];

export function frameFormatOf(bytes: Uint8Array): FrameFormat | undefined {
  const head = decodeLeniently(bytes.subarray(0, 1024));
  return names.find((name) => formats[name].start.test(head));
}
