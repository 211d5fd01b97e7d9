import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { decodeText, parseJson } from '@scenewise/formats';
import { parseFile } from '@scenewise/formats/node';
import type { Plugin } from '@scenewise/plugin-api';
import { checkConfig } from '../config.js';
import type { Config } from '../config.js';
import type { ScenewiseOptions } from '../setup.js';
import { loadPlugin } from './load-plugin.js';

export const defaultConfigFile = 'scenewise.config.json';

export interface LoadOptions {
  /** By default `scenewise.config.json` in the working folder, if it exists. */
  config?: string;
  /** Paths or npm packages, from the working folder. They add to those of the configuration. */
  plugins?: readonly string[];
}

export function openConfig(path: string): Promise<Config> {
  return parseFile(path, (bytes) => checkConfig(parseJson(decodeText(bytes), 'invalid-option')));
}

/** The user's configuration, and each plugin's name with the folder that it is found from. */
export async function findProject({ config: path, plugins = [] }: LoadOptions = {}): Promise<{
  config: Config;
  plugins: (readonly [specifier: string, folder: string])[];
}> {
  const file = path ?? defaultConfigFile;
  const config = path !== undefined || existsSync(file) ? await openConfig(file) : {};
  return {
    config,
    plugins: [
      ...(config.plugins ?? []).map((name) => [name, dirname(resolve(file))] as const),
      ...plugins.map((name) => [name, process.cwd()] as const),
    ],
  };
}

/** The user's configuration with its plugins loaded: the argument of `createScenewise`. */
export async function loadProject(options?: LoadOptions): Promise<ScenewiseOptions> {
  const project = await findProject(options);
  const plugins: Plugin[] = [];
  for (const place of project.plugins) plugins.push(await loadPlugin(...place));
  return { ...project.config, plugins };
}
