import { toStamp } from '@scenewise/ros';
import { expect, it, onTestFinished } from 'vitest';
import { project } from './command.fixture.js';
import { onEachLink } from './links.fixture.js';
import { launch, startRosbridge, until } from './rosbridge.fixture.js';

const kit = { bolt: [0, 0, 0], nut: [0.06, 0, 0], gear: [0, 0.08, 0] };

function learnt() {
  const objects = Object.entries(kit).map(([type, position]) => ({ type, position }));
  const user = project({
    'kit.jsonl': { scene: 'kit', objects },
    'scenewise.config.json': { tolerance: { metres: 0.005 } },
  });
  user.succeed('learn', 'kit.jsonl', '--out', 'm.json');
  return user;
}

/** Each detector goes on publishing what `seen` holds for it, until that is undefined. */
async function startOn(link, seen) {
  const topics = Object.keys(seen);
  const bridge = await link.start(
    Object.fromEntries(topics.map((topic) => [topic, 'vision_msgs/Detection3DArray'])),
  );
  const args = [
    '--scenes',
    'm.json',
    '--check',
    'kit',
    '--no-obstacles',
    ...topics.flatMap((topic) => ['--detections', topic]),
  ];
  const server = launch(learnt().folder, 'serve', ...bridge.args, ...args);
  const detectionOf = ([type, [x, y, z]]) => {
    const pose = { position: { x, y, z }, orientation: { x: 0, y: 0, z: 0, w: 1 } };
    return { results: [{ hypothesis: { class_id: type, score: 1 }, pose: { pose } }] };
  };
  const timer = setInterval(() => {
    const header = { stamp: toStamp(Date.now() / 1000), frame_id: 'table' };
    for (const topic of topics.filter((name) => seen[name]))
      bridge.send(topic, { header, detections: Object.entries(seen[topic]).map(detectionOf) });
  }, 50);
  onTestFinished(() => clearInterval(timer));
  const verdicts = () => bridge.jsonOn('/scenewise/check');
  const verdict = async (holds) => {
    await until(() => verdicts().length > 0 && holds(verdicts().at(-1)));
    return verdicts().at(-1);
  };
  return { bridge, server, verdicts, verdict };
}

const passes = ({ pass }) => pass;
const fails = ({ verdict }) => verdict === 'fail';
const isStale = ({ stale }) => stale;

onEachLink((link) => {
  const start = (seen) => startOn(link, seen);

  it('checks the objects of two detectors together, and prints each change once', async () => {
    const seen = { '/small': { bolt: kit.bolt, nut: kit.nut }, '/large': { gear: kit.gear } };
    const { server, verdict, verdicts } = await start(seen);
    expect(await verdict(passes)).toMatchObject({
      scene: 'kit',
      frameId: 'table',
      stale: false,
      advice: [],
    });

    seen['/small'].nut = [0.075, 0, 0];
    const { roles, advice } = await verdict(fails);
    expect(roles.find(({ type }) => type === 'nut').status).toBe('misplaced');
    expect(advice).toEqual([expect.stringMatching(/^move nut .* 15 mm toward bolt/)]);
    const count = verdicts().length;
    await until(() => verdicts().length > count + 1);

    seen['/small'].nut = kit.nut;
    await verdict(passes);
    expect(await server.stop()).toBe(0);
    expect(await verdict(isStale)).toMatchObject({ verdict: 'unsure', pass: false });
    expect(server.output.stdout.match(/(?<=^At .* s: kit )(passes|fails)/gm)).toEqual([
      'passes',
      'fails',
      'passes',
    ]);
    expect(server.output.stdout).toMatch(/kit fails\n {2}move nut/);
  });

  it('takes a pass back when a part expires, a detector falls silent, or the link breaks', async () => {
    // The second detector only looks for foreign objects, so the kit is whole without it.
    const seen = { '/parts': kit, '/foreign': {} };
    const { bridge, server, verdict } = await start(seen);
    await verdict(passes);
    seen['/parts'] = { bolt: kit.bolt, gear: kit.gear };
    expect((await verdict(fails)).roles.find(({ type }) => type === 'nut').status).toBe('missing');

    seen['/parts'] = kit;
    await verdict(passes);
    seen['/foreign'] = undefined;
    expect(await verdict(isStale)).toMatchObject({
      pass: false,
      advice: ['wait for current detections from /foreign'],
    });

    seen['/foreign'] = {};
    await verdict(passes);
    if (!bridge.close) return;
    bridge.close();
    await until(() =>
      /passes\n[^]*Stale input: kit is unsure\n( {2}wait.*\n){2}$/.test(server.output.stdout),
    );
  });
});

it('needs a model that has the scene', async () => {
  const user = learnt();
  const args = ['serve', '--rosbridge', (await startRosbridge()).url, '--check', 'tray'];
  expect(user.run(args)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--check needs --scenes/),
  });
  expect(user.fail(...args, '--scenes', 'm.json')).toMatch(/tray.*kit/);
});
