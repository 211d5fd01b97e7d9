import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

/** Something that users can import. */
export interface Entry {
  /** As in an import, such as `@scenewise/sdk/node`. */
  name: string;
  folder: string;
  /** Its built declarations. */
  types: string;
}

export function entries(workspace = root): Entry[] {
  return readdirSync(join(workspace, 'packages')).flatMap((short) => {
    const folder = join(workspace, 'packages', short);
    const { name, exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
      name: string;
      exports: Record<string, string>;
    };
    return Object.entries(exports)
      .filter(([, file]) => /^\.\/dist\/.*\.js$/.test(file))
      .map(([path, file]) => ({
        name: name + path.slice(1),
        folder,
        types: join(folder, file.replace(/js$/, 'd.ts')),
      }));
  });
}

export const compilerOptions = {
  target: 'ES2023',
  lib: ['ES2023', 'WebWorker'],
  module: 'NodeNext',
  types: ['node'],
  strict: true,
  skipLibCheck: true,
};
