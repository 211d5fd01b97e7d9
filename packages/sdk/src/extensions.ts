import { isRecord } from '@scenewise/errors';
import { defaultThreshold, extensionPoints } from '@scenewise/plugin-api';
import type { Extension, ExtensionPoint } from '@scenewise/plugin-api';
import type { Registry } from '@scenewise/registry';
import { toJSONSchema, ZodMiniType } from 'zod/mini';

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

interface JsonSchema {
  properties?: Record<string, Omit<OptionSummary, 'name'>>;
}

/** By Standard JSON Schema, which zod/mini, the library of the built-in plugins, leaves out. */
function jsonSchemaOf(options: NonNullable<Extension<unknown>['options']>): JsonSchema | undefined {
  const { jsonSchema } = options['~standard'] as {
    jsonSchema?: { input(settings: object): JsonSchema };
  };
  const libraryOptions = { io: 'input', unrepresentable: 'any' } as const;
  if (jsonSchema) return jsonSchema.input({ target: 'draft-2020-12', libraryOptions });
  return options instanceof ZodMiniType
    ? (toJSONSchema(options, libraryOptions) as JsonSchema)
    : undefined;
}

/** A schema that gives no JSON Schema still shows its defaults. */
function optionsOf({ options }: Extension<unknown>): OptionSummary[] {
  if (!options) return [];
  const described = jsonSchemaOf(options)?.properties;
  if (described) {
    return Object.entries(described).map(([name, entry]) => ({
      name,
      default: entry.default,
      description: entry.description,
    }));
  }
  const result = options['~standard'].validate({});
  const defaults = 'value' in result && isRecord(result.value) ? result.value : {};
  return Object.entries(defaults).map(([name, value]) => ({ name, default: value }));
}
