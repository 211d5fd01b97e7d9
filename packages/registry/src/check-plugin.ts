import { isRecord, quote, ScenewiseError } from '@scenewise/errors';
import { apiVersion, extensionPoints } from '@scenewise/plugin-api';
import type { ExtensionPoint, Plugin } from '@scenewise/plugin-api';

export const points = Object.keys(extensionPoints) as ExtensionPoint[];

/** Returns `candidate` if it has the shape of a plugin, and otherwise says what is wrong. */
export function checkPlugin(candidate: unknown): Plugin {
  if (!isRecord(candidate) || typeof candidate.name !== 'string' || candidate.name === '') {
    throw new ScenewiseError(
      'invalid-plugin',
      `A plugin must be an object with a "name" and an "apiVersion", but this is ${quote(candidate)}.`,
    );
  }
  const problem = pluginProblem(candidate);
  if (problem !== undefined) {
    throw new ScenewiseError('invalid-plugin', `The plugin ${quote(candidate.name)} ${problem}`);
  }
  return candidate as unknown as Plugin;
}

function pluginProblem(plugin: Record<string, unknown>): string | undefined {
  if (plugin.apiVersion !== apiVersion) {
    return `has apiVersion ${quote(plugin.apiVersion)}, but this release needs ${apiVersion}.`;
  }
  if (points.every((point) => plugin[point] === undefined)) {
    return `adds nothing: it needs one of the keys ${points.join(', ')}.`;
  }
  for (const point of points) {
    const extensions = plugin[point] ?? {};
    if (!isRecord(extensions)) return `must give "${point}" as an object, with one key per name.`;
    for (const [name, extension] of Object.entries(extensions)) {
      const problem = extensionProblem(name, extension);
      if (problem) return `has a ${extensionPoints[point].noun} ${quote(name)} ${problem}.`;
    }
  }
  return undefined;
}

function extensionProblem(name: string, extension: unknown): string | undefined {
  if (name === '' || name.includes('/')) return 'whose name is empty or holds a "/"';
  if (!isRecord(extension) || typeof extension.create !== 'function') {
    return 'with no "create" function';
  }
  const { options, threshold } = extension;
  if (options !== undefined && !('~standard' in Object(options))) {
    return 'whose "options" is not a Standard Schema';
  }
  const inRange = typeof threshold === 'number' && threshold >= 0 && threshold <= 1;
  if (threshold !== undefined && !inRange) {
    return `whose threshold is ${quote(threshold)}, not a number from 0 to 1`;
  }
  return undefined;
}
