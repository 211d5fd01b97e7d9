import { access, constants, realpath } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { ScenewiseError } from '@scenewise/errors';
import { fileError } from './files.js';

/** Milliseconds without a sign of life after which a lock's holder counts as killed. */
const stale = 4000;
/** Long enough to outlast a killed holder, whose last sign may be dated a second ahead. */
const retries = { retries: 65, factor: 1, minTimeout: 100 };
const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

let library: Promise<typeof import('proper-lockfile')> | undefined;

/**
 * Runs `work` while no other run writes the file. `work` must let timers run, and call `check`
 * before each write: a process that was suspended for a while may have lost the lock.
 */
export async function withLock<Result>(
  path: string,
  work: (check: () => void) => Promise<Result>,
): Promise<Result> {
  const { lock } = await (library ??= loadLibrary());
  const target = await realpath(path).catch(() => path);
  const lockfilePath = join(dirname(target), `.${basename(target)}.lock`);
  const busy = new ScenewiseError(
    'io',
    `Another run is writing ${path}. Wait for it to end, or choose another output path. If no other is running, remove its lock, ${lockfilePath}.`,
  );
  let isLost = false;
  // The library would try again and again in a folder that cannot be written.
  await access(dirname(target), constants.W_OK).catch((error: unknown) => {
    throw fileError(path, 'write', error);
  });
  const release = await lock(target, {
    lockfilePath,
    realpath: false,
    stale: stale,
    update: stale / 4,
    retries: retries,
    onCompromised: () => (isLost = true),
  }).catch((error: unknown) => {
    throw (error as { code?: string }).code === 'ELOCKED' ? busy : fileError(path, 'write', error);
  });
  try {
    return await work(() => {
      if (isLost) throw busy;
    });
  } finally {
    await release().catch(() => undefined);
  }
}

/**
 * The library ends the process on a signal for which it sees no other listener. It has to look
 * first, or it would miss the program's own `once` listeners, which are gone by then.
 */
async function loadLibrary(): Promise<typeof import('proper-lockfile')> {
  const earlier = signals.map((signal) => process.listeners(signal));
  const { default: loaded } = await import('proper-lockfile');
  signals.forEach((signal, at) => {
    for (const listener of process.listeners(signal).filter((one) => !earlier[at].includes(one)))
      process.off(signal, listener).prependListener(signal, listener);
  });
  return loaded;
}
