import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { project, repository } from './command.fixture.js';
import { codeBlocks } from './docs.fixture.js';
import { cellsAt, drive, loadMap, readBag, writeBag } from './drive.fixture.js';
import { launch, startRosbridge, until } from './rosbridge.fixture.js';

it('the walk-through leads from a bag to the grid that its costmap subscribes to', async () => {
  const blocks = codeBlocks('docs/costmap.md');
  const of = (wanted) =>
    blocks.filter(({ language }) => language === wanted).map(({ code }) => code);
  const [detect, map, serve, ...more] = of('sh').map((code) =>
    code
      .trim()
      .split(/[\s\\]+/)
      .slice(1),
  );
  expect(more).toEqual([]);
  const moments = drive(() => ({ cameras: ['front', 'rear'] }));
  const user = project();
  await writeBag(user.path('drive.mcap'), moments);

  for (const [at, args] of [detect, map].entries()) {
    const printed = user.succeed(...args);
    for (const part of of('text')[at].trim().split('…')) expect(printed).toContain(part);
  }
  const [, topic] = /map_topic: (.*)/.exec(
    readFileSync(join(repository, 'docs/nav2.yaml'), 'utf8'),
  );
  const saved = (await readBag(user.path('results.mcap')))(topic).at(-1);

  const types = Object.fromEntries(moments[0].map((message) => [message.topic, message.type]));
  const bridge = await startRosbridge(types);
  launch(
    user.folder,
    ...serve.flatMap((word) => (word === '--ros2' ? ['--rosbridge', bridge.url] : word)),
  );
  await bridge.subscribed(...Object.keys(types));
  for (const [step, messages] of moments.slice(0, 5).entries()) {
    for (const message of messages) bridge.send(message.topic, message.message);
    await until(() => bridge.on('/scenewise/obstacles').length === 2 * (step + 1));
  }
  const live = bridge.on(topic).findLast(({ msg }) => msg.data.includes(0)).msg;

  for (const grid of [loadMap(user.path('hall.yaml')), saved, live]) {
    expect(cellsAt(grid, 1, 3.7, 0.1)).toContain(100);
    expect([cellsAt(grid, 0.8, 0.8), cellsAt(grid, 4, 3)]).toEqual([[0], [-1]]);
  }
});
