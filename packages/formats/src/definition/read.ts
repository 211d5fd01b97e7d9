import { isRecord, messageOf, ScenewiseError } from '@scenewise/errors';
import type { Definition } from '@scenewise/ism-tree';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments, visit } from 'yaml';
import type { Document as YamlDocument } from 'yaml';
import { checkVersion, parseShape } from '../json.js';
import { decodeText } from '../text.js';
import { definitionOf } from './definition-of.js';
import { definitionSchema, definitionVersion } from './schema.js';
import type { Path } from './schema.js';

/** What stands under these keys is text, even if it looks like a number, as the id 007 does. */
const textKeys = new Set<unknown>([
  'scene',
  'type',
  'id',
  'name',
  'part',
  'after',
  'datum',
  'oneOf',
  'anyOf',
  'reference',
  'attributes',
]);

/** Reads the scenes of a YAML definition, for `learn`. An error names the line. */
export function readDefinitions(source: string | Uint8Array): Definition[] {
  // Editors and web pages put in tabs and fixed spaces, where YAML takes only plain ones.
  const text = (typeof source === 'string' ? source : decodeText(source))
    .normalize()
    .replace(/\r\n?/g, '\n')
    .replace(/(?<=[:,]|^\s*-)\u00a0/gm, ' ')
    .replace(/^[ \t\u00a0]+/gm, (indent) =>
      indent.replaceAll('\t', '  ').replaceAll('\u00a0', ' '),
    );
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(text, {
    lineCounter,
    prettyErrors: false,
    logLevel: 'error',
  });
  const refuseAt = (offset: number, message: string): never => {
    throw new ScenewiseError(
      'invalid-input',
      `line ${lineCounter.linePos(offset).line}: ${message}`,
    );
  };
  const definitions = documents.flatMap((document) => {
    for (const { pos, message } of document.errors)
      refuseAt(pos[0], `This is not valid YAML: ${message}.`);
    const refuse = (path: Path, message: string): never =>
      refuseAt(offsetOf(document, path), message);
    const value = valueOf(document, refuse);
    if (value === null) return [];
    if (isRecord(value)) checkVersion('definition', value.version, definitionVersion);
    return definitionOf(parseShape(definitionSchema, value, refuse), refuse);
  });
  if (definitions.length === 0)
    throw new ScenewiseError('invalid-input', 'The definition holds no scene.');
  return definitions;
}

function valueOf(document: YamlDocument, refuse: (path: Path, message: string) => never): unknown {
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !textKeys.has(key.value) || !isNode(value)) return;
      visit(value, {
        Scalar(_place, scalar) {
          const isPlainValue = key.value === 'attributes' && String(scalar.value) === scalar.source;
          if (typeof scalar.value === 'number' && !isPlainValue) scalar.value = scalar.source;
        },
      });
    },
  });
  try {
    return document.toJS();
  } catch (error) {
    return refuse([], `This is not valid YAML: ${messageOf(error)}.`);
  }
}

/** Where the entry begins, or else the last one on the way to it. */
function offsetOf({ contents }: YamlDocument, path: Path): number {
  let node: unknown = contents;
  let offset = contents?.range?.[0] ?? 0;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step)
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const start = pair?.key ?? node;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
  }
  return offset;
}
