import type { RoleCheck } from '@scenewise/sdk';
import { colours } from '../palette.js';
import { mode, pieces, verdict } from './state.js';

/** What an object is to the scene. Each has a sign, so that colour never stands alone. */
export const standings = {
  member: { name: 'Member', sign: '✓', colour: colours.sky },
  stray: { name: 'Not matched', sign: '✕', colour: colours.orange },
  unsure: { name: 'Unsure', sign: '?', colour: colours.white },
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
  presence: 'in too few looks',
  budget: 'search cut short',
};

export const doubtOf = (role: RoleCheck | undefined): string =>
  role?.doubt ? doubts[role.doubt] : 'unsure';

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
  const status = extra.includes(index) ? 'extra' : role?.status;
  if (status === undefined) return { standing: 'outside', place };
  if (status === 'unsure') return { standing: 'unsure', fault: doubtOf(role), place };
  return status === 'ok'
    ? { standing: 'member', place }
    : { standing: 'stray', fault: status, place };
}
