import { plural } from '@scenewise/errors';
import { describeLimits, describeNoise, describeRepeats } from '@scenewise/formats';
import type { Assembly } from '@scenewise/ism-tree';
import { describeLabel } from '@scenewise/plugin-api';
import type { FailingStep, LearningReport, PartReport } from './learning-report.js';

const mostListed = 5;
const uncheckedText = {
  stance: 'Which way up it stands is not checked, since no "up" was given.',
  'extra objects': 'Extra objects are allowed.',
};

/** What learning decided of a scene, in words. */
export interface LearningText {
  /** For a scene that repeats a unit: what the parts belong to. */
  caption?: string;
  /** The parts, and for an assembly its order. Each has its header first. */
  tables: string[][][];
  notes: string[];
}

/** Parts that are alike share a row, which has the greatest of their noises. */
export function describeLearning({
  parts,
  unchecked,
  examples,
  assembly,
  repeats,
}: LearningReport): LearningText {
  const alike = new Map<string, PartReport[]>();
  for (const part of parts) {
    const key = JSON.stringify([
      part.type,
      part.id,
      describeLimits(part.tolerance),
      part.unchecked,
    ]);
    alike.set(key, [...(alike.get(key) ?? []), part]);
  }
  const sizeOf = ({ noise }: PartReport): number => Math.hypot(...(noise?.metres ?? []));
  const rows = Array.from(alike.values(), (same) => {
    const part = same.reduce((a, b) => (sizeOf(b) > sizeOf(a) ? b : a));
    return [
      `${describeLabel(part)}${same.length > 1 ? ` (${same.length})` : ''}`,
      describeLimits(part.tolerance),
      part.noise ? describeNoise(part.noise) : 'not shown',
      part.unchecked.join(', ') || '-',
    ];
  });
  return {
    caption: repeats && `${describeRepeats(repeats)}, each with:`,
    tables: [
      [['part', 'tolerance', 'noise', 'not checked'], ...rows],
      ...(assembly ? [describeOrder(assembly, parts)] : []),
    ],
    notes: [...unchecked.map((what) => uncheckedText[what]), ...describeExamples(examples)],
  };
}

function describeOrder({ steps }: Assembly, parts: readonly PartReport[]): string[][] {
  const nameOf = (role: number): string => `${describeLabel(parts[role])} [${role}]`;
  const rows = steps.map(({ role, after }) => [nameOf(role), after.map(nameOf).join(', ') || '-']);
  return [['step', 'comes after'], ...rows];
}

function describeExamples({ checked, unsure, failing }: LearningReport['examples']): string[] {
  if (checked === 0) return [];
  const passing = checked - unsure - failing.length;
  const more = failing.length - mostListed;
  return [
    `Its own check of ${plural(checked, 'example')}: ${passing} pass, ${failing.length} fail, ${unsure} unsure.`,
    ...failing.slice(0, mostListed).map(describeFailure),
    ...(more > 0 ? [`  and ${more} more, which the JSON lists`] : []),
  ];
}

function describeFailure({ step, faults, extra }: FailingStep): string {
  const reasons = [
    ...faults.slice(0, mostListed).map((fault) => `${describeLabel(fault)} is ${fault.status}`),
    ...(extra.length > 0 ? [plural(extra.length, 'extra object')] : []),
  ];
  return `  step ${step} fails: ${reasons.join(', ') || 'it stands otherwise than the rest'}`;
}
