import { expect, onTestFinished, test, vi } from 'vitest';
import { project } from '../../../apps/cli/src/command.fixture.js';
import { Folder } from './shell.js';

const node = process.execPath;
const scratch = (env?) => new Folder(project().path('new'), env);

test("a command runs in the folder, with the registry but no other of npm's settings", () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('npm_config_global', 'true');
  vi.stubEnv('INIT_CWD', 'outer');
  vi.stubEnv('npm_config_registry', 'mirror');
  const folder = scratch({ OWN: 'given' });
  folder.write('deep/data.json', { answer: 42 });
  const script = `const { env } = process;
    [require('./deep/data.json').answer, env.OWN, env.npm_config_registry, env.npm_config_global, env.INIT_CWD].join()`;
  expect(folder.run(node, '-p', script)).toBe('42,given,mirror,,\n');
});

test('a command that fails throws with all that it printed', () => {
  const script = `console.log('out'); console.error('err'); process.exit(3)`;
  expect(() => scratch().run(node, '-e', script)).toThrow(/failed in .*new:\nout\nerr\n/);
});

test('a server is used at the address that it prints, and ended even if the work fails', async () => {
  const script = `console.log('Starting.');
    const server = http.createServer((_, response) => response.end(String(process.pid)));
    server.listen(0, '127.0.0.1', () => console.log('Open http://127.0.0.1:' + server.address().port));`;
  let pid = 0;
  const serving = scratch().serving([node, '-e', script], async (url) => {
    pid = Number(await (await fetch(url)).text());
    throw new Error('The work failed.');
  });
  await expect(serving).rejects.toThrow('The work failed.');
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), { timeout: 30_000 });
});

test('a server that ends without an address is an error', async () => {
  const serving = scratch().serving([node, '-p', '"No port is free."'], () => undefined);
  await expect(serving).rejects.toThrow('ended before it gave an address');
});
