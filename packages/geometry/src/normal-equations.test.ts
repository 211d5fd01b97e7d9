import { expect, test } from 'vitest';
import { add, cross, isotropic, NormalEquations } from './index.js';

const near = (values) => values.map((value) => expect.closeTo(value, 6));
const still = { shift: [0, 0, 0], turn: [0, 0, 0] };

test('gives back the motion that made the errors, whatever the weights', () => {
  const [shift, turn] = [[0.1, -0.2, 0.3], [0.03, 0.01, -0.02]]; // prettier-ignore
  const equations = new NormalEquations();
  for (const arm of [
    [1, 0, 0.2],
    [0, 2, 0],
    [-1, 0.5, 1],
  ])
    // prettier-ignore
    equations.add(arm, { shift: [3, 2, 5, 1, -1, 0.5], turn: [1, 2, 1, 0.2, 0, 0] }, { shift: add(shift, cross(turn, arm)), turn });
  expect(equations.solve()).toMatchObject({ shift: near(shift), turn: near(turn) });
});

test('the error of a turn grows with the arm, across it', () => {
  const equations = new NormalEquations().add(
    [0, 0, 0],
    { shift: isotropic(1), turn: isotropic(4) },
    still,
  );
  expect(equations.covarianceAt([2, 0, 0]).shift).toEqual(near([1, 2, 2, 0, 0, 0]));
});

test('a turn that two points leave open is not made', () => {
  const weights = { shift: isotropic(1), turn: isotropic(0) };
  const equations = new NormalEquations()
    .add([0, 0, 0], weights, still)
    .add([1, 1, 1e-7], weights, { ...still, shift: [-0.01, 0.01, 0] });
  expect(equations.solve().turn).toEqual([0, 0, 0.01].map((value) => expect.closeTo(value, 4)));
});
