import { isBuiltin } from 'node:module';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { messageOf, ScenewiseError } from '@scenewise/errors';
import { findProject, locatePlugin } from '@scenewise/sdk/node';
import type { LoadOptions } from '@scenewise/sdk/node';
import { build } from 'rolldown';
import type { Plugin } from 'rolldown';

const ENTRY = '\0project';

/**
 * One browser module whose default export is the argument of `createScenewise`: the configuration,
 * and each plugin with all that it imports.
 */
export async function bundleProject(options: LoadOptions): Promise<string> {
  const { config, plugins } = await findProject(options);
  const urls = await Promise.all(plugins.map((place) => locatePlugin(...place)));
  const entry = [
    ...urls.map((url, n) => `import plugin${n} from ${JSON.stringify(fileURLToPath(url))};`),
    `const config = JSON.parse(${JSON.stringify(JSON.stringify(config))});`,
    `export default { ...config, plugins: [${urls.map((_, n) => `plugin${n}`).join()}] };`,
  ].join('\n');

  const faults: string[] = [];
  const bundle = await build({
    input: ENTRY,
    platform: 'browser',
    plugins: [projectPlugin(entry, faults)],
    logLevel: 'silent',
    write: false,
    output: { format: 'esm', codeSplitting: false },
  }).catch((error: unknown) => void faults.push(stripVTControlCharacters(messageOf(error))));
  if (bundle && faults.length === 0) return bundle.output[0].code;
  throw new ScenewiseError('invalid-plugin', `A plugin cannot run in the studio: ${faults[0]}`);
}

/** Supplies the entry, and notes imports that would stop the module from loading in a browser. */
function projectPlugin(entry: string, faults: string[]): Plugin {
  return {
    name: 'scenewise-project',
    load: (id) => (id === ENTRY ? entry : null),
    async resolveId(source, importer, { kind }) {
      if (source === ENTRY) return ENTRY;
      if (!importer || kind !== 'import-statement' || !isBuiltin(source)) return null;
      const standIn = await this.resolve(source, importer);
      if (standIn && !standIn.external) return standIn;
      faults.push(
        `${relative('.', importer)} imports ${source}, which browsers do not have. Import it with import() where it is needed, or leave that plugin out.`,
      );
      return false;
    },
  };
}
