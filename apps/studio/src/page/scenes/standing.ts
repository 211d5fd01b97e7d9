import { colours } from '../palette.js';
import { pieces, verdict } from './state.js';

/** What an object is to the scene. Each has a sign, so that colour never stands alone. */
export const STANDINGS = {
  member: { name: 'Member', sign: '✓', colour: colours.sky },
  stray: { name: 'Not matched', sign: '✕', colour: colours.orange },
  hidden: { name: 'Hidden', sign: '–', colour: colours.grey },
};

export function standingOf(index: number): keyof typeof STANDINGS {
  if (pieces.value[index].hidden) return 'hidden';
  const members = verdict.value?.instance?.members ?? [];
  return members.some((member) => member.index === index) ? 'member' : 'stray';
}
