// Compares what each package exports with its report in api/. With --update, it rewrites the reports.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { compilerOptions, entries, root } from './entries.js';
import type { Entry } from './entries.js';

const committed = join(root, 'api');
const fresh = mkdtempSync(join(tmpdir(), 'scenewise-api-'));
const all = entries();

function configOf({ name, folder, types }: Entry): ExtractorConfig {
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: types,
      compiler: { overrideTsconfig: { compilerOptions, files: all.map((entry) => entry.types) } },
      newlineKind: 'lf',
      apiReport: {
        enabled: true,
        reportFileName: name.replace('@scenewise/', '').replaceAll('/', '.'),
        reportFolder: fresh,
        reportTempFolder: fresh,
      },
    },
  });
}

/** By file name. The extractor's remarks, such as which names have no comment, are no part of the surface. */
function reportsIn(folder: string): Map<string, string> {
  const read = (file: string): string =>
    readFileSync(join(folder, file), 'utf8').replace(/^ *\/\/.*\n/gm, '');
  return new Map(readdirSync(folder).map((file) => [file, read(file)]));
}

const compilerState = CompilerState.create(configOf(all[0]));
for (const entry of all) {
  Extractor.invoke(configOf(entry), {
    compilerState,
    localBuild: true,
    messageCallback: (message) => (message.handled = true),
  });
}
const now = reportsIn(fresh);
rmSync(fresh, { recursive: true });

if (process.argv.includes('--update')) {
  rmSync(committed, { recursive: true, force: true });
  mkdirSync(committed);
  for (const [file, report] of now) writeFileSync(join(committed, file), report);
}
const before = reportsIn(committed);
const changed = [...new Set([...now.keys(), ...before.keys()])].filter(
  (file) => now.get(file) !== before.get(file),
);
if (changed.length > 0) {
  console.error(
    `The public surface differs from api/${changed.join(', api/')}.\nIf that is meant, run "npm run api -- --update", read the diff, and add a changeset.`,
  );
  process.exitCode = 1;
} else console.log(`${now.size} entry points match their reports.`);
