import { isBuiltin, SourceMap } from 'node:module';
import type { SourceMapPayload } from 'node:module';
import { isAbsolute, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { messageOf, ScenewiseError } from '@scenewise/errors';
import { defaultConfigFile, findProject, locatePlugin } from '@scenewise/sdk/tooling';
import type { LoadOptions } from '@scenewise/sdk/node';
import { build } from 'rolldown';
import type { Plugin } from 'rolldown';
import type { ProjectFiles } from './project-files.js';

const entryId = '\0project';
/** The most characters of a line that an error shows. */
const excerpt = 120;

export interface Bundle {
  code: string;
  /** For a line and column of the code, both from 1: the user's file, and its line with a mark. */
  sourceAt(line: number, column: number): string;
}

/**
 * One browser module that exports the `config`, and as `plugins` each plugin's file name with its
 * default export. It holds all that they import. `files` is told of each file that goes into it.
 */
export async function bundleProject(options: LoadOptions, files: ProjectFiles): Promise<Bundle> {
  files.note(options.config ?? defaultConfigFile);
  const { config, plugins } = await findProject(options);
  const urls = await Promise.all(plugins.map((place) => locatePlugin(...place)));
  const paths = urls.map((url) => fileURLToPath(url));
  const pairs = paths.map((path, n) => `[${JSON.stringify(relative('.', path))}, plugin${n}]`);
  const entry = [
    ...paths.map((path, n) => `import plugin${n} from ${JSON.stringify(path)};`),
    `export const config = JSON.parse(${JSON.stringify(JSON.stringify(config))});`,
    `export const plugins = [${pairs.join()}];`,
  ].join('\n');

  const faults: string[] = [];
  const bundle = await build({
    input: entryId,
    platform: 'browser',
    plugins: [projectPlugin(entry, faults, files)],
    logLevel: 'silent',
    write: false,
    output: { format: 'esm', codeSplitting: false, dir: '.', sourcemap: 'hidden' },
  }).catch((error: unknown) => void faults.push(stripVTControlCharacters(messageOf(error))));
  if (!bundle || faults.length > 0)
    throw new ScenewiseError('invalid-plugin', `A plugin cannot run in the studio: ${faults[0]}`);
  const [{ code, map }] = bundle.output;
  return { code, sourceAt: (line, column) => (map ? excerptOf(map.toString(), line, column) : '') };
}

function excerptOf(mapText: string, line: number, column: number): string {
  const payload = JSON.parse(mapText) as SourceMapPayload;
  const entry = new SourceMap(payload).findEntry(line - 1, column - 1);
  if (!('originalSource' in entry)) return '';
  const { originalSource: file, originalLine: row, originalColumn: offset } = entry;
  const text = payload.sourcesContent[payload.sources.indexOf(file)].split('\n')[row];
  const start = Math.max(0, offset - excerpt / 2);
  const indent = text.slice(start, offset).replace(/[^\t]/g, ' ');
  return `${file}:${row + 1}:${offset + 1}\n${text.slice(start, start + excerpt)}\n${indent}^`;
}

/** Supplies the entry, and notes imports that would stop the module from loading in a browser. */
function projectPlugin(entry: string, faults: string[], files: ProjectFiles): Plugin {
  return {
    name: 'scenewise-project',
    load(id) {
      if (isAbsolute(id)) files.note(id);
      return id === entryId ? entry : null;
    },
    async resolveId(source, importer, { kind }) {
      if (source === entryId) return entryId;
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
