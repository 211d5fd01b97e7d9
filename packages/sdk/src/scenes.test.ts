import { checkSceneModel, describeChecks, formatSceneModel } from '@scenewise/formats';
import {
  breakfastScript,
  demonstrate,
  placed,
  Random,
  standing,
  workplaceScript,
} from '@scenewise/simulator';
import { expect, test } from 'vitest';
import { createScenewise } from './index.js';
import { shapeOf } from './scenes.fixture.js';

const record = (script) => demonstrate('scene', script, 60, new Random(1));
const reopened = (model) => checkSceneModel(JSON.parse(formatSceneModel(model)));

test('a misspelt type in the configuration gets a warning', () => {
  const warnings = [];
  createScenewise({ types: { cup: { ignoreIds: true } } }).learn(record(breakfastScript), {
    onWarning: (text) => warnings.push(text),
  });
  expect(warnings).toEqual([expect.stringContaining('the type "cup", which no recording shows')]);
});

test("parts 2 cm apart are told apart by a scene's tolerance, and by default", () => {
  const gearbox = () => [
    placed('Case', standing(0, 0)),
    placed('Gear', standing(0.05, 0)),
    placed('Pin', standing(0.07, 0)),
  ];
  const recording = demonstrate('gearbox', gearbox, 30, new Random(1), {
    metres: 0.0003,
    radians: 0.002,
  });
  const [housing, gear, pin] = gearbox();
  const swapped = [housing, { ...gear, type: 'Pin' }, { ...pin, type: 'Gear' }];
  const accepts = (config, objects) => {
    const recognizer = createScenewise().recognizer(createScenewise(config).learn(recording));
    return recognizer.recognize({ objects }).scenes.some(({ confidence }) => confidence === 1);
  };
  const tight = { scenes: { gearbox: { tolerance: { metres: 0.005 } } } };
  const loose = { tolerance: { metres: 0.0866 } };
  expect([loose, tight, {}].map((config) => accepts(config, swapped))).toEqual([
    true,
    false,
    false,
  ]);
  expect([tight, {}].map((config) => accepts(config, gearbox()))).toEqual([true, true]);
});

test('declared clusters and references override the heuristics', () => {
  const config = {
    heuristics: {
      'direction-continuity': {},
      'declared-clusters': { clusters: [['Smacks', 'Cup']] },
    },
    referenceSelector: { name: 'declared-references', options: { references: ['Cup'] } },
  };
  const scenewise = createScenewise(config);
  const model = scenewise.learn(record(breakfastScript));
  expect(shapeOf(scenewise.inspect(model)[0].tree)).toBe('((Cup Smacks) Plate)');
  expect(model.scenes[0].isms.map(({ reference }) => reference)).toEqual([2, 2]);
});

test('traits, counts and beliefs reach the model, which is stored whole', () => {
  const twoFold = (axis) => ({ axis, fold: 2 });
  const scenewise = createScenewise({
    beliefs: 'frequency',
    scenes: { scene: { counts: { Screen: 1 } } },
    types: {
      Screen: { symmetry: [twoFold([0, 0, 1]), twoFold([1, 0, 0])] },
      Keyboard: { tolerance: { metres: [0.1, 0.1, 0.02], degrees: 90 } },
      Mouse: { ignoreOrientation: true },
    },
  });
  const model = scenewise.learn(record(workplaceScript));
  expect(model.scenes[0].roles).toMatchObject([
    { type: 'Screen', symmetry: { fold: 2, flips: [expect.anything()] } },
    { type: 'Keyboard', tolerance: { metres: [0.1, 0.1, 0.02], radians: Math.PI / 2 } },
    { type: 'Mouse', unoriented: true },
  ]);
  expect(formatSceneModel(reopened(model))).toBe(formatSceneModel(model));
});

test('an extended model is stored whole, with its groups and distances', () => {
  const scenewise = createScenewise();
  const lit = (progress) => [...workplaceScript(progress), placed('Lamp', standing(0.8, 0.4))];
  const model = scenewise.learn(record(lit), { extend: scenewise.learn(record(workplaceScript)) });
  expect(reopened(model)).toEqual(JSON.parse(formatSceneModel(model)));
  expect(describeChecks(scenewise.inspect(model)[0])).toEqual(
    expect.arrayContaining([
      'rigid group of 2:',
      expect.stringMatching(
        /^ {2}Screen#left \[0\] within 0.0866 m and 30°, with noise of 0.001\d* m and 0.[23]\d?°/,
      ),
      expect.stringMatching(
        /^distance: Screen#right \[1\] and Mouse \[3\] were 0.4\d+ to 0.7\d+ m apart$/,
      ),
    ]),
  );
});

test.each([
  [
    {
      groups: [
        {
          members: [0, 0].map((role) => ({
            role,
            pose: [0, 0, 0, 0, 0, 0, 1],
            tolerance: { metres: 1, radians: 1 },
          })),
        },
      ],
    },
    'role 0 cannot be in a rigid group',
  ],
  [
    { ties: [{ roles: [0, 9], ranges: [[0, 1]] }] },
    'roles 0 and 9 cannot have a distance constraint',
  ],
])('a model with damaged groups or distances is refused (%#)', (damage, message) => {
  const model = createScenewise().learn(record(breakfastScript));
  expect(() => reopened({ ...model, scenes: [{ ...model.scenes[0], ...damage }] })).toThrow(
    message,
  );
});

test('the tolerances and least score of the configuration apply in recognition too', () => {
  const model = createScenewise().learn(record(breakfastScript));
  const [box, plate, cup] = breakfastScript(0.5);
  const objects = [box, plate, { ...cup, position: cup.position.with(2, 0.07), score: 0.4 }];
  const confidence = (config, options) =>
    createScenewise(config).recognizer(model, options).recognize({ objects }).scenes[0].confidence;
  const tolerance = { metres: 0.05 };
  expect(confidence({})).toBe(1);
  for (const config of [
    { tolerance },
    { scenes: { scene: { tolerance } } },
    { types: { Cup: { tolerance } } },
    { minScore: 0.5 },
  ])
    expect(confidence(config)).toBe(2 / 3);
  expect(confidence({}, { tolerance })).toBe(2 / 3);
  expect(() => confidence({ tolerance: { metres: 0.005 } })).toThrow('Learn the scene again');
});

test('a recording of positions alone can be compared', () => {
  const bare = record(workplaceScript).map((step) => ({
    ...step,
    objects: step.objects.map(({ type, id, position }) => ({ type, id, position })),
  }));
  const [{ heldOut, disturbed }] = createScenewise().compare(bare);
  expect(heldOut).toEqual({ accepted: 15, trials: 15 });
  expect(disturbed.trials).toBeGreaterThan(0);
  expect(disturbed.accepted).toBe(0);
});
