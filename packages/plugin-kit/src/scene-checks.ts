import { within } from '@scenewise/errors';
import { angleBetween, distance, scale, toRadians } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import { askRater, askRating, askRelation, askSelector } from '@scenewise/plugin-api/host';
import type {
  Configured,
  Generalisation,
  Heuristic,
  RatedMember,
  Rater,
  Region,
  Regions,
  ReferenceSelector,
  Trajectory,
} from '@scenewise/plugin-api';
import { Random } from '@scenewise/simulator';
import { expect } from 'vitest';
import { expectSame, expectUnchanged } from './check.js';
import type { Check } from './check.js';
import { demonstrations, inOtherWorld } from './demonstrations.js';
import type { View } from './demonstrations.js';

const described = ['tray', 'symmetric', 'positionsOnly', 'cluster'];
const awkward = ['gaps', 'neverTogether', 'oneStep', 'twoSteps', 'coincident'];
/** Rounding differs from one world frame to another, by far less than this. */
const slack = 1e-6;

function onDemonstrations(
  work: (view: View, name: string) => unknown,
  chosen: (name: string) => boolean = () => true,
): void {
  for (const [key, make] of Object.entries(demonstrations)) {
    const name = `the demonstration "${key}"`;
    const { trajectories, context } = make();
    if (chosen(key)) within(`On ${name}`, () => work({ trajectories, context }, name));
  }
}

/** The clauses that hold for anything that answers questions about trajectories. */
function trajectoryChecks<Product>(
  create: () => Product,
  answer: (product: Product, view: View) => unknown,
): Check[] {
  const answers = (view: View): unknown => answer(create(), view);
  return [
    {
      clause: 'answers within its range',
      run: () => onDemonstrations(answers, (key) => ![...awkward, ...described].includes(key)),
    },
    {
      clause:
        'copes with sizes, attributes, symmetries, clusters and objects that have only positions',
      run: () => onDemonstrations(answers, (key) => described.includes(key)),
    },
    {
      clause: 'copes with gaps, short trajectories and coincident objects',
      run: () => onDemonstrations(answers, (key) => awkward.includes(key)),
    },
    {
      clause: 'is deterministic',
      run() {
        const used = create();
        onDemonstrations((view, name) => {
          const fresh = answers(structuredClone(view));
          for (const copy of [view, structuredClone(view)])
            expectSame(answer(used, copy), fresh, `the answers differ on ${name}`);
        });
      },
    },
    {
      clause: 'leaves its input unchanged',
      run: () => onDemonstrations((view, name) => expectUnchanged(view, name, answers)),
    },
  ];
}

interface Answer {
  rating: number | undefined;
  relation: Generalisation | Regions | undefined;
}

export function heuristicChecks(create: () => Configured<Heuristic>, threshold: number): Check[] {
  const answer = (heuristic: Configured<Heuristic>, { trajectories, context }: View): Answer[] => {
    const ask = (a: Trajectory, b: Trajectory): Answer => {
      const rating = askRating(heuristic, a, b, context);
      return {
        rating,
        relation: (rating ?? 0) > threshold ? askRelation(heuristic, a, b, context) : undefined,
      };
    };
    return trajectories.flatMap((a) => trajectories.filter((b) => b !== a).map((b) => ask(a, b)));
  };
  const indifferent = (view: View, name: string): void => {
    const here = answer(create(), view);
    for (const seed of [1, 2]) {
      const there = answer(create(), inOtherWorld(view, new Random(seed).pose(10)));
      here.forEach((expected, pair) =>
        expectAlike(there[pair], expected, `on ${name} changes with the world frame`),
      );
    }
  };
  return [
    ...trajectoryChecks(create, answer),
    { clause: 'is indifferent to the world frame', run: () => onDemonstrations(indifferent) },
  ];
}

