import { placed, standing } from '@scenewise/simulator';
import { expect, test } from 'vitest';
import { checkSceneModel, createSceneTools, formatSceneModel, readDefinitions } from './index.js';

const drawing = (motor = 100) => `version: 1
scene: kit
units: {length: mm, angle: deg}
tolerance: {length: 2, angle: 10}
datum: plate
parts:
  - {type: plate, position: [0, 0, 0]}
  - {type: pin, position: [0, 100, 0]}
  - {type: motor, position: [${motor}, 0, 0]}
---
version: 1
scene: pair
repeats: {scene: kit, count: 2}
`;
const kitWith = (motor, y = 0) =>
  [['plate', 0, 0], ['pin', 0, 0.1], ['motor', motor, 0]].map(([type, east, north]) =>
    placed(type, standing(east, north + y)),
  ); // prettier-ignore

function learnt(config, text = drawing(), extend?) {
  const warnings = [];
  const model = createSceneTools(config).learn([], {
    definitions: readDefinitions(text),
    extend,
    onWarning: (warning) => warnings.push(warning),
  });
  return { model: checkSceneModel(JSON.parse(formatSceneModel(model))), warnings };
}

/** Of one kit, and of a pair. */
const verdictsOn = (motor, model, config, options) =>
  Object.entries({ kit: kitWith(motor), pair: [...kitWith(0.1, 1), ...kitWith(motor)] })
    .map(
      ([scene, objects]) =>
        createSceneTools(config)
          .checker(model, { scene, ...options })
          .check({ objects }).verdict,
    )
    .join(' ');

test('a new revision replaces the old one, in the scenes that repeat it too', () => {
  const { model } = learnt({}, drawing(120).split('---')[0], learnt({}).model);
  expect(model.scenes[1].groups).toEqual(model.scenes[0].groups);
  expect([0.1, 0.12].map((motor) => verdictsOn(motor, model))).toEqual(['fail fail', 'pass fail']);
});

test("a configuration's general tolerances leave a definition alone, and an option does not", () => {
  const config = { tolerance: { metres: 0.05 }, types: { motor: { tolerance: { metres: 0.05 } } } };
  const { model, warnings } = learnt(config);
  expect(verdictsOn(0.11, model, config)).toBe('fail fail');
  expect(verdictsOn(0.11, model, config, { tolerance: { metres: 0.05 } })).toBe('pass pass');
  expect(warnings).toEqual([expect.stringContaining('"tolerance" of "motor" does not apply')]);
});

test("what it says under the scene's name is stored, with a warning, or applies to a check", () => {
  const config = { scenes: { kit: { requires: { motor: { attributes: { colour: 'red' } } } } } };
  const { model, warnings } = learnt(config);
  expect(warnings).toEqual([expect.stringContaining('overrides the definition\'s "requires"')]);
  expect(verdictsOn(0.1, model)).toBe('unsure unsure');
  expect(verdictsOn(0.1, learnt({}).model, config)).toBe('unsure unsure');
  expect(verdictsOn(0.1, learnt({}).model)).toBe('pass pass');
});

test('an assembly without steps is an error, and a part that was copied in place gets a warning', () => {
  expect(() => learnt({ scenes: { kit: { assembly: true } } })).toThrow(
    'its definition does not say so',
  );
  expect(learnt({}, drawing().replace(/.*motor.*\n/, '$&$&')).warnings).toEqual([
    expect.stringContaining('two parts labelled "motor"'),
  ]);
});
