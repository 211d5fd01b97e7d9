import { colours } from '../palette.js';
import { mode, pieces, verdict } from './state.js';

/** What an object is to the scene. Each has a sign, so that colour never stands alone. */
export const standings = {
  member: { name: 'Member', sign: '✓', colour: colours.sky },
  stray: { name: 'Not matched', sign: '✕', colour: colours.orange },
  unsure: { name: 'Unsure', sign: '?', colour: colours.grey },
  hidden: { name: 'Hidden', sign: '–', colour: colours.grey },
  outside: { name: 'Not checked', sign: '–', colour: colours.grey },
};

interface Standing {
  standing: keyof typeof standings;
  /** In a check: what is wrong with the object. */
  fault?: string;
  /** In a check: the number by which the advice calls it. */
  place: string;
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
  const status = extra.includes(index)
    ? 'extra'
    : roles.find((role) => role.index === index)?.status;
  if (status === undefined) return { standing: 'outside', place };
  if (status === 'unsure') return { standing: 'unsure', place };
  return status === 'ok'
    ? { standing: 'member', place }
    : { standing: 'stray', fault: status, place };
}
