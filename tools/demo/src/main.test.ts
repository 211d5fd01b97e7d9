import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, repository } from '../../../apps/cli/src/command.fixture.js';

/** The demonstration writes into the repository that it stands in, so it is given one of its own. */
function runDemo() {
  const { path } = project();
  for (const name of ['tools/demo/dist', 'tools/demo/package.json'])
    cpSync(join(repository, name), path(name), { recursive: true });
  for (const name of ['apps', 'tools/demo/node_modules'])
    symlinkSync(join(repository, name), path(name), 'junction');
  return {
    output: execFileSync(process.execPath, [path('tools/demo/dist/main.js')], { encoding: 'utf8' }),
    files: readdirSync(path('demo-output')),
  };
}

test("the answers are what the demonstration announces, and the README's inputs are left", () => {
  const { output, files } = runDemo();
  const scenes = [...output.matchAll(/^ {2}(breakfast|workplace) +(\d\.\d\d) /gm)];
  expect(scenes.map(([, scene, confidence]) => `${scene} ${confidence}`)).toEqual([
    'breakfast 1.00',
    'breakfast 0.67',
    'workplace 0.75',
    'workplace 1.00',
  ]);
  expect(output).toContain('Observation 1: breakfast passes\nObservation 2: breakfast fails');

  expect(output).toMatch(/camera 0\.80 m above the ground.*, 3 obstacles, 1 drop,/);
  // The box, the pole and the child stand this far to the right. The wrapped wall is none of them.
  const sides = [...output.matchAll(/^ {2}obstacle +\S+ m +(\S+)/gm)].map(([, x]) => Number(x));
  expect(sides).toEqual([-0.45, 0.05, -0.35].map((metres) => expect.closeTo(metres, 1)));

  expect(files).toEqual(
    expect.arrayContaining(['recording.jsonl', 'observations.jsonl', 'yard.png', 'camera.yaml']),
  );
});
