import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';

export type Environment = Record<string, string>;

/** A folder in which commands run as a user's would: with none of an outer npm script's settings. */
export class Folder {
  readonly #env: NodeJS.ProcessEnv;

  constructor(
    readonly path: string,
    env: Environment = {},
  ) {
    mkdirSync(path, { recursive: true });
    const own = Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cafile))|INIT_CWD)/.test(name),
    );
    this.#env = { ...Object.fromEntries(own), NO_COLOR: '1', ...env };
  }

  write(name: string, content: string | object): void {
    mkdirSync(dirname(join(this.path, name)), { recursive: true });
    writeFileSync(
      join(this.path, name),
      typeof content === 'string' ? content : JSON.stringify(content),
    );
  }

  /** Gives the standard output, and throws with all output if the command fails. */
  run(command: string, ...args: string[]): string {
    console.log(`  $ ${[command, ...args].join(' ').slice(0, 150)}`);
    const { status, stdout, stderr, error } = spawnSync(command, args, {
      cwd: this.path,
      env: this.#env,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
    if (status !== 0)
      throw new Error(`${command} failed in ${this.path}:\n${stdout}${stderr}`, { cause: error });
    return stdout;
  }

  /** Starts a server, and does `work` with the first loopback address that it prints. */
  async serving(command: string[], work: (url: string) => void | Promise<void>): Promise<void> {
    console.log(`  $ ${command.join(' ')} &`);
    const server = spawn(command[0], command.slice(1), {
      cwd: this.path,
      env: this.#env,
      detached: true,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    try {
      for await (const line of createInterface({ input: server.stdout })) {
        const url = /http:\/\/127\.0\.0\.1:\d+\S*/.exec(line)?.[0];
        if (url === undefined) continue;
        await work(url);
        return;
      }
      throw new Error(`${command.join(' ')} ended before it gave an address.`);
    } finally {
      // The whole group, because npx starts the server as its child.
      if (server.pid !== undefined && server.exitCode === null) process.kill(-server.pid);
    }
  }
}
