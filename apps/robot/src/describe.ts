import type { Vec3 } from '@scenewise/sdk';
import type { SceneReport } from './reporting.js';
import type { Score } from './simulation/score.js';

const verdicts = {
  right: 'laid as learnt',
  wrong: 'laid wrongly',
  incomplete: 'incomplete',
  unseen: 'not found',
};

export function describeScene({
  scene,
  verdict,
  inPlace,
  outOfPlace,
  missing,
  extra,
}: SceneReport): string[] {
  const at = ([x, y]: Vec3): string => `(${x.toFixed(2)}, ${y.toFixed(2)})`;
  const belongs = ({ expected }: SceneReport['missing'][number]): string =>
    expected.length > 0 ? `; it belongs at ${at(expected[0].position)}` : '';
  return [
    `${scene}: ${verdicts[verdict]}`,
    ...inPlace.map(
      ({ type, position, inferred }) =>
        `  ${type} at ${at(position)}${inferred ? ', inferred from an obstacle' : ''}`,
    ),
    ...outOfPlace.map(
      (object) => `  ${object.type} is out of place at ${at(object.position)}${belongs(object)}`,
    ),
    ...extra.map(({ type, position }) => `  ${type} does not belong at ${at(position)}`),
    ...missing.map((object) => `  ${object.type} is missing${belongs(object)}`),
  ];
}

export function describeScore({ found, total, metres, seconds, collisions }: Score): string {
  return `Found ${found} of ${total} objects in ${metres} m and ${Math.round(seconds)} simulated seconds. Collisions and falls: ${collisions}.`;
}
