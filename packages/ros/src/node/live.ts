import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { optionError } from '@scenewise/errors';
import type { ReadOptions } from '@scenewise/plugin-api';
import { warnOnce } from '../assembler.js';
import { outputPrefix } from '../messages.js';
import type { PlacedObservation } from '../object-assembler.js';
import { absoluteName, describeTopics } from '../topics.js';
import { Connection } from './connection.js';
import { objectFeed } from './feeds.js';
import { Session } from './session.js';
import type { Job, SessionOptions } from './session.js';

export interface LiveOptions {
  /** The rosbridge server, as `ws://HOST:9090`. There is no default. */
  url: string;
  /** Ends the run. */
  signal?: AbortSignal;
  /** Seconds without usable input after which it counts as stale: 1 by default. */
  staleAfter?: number;
  /** Of the published topics: `/scenewise` by default. */
  namespace?: string;
  /** Told of lost connections, stale input and bad messages. */
  onWarning?: (message: string) => void;
  /** Told of what goes well, such as a new connection. */
  onNotice?: (message: string) => void;
}

export type ListenOptions = LiveOptions & ReadOptions;

/** The default of `staleAfter`. */
export const defaultStaleAfter = 1;
/** Milliseconds before connecting again: it doubles from the first to the last. */
const firstRetry = 100;
const lastRetry = 2000;
/** Milliseconds between looks for topics that are not there yet. */
const lookAgain = 1000;

/** Runs jobs on a robot until `signal` aborts. It waits for the server and for the topics. */
export async function runLive(jobs: readonly Job<unknown>[], options: LiveOptions): Promise<void> {
  const {
    url,
    signal,
    staleAfter = defaultStaleAfter,
    onWarning: warn = () => undefined,
    onNotice: notice = () => undefined,
  } = options;
  if (!/^wss?:\/\/[^#]*$/.test(url) || !URL.canParse(url))
    throw optionError('url', url, 'of the form ws://HOST:9090');
  if (!(staleAfter > 0)) throw optionError('staleAfter', staleAfter, 'a number of seconds above 0');
  const namespace = prefixOf(options.namespace);
  // The rest of the address may hold a password.
  const { host } = new URL(url);

  for (let retry = firstRetry; !signal?.aborted; retry = Math.min(2 * retry, lastRetry)) {
    const connection = new Connection(url);
    const close = (): void => connection.transport.close();
    signal?.addEventListener('abort', close);
    const wasOpen = await connection.transport.opened;
    signal?.removeEventListener('abort', close);
    try {
      if (wasOpen) notice(`Connected to ${host}.`);
      if (wasOpen)
        await runSession(connection, jobs, { staleAfter, namespace, warn, notice }, signal);
    } finally {
      close();
    }
    const reason = await connection.transport.closed;
    if (signal?.aborted) return;
    if (wasOpen) retry = firstRetry;
    if (retry === firstRetry)
      warn(`${wasOpen ? 'Lost' : 'Cannot reach'} ${host}: ${reason}. Trying to reconnect.`);
    await sleep(retry, undefined, { signal }).catch(() => undefined);
  }
}

function prefixOf(namespace = outputPrefix): string {
  const name = absoluteName(namespace).replace(/\/?$/, '/');
  if (/^(\/[A-Za-z]\w*)*\/$/.test(name)) return name;
  throw optionError('namespace', namespace, 'a ROS name, such as /robot1/front');
}

async function runSession(
  connection: Connection,
  jobs: readonly Job<unknown>[],
  options: SessionOptions,
  signal?: AbortSignal,
): Promise<void> {
  const session = new Session(connection, options);
  let stop = (): void => undefined;
  const stopped = new Promise<void>((resolve) => (stop = resolve));
  signal?.addEventListener('abort', stop);
  const over = Promise.race([connection.transport.closed, stopped, session.failed]);
  const ended = over.then(() => undefined);
  const warn = warnOnce(options.warn);
  try {
    for (let waiting = jobs; waiting.length > 0;) {
      const topics = await Promise.race([connection.topics(), ended]);
      if (!connection.transport.isOpen() || signal?.aborted) break;
      waiting = waiting.filter((job) => !session.start(job, topics));
      const advice = topics
        ? describeTopics(topics)
        : 'The server does not list its topics, so name them.';
      for (const { name } of waiting) warn(`Waiting for a topic with ${name}. ${advice}`);
      if (waiting.length > 0)
        await Promise.race([sleep(lookAgain, undefined, { ref: false }), ended]);
    }
    await ended;
  } finally {
    signal?.removeEventListener('abort', stop);
    session.stop();
  }
}

/** The objects that a robot publishes, in one fixed frame, until `signal` aborts. */
export async function* listenForObjects(options: ListenOptions): AsyncGenerator<PlacedObservation> {
  const observations = new PassThrough({ objectMode: true });
  const done = new AbortController();
  const signal = AbortSignal.any([done.signal, ...(options.signal ? [options.signal] : [])]);
  const handle = (observation: PlacedObservation): [] => {
    observations.write(observation);
    return [];
  };
  const run = runLive([{ name: 'objects', feed: objectFeed(options), handle }], {
    ...options,
    signal,
  });
  run.catch(() => undefined).finally(() => observations.end());
  try {
    yield* observations as AsyncIterable<PlacedObservation>;
  } finally {
    done.abort();
    await run;
  }
}
