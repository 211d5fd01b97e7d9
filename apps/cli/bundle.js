// The command ships as one bundle with a chunk per subcommand: Node takes far longer to
// find and compile the same code as several hundred modules.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build } from 'rolldown';
import { noticesOf } from '../licenses.js';
import manifest from './package.json' with { type: 'json' };

/** Each long part of a built-in model stays a file of its own, which is read only if it is used. */
const modelsAsFiles = {
  name: 'models-as-files',
  load: {
    filter: { id: /models[/\\][\w-]+\.json$/ },
    handler(path) {
      const fields = Object.entries(JSON.parse(readFileSync(path, 'utf8'))).map(([key, value]) => {
        const [source, fileName] = [JSON.stringify(value), `${key}-of-${basename(path)}`];
        if (source.length < 2000) return `"${key}": ${source}`;
        this.emitFile({ type: 'asset', fileName, source });
        const text = `require('node:fs').readFileSync(__dirname + '/${fileName}', 'utf8')`;
        return `get "${key}"() { return parts["${key}"] ??= JSON.parse(${text}); }`;
      });
      return { code: `const parts = {}; export default { ${fields.join()} };`, moduleType: 'js' };
    },
  },
};

/** These libraries give Node one CommonJS build. Of their ES modules, only the parts in use are kept. */
const asModules = {
  name: 'as-modules',
  resolveId: {
    filter: { id: /^(yaml|ml-matrix)$/ },
    async handler(name, importer) {
      const { id } = await this.resolve(name, importer);
      return join(dirname(id), { yaml: '../browser/index.js', 'ml-matrix': 'src/index.js' }[name]);
    },
  },
};

const { output } = await build({
  input: { main: 'src/main.ts', worker: 'node_modules/@scenewise/sdk/dist/node/batch/worker.js' },
  platform: 'node',
  plugins: [modelsAsFiles, asModules],
  external: Object.keys(manifest.dependencies),
  // The ROS message writers use eval, and gl-matrix and yaml do not say that their modules are pure.
  checks: { eval: false },
  resolve: { mainFields: ['module', 'main'] },
  treeshake: { moduleSideEffects: [{ test: /gl-matrix|[/\\]yaml[/\\]/, sideEffects: false }] },
  output: {
    dir: 'dist/command',
    cleanDir: true,
    minify: true,
    // CommonJS spares the start of Node's module loader.
    format: 'cjs',
  },
});
writeFileSync('dist/command/package.json', '{ "type": "commonjs" }\n');

// The studio's server is in the bundle, and finds its pages beside its own folder.
rmSync('dist/site', { recursive: true, force: true });
cpSync('node_modules/@scenewise/studio/dist/site', 'dist/site', { recursive: true });

writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesOf(output));
