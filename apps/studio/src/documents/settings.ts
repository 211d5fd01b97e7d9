import { optionError } from '@scenewise/errors';
import type { GivenFile, GivenFolder } from './files.js';

/** Options by the library's names, each as it was typed or chosen. What is absent is left as usual. */
export type Settings = Readonly<Partial<Record<string, string | GivenFile | GivenFolder>>>;

/** One option of the library, with its flag on the command line and its control in the studio. */
export interface Field {
  key: string;
  /** For an option that has none, its key in the configuration. */
  flag: string;
  label: string;
  kind: keyof typeof parsers | 'file' | 'folder';
  /** What holds while neither the user nor the configuration says anything. */
  usual: string;
  unit?: string;
  /** The names of the numbers, where there are several. */
  parts?: readonly string[];
  choices?: readonly string[];
  /** The options that cannot be given together with this one. */
  replaces?: readonly string[];
}

const wordsOf = (text: string): string[] => text.match(/[^\s,]+/g) ?? [];

const parsers = {
  text: (text: string) => text,
  list: wordsOf,
  switch: () => true,
  number(text: string, { flag }: Field) {
    if (Number.isFinite(Number(text))) return Number(text);
    throw optionError(flag, text, 'a number, with a point before its decimals');
  },
  numbers(text: string, { flag, parts = [] }: Field) {
    const numbers = wordsOf(text).map(Number);
    if (numbers.length === parts.length && numbers.every(Number.isFinite)) return numbers;
    throw optionError(flag, text, `${parts.length} numbers (${parts.join(', ')})`);
  },
  pairs(text: string, { flag }: Field) {
    const pairs = text.split(',').map((pair) => pair.split(/=(.*)/, 2).map((part) => part.trim()));
    if (pairs.every(([name, title]) => name && title)) return Object.fromEntries(pairs) as object;
    throw optionError(flag, text, 'NAME=TITLE, with commas between several');
  },
};

/** The options that the settings stand for. The library checks their values. */
export function optionsOf(
  settings: Settings,
  fields: readonly Field[],
  open?: (given: GivenFile | GivenFolder) => unknown,
): object {
  return Object.fromEntries(
    fields.flatMap((field) => {
      const [{ key, kind }, value] = [field, settings[field.key]];
      if (value === undefined) return [];
      if (typeof value !== 'string') return [[key, open?.(value)]];
      return kind === 'file' || kind === 'folder' ? [] : [[key, parsers[kind](value, field)]];
    }),
  );
}

/** The settings with one changed. An empty value takes it back. */
export function withSetting(settings: Settings, field: Field, value: Settings[string]): Settings {
  const kept = Object.entries(settings).filter(
    ([key]) => key !== field.key && !(value && field.replaces?.includes(key)),
  );
  return Object.fromEntries(value ? [...kept, [field.key, value]] : kept);
}

/** A flag that stands as a word, or an option's own name where `optionError` puts it. */
const option = /(?<=^|\s)--[a-z-]*[a-z](?![\w/]|\.\w)|\b[a-z]\w*(?= must be | \(-?\d)/g;

/** The library's message with each option called as its control is, and those controls. */
export function inControlTerms(
  message: string,
  fields: readonly Field[],
): { text: string; named: Field[] } {
  const named = new Set<Field>();
  const text = message.replace(option, (word) => {
    const field = fields.find(({ flag, key }) => word === flag || word === key);
    if (field) named.add(field);
    return field ? `“${field.label}”` : word;
  });
  return { text, named: [...named] };
}
