import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { command } from './command.fixture.js';
import { codeBlocks, pages } from './docs.fixture.js';
import { exampleProject } from './example-files.fixture.js';

/** Their own tests follow them step by step, with the files that they show. */
const walkThroughs = ['checking', 'costmap', 'kits', 'writing-a-heuristic'];
const isOurs = /^(scenewise|node apps\/robot\/bin\/robot\.js)( \w+)?/;
/** These wait for a robot or a person, so only their flags are checked here. */
const isLive = /--ros2|--rosbridge|--simulator|^scenewise studio/;

const commandsIn = (code) =>
  code
    .replaceAll('\\\n', '')
    .split('\n')
    .map((line) => line.replace(/\s+#.*/, ''))
    .filter((line) => isOurs.test(line));
const hasExample = ({ language, code }) =>
  language === 'js' || (language === 'sh' && commandsIn(code).length > 0);

test.each(
  pages.filter(
    (page) =>
      !walkThroughs.some((name) => page === `docs/${name}.md`) && codeBlocks(page).some(hasExample),
  ),
)('the examples of %s run', async (page) => {
  const { folder } = await exampleProject();
  const run = (program, args, input) => {
    const { status, stdout, stderr } = spawnSync(program, args, {
      cwd: folder,
      input,
      encoding: 'utf8',
      env: { ...process.env, JOB: '1', NODE: process.execPath, SCENEWISE: command },
      maxBuffer: 1 << 28,
    });
    expect(status, `${input}\n${stderr}`).toBe(0);
    return stdout;
  };
  const shell = (line) =>
    run('sh', [], line.replace(/^scenewise/, 'node "$SCENEWISE"').replace(/^node/, '"$NODE"'));

  for (const { language, code } of codeBlocks(page)) {
    if (language === 'js') run(process.execPath, ['--input-type=module'], code);
    for (const line of language === 'sh' ? commandsIn(code) : []) {
      if (!isLive.test(line)) {
        shell(line);
        continue;
      }
      const help = shell(`${isOurs.exec(line)[0]} --help`);
      for (const flag of line.match(/--[\w-]+/g) ?? []) expect(help, line).toContain(flag);
    }
  }
});
