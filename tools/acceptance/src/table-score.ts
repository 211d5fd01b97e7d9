import { distance } from '@scenewise/geometry';
import { createSceneTools } from '@scenewise/sdk';
import type { Check, RecordedStep } from '@scenewise/sdk';
import { Random, stagedTables, tableFaults } from '@scenewise/simulator';
import type { LaidTable, StagedObject, TableFault } from '@scenewise/simulator';
import type { Tally } from './check-score.js';

export const snapshotOf = (scene: string, objects: StagedObject[]): RecordedStep => ({
  scene,
  newDemonstration: true,
  objects,
});

/** For each seed, a setting is taught from two snapshots under default tolerances, and tables for 1 to 12 are checked. */
export function scoreTables(seeds: readonly number[]): Record<string, Tally> {
  const tallies: Partial<Record<string, Tally>> = {};
  const count = (what: string, isRight: boolean): void => {
    const tally = (tallies[what] ??= { right: 0, of: 0 });
    tally.right += Number(isRight);
    tally.of++;
  };
  for (const seed of seeds) {
    const random = new Random(seed);
    const tables = stagedTables(random);
    const declared = createSceneTools({
      scenes: { table: { repeats: { scene: 'setting', count: [1, 12] } } },
    });
    const model = declared.learn([0, 1].map(() => snapshotOf('setting', tables.setting())));
    const checker = declared.checker(model, { scene: 'table' });
    for (let seats = 1; seats <= 12; seats++) {
      const whole = checker.check(tables.lay(seats));
      count('declared: right tables passed', whole.pass && whole.count?.found === seats);
      const fault = tableFaults[(seed + seats) % tableFaults.length];
      const table = tables.lay(seats, fault);
      const check = checker.check(table);
      count('declared: faulty tables failed', check.verdict === 'fail');
      count(
        'declared: right unit and status',
        check.count?.found === seats && blames(check, table, fault),
      );
    }

    const plain = createSceneTools();
    const sizes = [
      [2, 4, 6],
      [1, 2, 3],
      [3, 5, 8],
    ][seed % 3];
    const shown = plain.checker(
      plain.learn(
        [...sizes, ...sizes].map((seats) => snapshotOf('table', tables.lay(seats).objects)),
      ),
    );
    for (const seats of sizes) {
      count('examples: right tables passed', shown.check(tables.lay(seats)).pass);
      count(
        'examples: a missing part failed',
        shown.check(tables.lay(seats, 'missing')).verdict === 'fail',
      );
    }
  }
  return tallies as Record<string, Tally>;
}

/** Whether the one unit that has the fault is blamed, for that fault alone. */
function blames(
  { instances = [], unit, roles, extra }: Check,
  { objects, fault: truth }: LaidTable,
  fault: TableFault,
): boolean {
  const plate = roles.find(({ type }) => type === 'plate')?.target;
  const faults = roles
    .filter(({ status }) => status !== 'ok')
    .map(({ type, status }) => `${type} ${status}`);
  return (
    truth !== undefined &&
    plate !== undefined &&
    distance(plate.position, truth.at) < 0.1 &&
    instances.every((one) => one.pass === (one.unit !== unit)) &&
    [...faults, ...extra.map((index) => `${objects[index].type} extra`)].join() ===
      `${truth.type} ${fault}`
  );
}
