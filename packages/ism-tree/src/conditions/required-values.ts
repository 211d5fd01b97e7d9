import { presenceOf } from '../checking/looks.js';
import type { Context } from '../checking/measured.js';
import type { RoleCheck } from '../checking/verdict.js';
import type { Requirement } from '../model/model.js';
import { valueTestsOf } from './requirements.js';

/** A part in its place with a wrong size or attribute is a wrong part. The looks vote, as they do on its presence. */
export function withValues(
  check: RoleCheck,
  requirement: Requirement,
  { reportsOf, isLive }: Context,
): RoleCheck {
  const { status, index } = check;
  if (index === undefined || (status !== 'ok' && status !== 'unsure') || check.doubt === 'presence')
    return check;
  const reports = reportsOf(index);
  const [broken, doubtful]: string[][] = [[], []];
  for (const [name, test] of valueTestsOf(requirement)) {
    const votes = reports.map(test).filter((vote) => vote !== undefined);
    const isWrong = presenceOf(votes.filter((vote) => !vote).length, votes.length);
    if (isWrong === 'yes') broken.push(name);
    else if (isWrong === 'maybe' || votes.length === 0 || (isLive && !votes.at(-1)))
      doubtful.push(name);
  }
  if (broken.length > 0) return decided(check, 'wrong-type', broken);
  return doubtful.length > 0 && status === 'ok'
    ? { ...check, status: 'unsure', doubt: 'value', unmet: doubtful }
    : check;
}

/** The role with a fault, which leaves no doubt. */
export function decided(check: RoleCheck, status: RoleCheck['status'], unmet: string[]): RoleCheck {
  const wrong = { ...check, status, unmet };
  delete wrong.doubt;
  delete wrong.uncertainty;
  return wrong;
}
