import { computed, signal } from '@preact/signals';
import type { ReadonlySignal } from '@preact/signals';

/** A chosen index, which lapses when what it points into is replaced. */
export function selectionAmong(items: ReadonlySignal<unknown>): {
  selected: ReadonlySignal<number | undefined>;
  select: (index: number | undefined) => void;
} {
  const chosen = signal<{ index?: number; among?: unknown }>({});
  return {
    selected: computed(() => (chosen.value.among === items.value ? chosen.value.index : undefined)),
    select: (index) => (chosen.value = { index, among: items.value }),
  };
}
