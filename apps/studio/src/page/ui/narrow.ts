import { signal } from '@preact/signals';

const query = matchMedia('(width < 960px)');

/** Whether the columns stand below each other, as in layout.css. */
export const isNarrow = signal(query.matches);
query.addEventListener('change', () => (isNarrow.value = query.matches));