function expectAlike(actual: Answer, expected: Answer, fault: string): void {
  const change = Math.abs((actual.rating ?? -1) - (expected.rating ?? -1));
  expect(
    change,
    `a rating ${fault}, from ${String(expected.rating)} to ${String(actual.rating)}`,
  ).toBeLessThan(slack);
  const [votes, regions] = [votesOf(actual), regionsOf(actual)];
  expect(votes.length, `the number of votes ${fault}`).toBe(votesOf(expected).length);
  for (const [index, { pose }] of votesOf(expected).entries()) {
    const { position, orientation } = votes[index].pose;
    expect(
      distance(position, pose.position) + angleBetween(orientation, pose.orientation),
      `a vote ${fault}`,
    ).toBeLessThan(100 * slack);
  }
  expect(regions.length, `the number of regions ${fault}`).toBe(regionsOf(expected).length);
  for (const [index, region] of regionsOf(expected).entries())
    expect(gapBetween(regions[index], region), `a region ${fault}`).toBeLessThan(100 * slack);
}

const votesOf = ({ relation }: Answer): Generalisation['votes'] =>
  relation && 'votes' in relation ? relation.votes : [];
const regionsOf = ({ relation }: Answer): Regions['regions'] =>
  relation && 'regions' in relation ? relation.regions : [];

function gapBetween(one: Region, other: Region): number {
  const [a, b] = [one.orientation, other.orientation];
  const metres = distance(one.min, other.min) + distance(one.max, other.max);
  if (!a || !b) return a === b ? metres : Infinity;
  const axes = distance(a.freeAxis ?? [0, 0, 0], b.freeAxis ?? [0, 0, 0]);
  return metres + angleBetween(a.near, b.near) + Math.abs(a.radians - b.radians) + axes;
}

export function selectorChecks(create: () => Configured<ReferenceSelector>): Check[] {
  return trajectoryChecks(create, (selector, { trajectories, context }) =>
    trajectories.map((_, first) => askSelector(selector, trajectories.slice(first), context)),
  );
}

export function raterChecks(create: () => Configured<Rater>): Check[] {
  const tolerance = { metres: 0.05, radians: toRadians(20) };
  const shares = [0, 0.01, 0.25, 0.5, 0.75, 1];
  const directions: Vec3[] = [[1, 0, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1], [0.6, 0, 0.8]]; // prettier-ignore
  const [cup, plate] = ['Cup', 'Plate'].map((type, role) => ({ role, type, id: '' }));
  // One table for each direction, by distance and by angle.
  const tables = directions.map((direction, at) =>
    shares.map((far) =>
      shares.map((turned) => {
        const residual = { metres: far * tolerance.metres, radians: turned * tolerance.radians };
        const member: RatedMember = {
          role: at % 2 ? plate : cup,
          against: at === 0 ? [] : [at % 2 ? cup : plate],
          expected: new Random(at).pose(2),
          shift: scale(direction, residual.metres),
          turn: scale(direction, residual.radians),
        };
        return { residual, member };
      }),
    ),
  );
  const input = { tables, tolerance };
  const rate = (given = structuredClone(input), rater = create()): number[][][] =>
    given.tables.map((rows) =>
      rows.map((row) =>
        row.map(({ residual, member }) => askRater(rater, residual, given.tolerance, member)),
      ),
    );
  return [
    { clause: 'answers within its range', run: () => rate() },
    {
      clause: 'gives 1 for a perfect fit',
      run: () => rate().forEach((table) => expect(table[0][0]).toBeCloseTo(1, 9)),
    },
    {
      clause: 'never rises as the residual grows',
      run: () =>
        rate().forEach((table) =>
          table.forEach((row, far, rows) =>
            row.forEach((rating, turned) =>
              expect(rating).toBeLessThanOrEqual(
                Math.min(row[Math.max(0, turned - 1)], rows[Math.max(0, far - 1)][turned]),
              ),
            ),
          ),
        ),
    },
    { clause: 'is deterministic', run: () => expectSame(rate(), rate(), 'the ratings differ') },
    { clause: 'leaves its input unchanged', run: () => expectUnchanged(input, 'a residual', rate) },
  ];
}
