import type { RoleCheck } from '@scenewise/sdk';
import type { ShownRole } from '../../worker/scenes/verdict.js';
import { colours } from '../palette.js';
import { mode, pieces, verdict } from './state.js';

/** What an object is to the scene. Each has a sign, so that colour never stands alone. */
export const standings = {
  member: { name: 'Member', sign: '✓', colour: colours.sky },
  stray: { name: 'Not matched', sign: '✕', colour: colours.orange },
  unsure: { name: 'Unsure', sign: '?', colour: colours.white },
  next: { name: 'next', sign: '→', colour: colours.purple },
  later: { name: 'later', sign: '–', colour: colours.grey },
  hidden: { name: 'Hidden', sign: '–', colour: colours.grey },
  outside: { name: 'Not checked', sign: '–', colour: colours.grey },
};

interface Standing {
  standing: keyof typeof standings;
  /** In a check: what is wrong with the object, or in doubt. */
  fault?: string;
  /** In a check: the number by which the advice calls it. */
  place: string;
}

const doubts: Record<NonNullable<RoleCheck['doubt']>, string> = {
  noise: 'near its limit',
  orientation: 'no orientation',
  type: 'no type',
  id: 'no id',
  value: 'value in doubt',
  presence: 'in too few looks',
  budget: 'search cut short',
};

const doubtOf = ({ doubt }: RoleCheck): string => (doubt ? doubts[doubt] : 'unsure');

/** A role's standing in a check, and the word for it. A step that has to wait is no fault. */
export function standingOfRole(role: ShownRole): Omit<Standing, 'place'> {
  const { status, order } = role;
  if (status === 'unseen') return { standing: 'unsure', fault: 'out of view' };
  if (order === 'early') return { standing: 'stray', fault: 'too early' };
  if (order === 'later') return { standing: 'later' };
  if (status === 'unsure') return { standing: 'unsure', fault: doubtOf(role) };
  if (order === 'next' && status !== 'wrong-type') return { standing: 'next', fault: 'next' };
  return status === 'ok' ? { standing: 'member' } : { standing: 'stray', fault: status };
}

/** By the check or by the recognition, whichever is shown. */
export function standingOf(index: number): Standing {
  if (pieces.value[index].hidden) return { standing: 'hidden', place: '' };
  const { instance, roles = [], extra = [] } = verdict.value ?? {};
  if (mode.value !== 'Check') {
    const isMember = instance?.members.some((member) => member.index === index);
    return { standing: isMember ? 'member' : 'stray', place: '' };
  }
  const place = ` [${pieces.value.slice(0, index).filter(({ hidden }) => !hidden).length}]`;
  const role = roles.find((one) => one.index === index);
  if (extra.includes(index)) return { standing: 'stray', fault: 'extra', place };
  return role ? { ...standingOfRole(role), place } : { standing: 'outside', place };
}
