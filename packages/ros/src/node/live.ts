import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { optionError } from '@scenewise/errors';
import type { ReadOptions } from '@scenewise/plugin-api';
import type { PlacedObservation } from '../object-assembler.js';
import { absoluteName } from '../topics.js';
import { objectFeed } from './feeds.js';
import type { Job } from './job.js';
import type { Link } from './link.js';
import { openNode } from './ros2/node-link.js';
import type { NodeOptions } from './ros2/node-link.js';
import { RosbridgeLink } from './rosbridge/rosbridge-link.js';
import { Session } from './session.js';
import type { SessionOptions } from './session.js';

/** Give either `ros2` or `url`. There is no default. */
export interface LiveOptions {
  /** Runs as a ROS 2 node, which needs a sourced ROS 2 and rclnodejs. */
  ros2?: boolean | NodeOptions;
  /** The rosbridge server, as `ws://HOST:9090`. */
  url?: string;
  /** Ends the run. */
  signal?: AbortSignal;
  /** Seconds without usable input after which it counts as stale: 1 by default. */
  staleAfter?: number;
  /** Of the published topics: `/scenewise` by default, or a node's full name. */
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

/** Runs jobs on a robot until `signal` aborts. It waits for the server and for the topics. */
export async function runLive(jobs: readonly Job<unknown>[], options: LiveOptions): Promise<void> {
  const {
    ros2,
    url,
    signal,
    staleAfter = defaultStaleAfter,
    onWarning: warn = () => undefined,
    onNotice: notice = () => undefined,
  } = options;
  if (!(staleAfter > 0)) throw optionError('staleAfter', staleAfter, 'a number of seconds above 0');
  const session = { staleAfter, prefix: prefixOf(options.namespace), warn, notice };
  if (ros2) {
    if (url !== undefined) throw optionError('url', url, 'absent where `ros2` is given');
    const link = await openNode(ros2 === true ? {} : ros2);
    notice(`Running as the ROS 2 node ${link.name}.`);
    await runOn(link, jobs, session, signal);
    return;
  }
  if (url === undefined || !/^wss?:\/\/[^#]*$/.test(url) || !URL.canParse(url))
    throw optionError('url', url, 'of the form ws://HOST:9090');

  for (let retry = firstRetry; !signal?.aborted; retry = Math.min(2 * retry, lastRetry)) {
    const link = new RosbridgeLink(url, session.prefix);
    const wasOpen = await untilAborted(signal, (aborted) => Promise.race([link.opened, aborted]));
    if (wasOpen) notice(`Connected to ${link.name}.`);
    await (wasOpen ? runOn(link, jobs, session, signal) : link.close());
    const reason = await link.closed;
    if (signal?.aborted) return;
    if (wasOpen) retry = firstRetry;
    if (retry === firstRetry)
      warn(`${wasOpen ? 'Lost' : 'Cannot reach'} ${link.name}: ${reason}. Trying to reconnect.`);
    await sleep(retry, undefined, { signal }).catch(() => undefined);
  }
}

function prefixOf(namespace: string | undefined): string | undefined {
  if (namespace === undefined) return undefined;
  const name = absoluteName(namespace).replace(/\/?$/, '/');
  if (/^(\/[A-Za-z]\w*)*\/$/.test(name)) return name;
  throw optionError('namespace', namespace, 'a ROS name, such as /robot1/front');
}

async function runOn(
  link: Link,
  jobs: readonly Job<unknown>[],
  options: SessionOptions,
  signal?: AbortSignal,
): Promise<void> {
  try {
    await untilAborted(signal, (aborted) => new Session(link, jobs, options).run(aborted));
  } finally {
    await link.close();
  }
}

/** Gives `work` a promise that resolves when `signal` aborts. */
async function untilAborted<Result>(
  signal: AbortSignal | undefined,
  work: (aborted: Promise<undefined>) => Promise<Result>,
): Promise<Result> {
  let stop = (): void => undefined;
  const aborted = new Promise<undefined>((resolve) => (stop = () => resolve(undefined)));
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  try {
    return await work(aborted);
  } finally {
    signal?.removeEventListener('abort', stop);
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
