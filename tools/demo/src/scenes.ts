import { formatSteps } from '@scenewise/sdk';
import {
  breakfastScript,
  demonstrate,
  localise,
  moveAll,
  Random,
  workplaceScript,
} from '@scenewise/simulator';
import { folder, run, runExpecting, save, say } from './stage.js';

export function showScenes(): void {
  const random = new Random(1);
  const recording = [
    ...demonstrate('breakfast', breakfastScript, 100, random),
    ...demonstrate('workplace', workplaceScript, 100, random),
  ];
  const [box, plate, cup] = breakfastScript(0.2);
  const [, ...withoutScreen] = workplaceScript(0.6);
  const layouts = [
    [box, plate, cup],
    [box, plate, breakfastScript(0.9)[2]],
    withoutScreen,
    workplaceScript(0.3).map((object) => ({ ...object, type: '', id: '' })),
  ];
  const observations = layouts.map((objects) => ({
    objects: localise(moveAll(objects, random.pose(2)), random),
  }));

  say('SCENES', 'Two generated demonstrations: a breakfast table and a workplace.');
  const model = `${folder}/scenes.model.json`;
  run('learn', save('recording.jsonl', formatSteps(recording)), '--out', model);
  run('inspect', model);
  say(
    'Four new observations, each somewhere else in the world:',
    '  1 a breakfast table            2 the same, with cup and plate pulled apart',
    '  3 a workplace less one screen  4 a workplace with no labels at all',
  );
  run('recognize', model, save('observations.jsonl', formatSteps(observations)));
  say('A check of the first two says what to fix, and ends with status 3 because one fails.');
  runExpecting(
    3,
    'check',
    model,
    save('tables.jsonl', formatSteps(observations.slice(0, 2))),
    '--scene',
    'breakfast',
  );
}
