import { isRecord } from '@scenewise/errors';
import { defaultThreshold, extensionPoints } from '@scenewise/plugin-api';
import type { Extension, ExtensionPoint } from '@scenewise/plugin-api';
import type { Registry } from '@scenewise/registry';

export interface OptionSummary {
  name: string;
  default?: unknown;
  description?: string;
}

/** A registered extension, as plain data. */
export interface ExtensionSummary {
  point: ExtensionPoint;
  /** The full name, `plugin/extension`. */
  name: string;
  description: string;
  /** For a heuristic. */
  threshold?: number;
  options: OptionSummary[];
}

export function listExtensions(registry: Registry): ExtensionSummary[] {
  return (Object.keys(extensionPoints) as ExtensionPoint[]).flatMap((point) =>
    registry.list(point).map(({ name, extension }) => ({
      point,
      name,
      description: extension.description,
      ...(point === 'heuristics' && {
        threshold: registry.find(point, name).extension.threshold ?? defaultThreshold,
      }),
      options: optionsOf(extension),
    })),
  );
}

/** From the schema's Standard JSON Schema; a schema without one still shows its defaults. */
function optionsOf({ options }: Extension<unknown>): OptionSummary[] {
  if (!options) return [];
  const standard = options['~standard'] as (typeof options)['~standard'] & {
    jsonSchema?: {
      input(settings: object): { properties?: Record<string, Omit<OptionSummary, 'name'>> };
    };
  };
  const described = standard.jsonSchema?.input({
    target: 'draft-2020-12',
    libraryOptions: { unrepresentable: 'any' },
  }).properties;
  if (described) {
    return Object.entries(described).map(([name, entry]) => ({
      name,
      default: entry.default,
      description: entry.description,
    }));
  }
  const result = standard.validate({});
  const defaults = 'value' in result && isRecord(result.value) ? result.value : {};
  return Object.entries(defaults).map(([name, value]) => ({ name, default: value }));
}
