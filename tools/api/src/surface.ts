import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { compilerOptions, root } from './entries.js';
import type { Entry } from './entries.js';

/** What each entry exports, by the name of its report's file. */
export type Reports = Map<string, string>;

function configOf({ name, folder, types }: Entry, all: Entry[], output: string): ExtractorConfig {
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
        reportFolder: output,
        reportTempFolder: output,
      },
    },
  });
}

/** The extractor's remarks, such as which names have no comment, are no part of the surface. */
export function reportsIn(folder: string): Reports {
  const read = (file: string): string =>
    readFileSync(join(folder, file), 'utf8').replace(/^ *\/\/.*\n/gm, '');
  return new Map(readdirSync(folder).map((file) => [file, read(file)]));
}

export function reportsOf(all: Entry[]): Reports {
  const output = mkdtempSync(join(tmpdir(), 'scenewise-api-'));
  const configs = all.map((entry) => configOf(entry, all, output));
  const compilerState = CompilerState.create(configs[0]);
  for (const config of configs) {
    Extractor.invoke(config, {
      compilerState,
      localBuild: true,
      messageCallback: (message) => (message.handled = true),
    });
  }
  const reports = reportsIn(output);
  rmSync(output, { recursive: true });
  return reports;
}

/** The files that differ, or that only one side has. */
export function changedBetween(before: Reports, now: Reports): string[] {
  return [...new Set([...now.keys(), ...before.keys()])].filter(
    (file) => now.get(file) !== before.get(file),
  );
}
