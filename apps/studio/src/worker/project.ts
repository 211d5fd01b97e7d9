import { messageOf, within } from '@scenewise/errors';
import { checkPlugin } from '@scenewise/registry';
import { createScenewise } from '@scenewise/sdk';
import type { Config, ExtensionSummary, Plugin, Scenewise } from '@scenewise/sdk';

/** The server makes this module from the user's configuration and plugins. */
const projectUrl = '/project.js';

interface ProjectModule {
  config: Omit<Config, 'plugins'>;
  plugins: [file: string, exported: unknown][];
}

/** What the user's project offers. */
export interface Catalogue {
  plugins: string[];
  extensions: ExtensionSummary[];
  config: Config;
}

async function openProject(): Promise<{ scenewise: Scenewise; plugins: Plugin[] }> {
  const { config, plugins: exported } = (await import(
    /* @vite-ignore */ projectUrl
  )) as ProjectModule;
  const plugins = exported.map(([file, plugin]) =>
    within(`The default export of ${file}`, () => checkPlugin(plugin)),
  );
  const scenewise = createScenewise({ ...config, plugins });
  // For the browser's console, and for the benchmark.
  Object.assign(globalThis, { scenewise });
  return { scenewise, plugins };
}

let opening: ReturnType<typeof openProject> | undefined;
const opened = (): ReturnType<typeof openProject> => (opening ??= openProject());

export const project = async (): Promise<Scenewise> => (await opened()).scenewise;

export async function catalogue(): Promise<Catalogue> {
  const { scenewise, plugins } = await opened();
  return {
    plugins: plugins.map(({ name }) => name),
    extensions: scenewise.extensions(),
    config: scenewise.config,
  };
}

/** An error's message. One that began in a plugin is followed by that file's name and line. */
export async function describeFault(error: unknown): Promise<string> {
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    const position = /\/project\.js:(\d+:\d+)/.exec(cause.stack ?? '')?.[1];
    if (position === undefined) continue;
    const source = await fetch(`/project-source?${position}`)
      .then((response) => response.text())
      .catch(() => '');
    return `${messageOf(error)}\n${source}`.trim();
  }
  return messageOf(error);
}
