import { variantsOf } from '@scenewise/ism-tree';
import type { SceneModel } from '@scenewise/ism-tree';
import { Document, isPair, isScalar, isSeq, visit } from 'yaml';
import { documentOf } from './document-of.js';
import { meanings } from './schema.js';

const heading = `# yaml-language-server: $schema=node_modules/@scenewise/sdk/definition.schema.json
# A Scenewise definition. "scenewise learn" makes a model of it.
`;

/** A model's scenes as commented YAML, with one document for each layout. A scene whose parts move is refused. */
export function formatDefinitions({ scenes }: Pick<SceneModel, 'scenes'>): string {
  const texts = scenes.flatMap(variantsOf).map((scene) => {
    const document = new Document(documentOf(scene), { aliasDuplicateObjects: false });
    visit(document, {
      Pair(_, { key }, path) {
        if (path.length > 2 || !isScalar(key) || key.value === 'version' || key.value === 'scene')
          return;
        key.commentBefore = ` ${meanings[key.value as keyof typeof meanings]}`;
        key.spaceBefore = true;
      },
      // Each value has a line to itself, so that a change to it is one line of a diff.
      Collection(_, node, path) {
        const keys = path
          .flatMap((one) => (isPair(one) && isScalar(one.key) ? String(one.key.value) : []))
          .join('.');
        const isList =
          ['steps', 'oneOf', 'anyOf', 'learnt.parts'].includes(keys) &&
          isSeq(node) &&
          isPair(path.at(-1));
        node.flow = !(isList || ['', 'parts', 'learnt'].includes(keys));
      },
    });
    return document.toString({ lineWidth: 0, flowCollectionPadding: false });
  });
  return heading + texts.join('---\n');
}
