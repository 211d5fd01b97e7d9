// Writes the API reference, a site in reference/, from the packages' types and their comments.
import { join } from 'node:path';
import { Application, ReflectionKind } from 'typedoc';
import { entries, root } from './entries.js';

const all = entries().map((entry) => ({
  ...entry,
  source: entry.types.replace(/dist(.*)\.d\.ts$/, 'src$1.ts'),
}));
const application = await Application.bootstrapWithPlugins({
  name: 'Scenewise',
  entryPoints: all.map(({ source }) => source),
  tsconfig: join(root, 'tsconfig.json'),
  readme: 'none',
  skipErrorChecking: true,
  disableSources: true,
  excludePrivate: true,
  validation: { notExported: false },
  logLevel: 'Warn',
});
const project = await application.convert();
if (!project) throw new Error('The reference could not be generated.');
// A module is named as it is imported, and not by its file.
for (const module of project.getReflectionsByKind(ReflectionKind.Module)) {
  const { packageName = '', packagePath = '' } = project.getSymbolIdFromReflection(module) ?? {};
  module.name =
    all.find(
      ({ name, folder, source }) =>
        name.startsWith(packageName) && join(folder, packagePath) === source,
    )?.name ?? module.name;
}
await application.generateDocs(project, join(root, 'reference'));
console.log('Open reference/index.html.');
