import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { commandPath } from './input-files.js';

/** What a process has used so far. */
export interface Usage {
  /** Of processor time, in all its threads. */
  milliseconds: number;
  residentMegabytes: number;
}

/** Makes the command tell its usage when asked. */
const probe =
  "data:text/javascript,process.on('message', () => process.send([process.cpuUsage(), process.memoryUsage.rss()]))";

/** Does `work` while the command runs, and then interrupts that. */
export async function whileRunning<Result>(
  args: readonly string[],
  work: (usage: () => Promise<Usage>) => Promise<Result>,
): Promise<Result> {
  const child = spawn(process.execPath, ['--import', probe, commandPath, ...args], {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const usage = async (): Promise<Usage> => {
    child.send('');
    const [[{ user, system }, bytes]] = (await once(child, 'message')) as [
      NodeJS.CpuUsage,
      number,
    ][];
    return { milliseconds: (user + system) / 1000, residentMegabytes: bytes / 1e6 };
  };
  const ended = once(child, 'close');
  try {
    const failed = ended.then(() => Promise.reject(new Error(`${args[0]} ended by itself.`)));
    return await Promise.race([work(usage), failed]);
  } finally {
    child.kill('SIGINT');
    await ended;
  }
}
