import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isRecord, messageOf, quote, ScenewiseError, within } from '@scenewise/errors';
import type { Plugin } from '@scenewise/plugin-api';
import { checkPlugin } from '@scenewise/registry';
import { unlessStalled } from '../stall.js';
import type { Watch } from '../stall.js';

/** A module that keeps a timer running as it waits cannot be told from a slow one, except by time. */
const loading: Watch = {
  stalled: () => new Error('it never finishes loading.'),
  onLong(seconds) {
    throw new Error(`it has not finished loading after ${seconds} s.`);
  },
};

/** Loads a plugin from a path or an npm package, as a module in `folder` would find it. */
export async function loadPlugin(specifier: string, folder = process.cwd()): Promise<Plugin> {
  let module: Module;
  try {
    module = await unlessStalled(importPlugin(specifier, folder), loading);
  } catch (cause) {
    const [reason] = messageOf(cause).split('\n');
    throw new ScenewiseError(
      'invalid-plugin',
      `Cannot load the plugin ${quote(specifier)}: ${reason}`,
      { cause },
    );
  }
  // Node takes all the exports of a module that was compiled to CommonJS for its default one.
  const { default: exported } = module;
  const plugin = isRecord(exported) && exported.__esModule ? exported.default : exported;
  return within(`The default export of ${quote(specifier)}`, () => checkPlugin(plugin));
}

/** The specifier of each module that has been loaded, by its URL. As Node's own list, it lasts. */
const loaded = new Map<string, string>();

/** For an error that was thrown outside any call of ours: the same naming its plugin, if its stack shows one. */
export function blameLoadedPlugin(cause: unknown): ScenewiseError | undefined {
  const stack = cause instanceof Error ? (cause.stack ?? '') : '';
  const [, specifier] =
    [...loaded].find(([url]) => stack.includes(url) || stack.includes(fileURLToPath(url))) ?? [];
  if (specifier === undefined) return undefined;
  const message = `The plugin ${quote(specifier)} failed in the background: ${messageOf(cause)}`;
  return new ScenewiseError('plugin-failed', message, { cause });
}

interface Module {
  default?: unknown;
}

async function importPlugin(specifier: string, folder: string): Promise<Module> {
  const url = await locatePlugin(specifier, folder);
  loaded.set(url, specifier);
  if (!/\.[cm]?ts$/.test(url)) return (await import(url)) as Module;
  const { createJiti } = await import('jiti');
  return { default: await createJiti(url, { fsCache: false }).import(url, { default: true }) };
}

/** The URL of a plugin's module, without loading it. */
export async function locatePlugin(specifier: string, folder: string): Promise<string> {
  const { resolve: resolveImport } = await import('import-meta-resolve');
  const path = resolve(folder, specifier);
  const entry = statSync(path, { throwIfNoEntry: false });
  if (entry?.isFile()) return pathToFileURL(path).href;

  const from = (parent: string): string => pathToFileURL(join(parent, 'plugin.js')).href;
  if (!specifier.startsWith('.') && !isAbsolute(specifier)) {
    try {
      return resolveImport(specifier, from(folder));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    }
  }
  if (!entry)
    throw new Error(`there is no such file, and no such package is installed in ${folder}.`);

  // A folder with an exports map is entered by its own name; any other, by its main file.
  const manifest = join(path, 'package.json');
  const { name, exports } = (
    existsSync(manifest) ? JSON.parse(await readFile(manifest, 'utf8')) : {}
  ) as Record<string, string | undefined>;
  return name && exports
    ? resolveImport(name, from(path))
    : pathToFileURL(createRequire(manifest).resolve(path)).href;
}
