import { decodeLeniently } from './text.js';

/** How many of a file's first bytes `kindOf` needs: a recording's whole first line. */
export const kindBytes = 1 << 22;
/** Enough for every other kind. */
export const signatureBytes = 4096;

/** How each kind of file that Scenewise writes begins. A byte that is not text shows as U+FFFD. */
const signatures = {
  'a scene model': /^\s*\{[^]*"format"\s*:\s*"scenewise-scenes"/,
  'an obstacle model': /^\s*\{[^]*"format"\s*:\s*"scenewise-obstacle-model"/,
  'an MCAP file of results': /^\uFFFDMCAP0[^]{15}ros2[^]{4}scenewise/,
  'a drawing of scenes': /^<svg [^>]*>\s*<title>Trees of Implicit Shape Models</,
  'a point cloud': /^# \.PCD /,
  "a map's image": /^P5\n\d+ \d+\n255\n/,
  "a map's description": /^image: .*\.pgm/,
  'a definition': /^(?=[^]*^version *: *\d)(?=[^]*^scene *:)/m,
};

/** By bit depth and colour type, which follow the size in a PNG's header. */
const pngKinds = { '8,3': 'a mask', '8,2': 'a picture', '16,0': 'a depth image' } as const;

export type FileKind =
  keyof typeof signatures | (typeof pngKinds)[keyof typeof pngKinds] | 'a recording';

/** What a file is, by its first bytes. Undefined for one of no kind that Scenewise writes. */
export function kindOf(head: Uint8Array): FileKind | undefined {
  const text = decodeLeniently(head.subarray(0, signatureBytes));
  if (text.startsWith('\uFFFDPNG'))
    return (pngKinds as Partial<Record<string, FileKind>>)[`${head[24]},${head[25]}`];
  const match = Object.entries(signatures).find(([, signature]) => signature.test(text));
  if (match) return match[0] as FileKind;
  return /^\s*\{/.test(text) && startsWithRecordedStep(head) ? 'a recording' : undefined;
}

function startsWithRecordedStep(head: Uint8Array): boolean {
  const [line] = decodeLeniently(head.subarray(0, kindBytes))
    .trimStart()
    .split(/[\r\n]/, 1);
  try {
    const { scene, objects } = JSON.parse(line) as Record<string, unknown>;
    return scene != null && Array.isArray(objects);
  } catch {
    return false;
  }
}
