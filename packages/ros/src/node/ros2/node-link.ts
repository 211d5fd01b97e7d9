import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, ScenewiseError } from '@scenewise/errors';
import { shortType } from '../../bag/bag.js';
import { decodeMessage } from '../../bag/decode.js';
import { encodeCdr } from '../../cdr.js';
import type { Outgoing, Stamp } from '../../messages.js';
import { Type } from '../../topics.js';
import { isLatched, isStaticTf } from '../link.js';
import type { Link, LiveTopic, SubscribeOptions, TriggerResponse, Unread } from '../link.js';
import { loadRclnodejs, Policy } from './rclnodejs.js';
import type { Context, Publisher, Qos, RclNode, Rclnodejs } from './rclnodejs.js';

export interface NodeOptions {
  /** The node's name, unless `rosArgs` give another: `scenewise` by default. */
  name?: string;
  /** What follows `--ros-args` on a command line, such as `['-r', '__ns:=/robot1']`. */
  rosArgs?: readonly string[];
}

interface Subscription extends SubscribeOptions {
  type: string;
  receive: (read: Unread) => void;
  current?: { handle: object; qos: Qos };
}

/** The depth of ROS 2's profile for sensor data, and that for topics on which each message counts. */
const sensorDepth = 5;
const fullDepth = 100;
/** All in milliseconds. The time that discovery gets before topics are chosen. */
const discovery = 500;
/** The time that subscribers get to acknowledge the last messages. */
const parting = 2000;
/** How often the thread that waits for messages wakes when none comes. */
const spinPeriod = 100;

/** Starts a ROS 2 node. It needs a sourced ROS 2, and rclnodejs. */
export async function openNode({ name = 'scenewise', rosArgs = [] }: NodeOptions): Promise<Link> {
  const rcl = loadRclnodejs();
  const context = new rcl.Context();
  try {
    await rcl.init(context, ['--ros-args', ...rosArgs]);
    return new NodeLink(rcl, context, new rcl.Node(name, '', context, { enableRosout: false }));
  } catch (error) {
    context.shutdown();
    throw refusal('The ROS 2 node cannot start', error);
  }
}

/** rcl ends each of its messages with the place in its own source. */
function refusal(what: string, error: unknown, advice = ''): ScenewiseError {
  const cause = messageOf(error).split(/, at \S+:\d+|\n/)[0];
  return new ScenewiseError('invalid-option', `${what}: ${cause}.${advice}`);
}

/** Messages cross as bytes. rclnodejs would copy an image, and each marker, field by field. */
class NodeLink implements Link {
  readonly name: string;
  readonly prefix = '~/';
  /** A node has no connection to lose. */
  readonly closed = new Promise<string>(() => undefined);
  readonly #rcl: Rclnodejs;
  readonly #context: Context;
  readonly #node: RclNode;
  readonly #publishers = new Map<string, Publisher>();
  readonly #subscriptions = new Map<string, Subscription>();
  readonly #discovered = sleep(discovery);
  /** Undefined on the wall's clock. */
  #simulatedTime?: number;
  #isClosed = false;

  constructor(rcl: Rclnodejs, context: Context, node: RclNode) {
    this.#rcl = rcl;
    this.#context = context;
    this.#node = node;
    this.name = node.getFullyQualifiedName();
    node.spin(spinPeriod);
    if (node.getParameter('use_sim_time').value !== true) return;
    // The clock of rclnodejs asks for reliable messages, which neither Gazebo nor a bag's player sends.
    this.#simulatedTime = 0;
    this.subscribe('/clock', { type: 'rosgraph_msgs/Clock', isNewestOnly: true }, (read) => {
      const { sec, nanosec } = (read() as { clock: Stamp }).clock;
      this.#simulatedTime = sec + nanosec / 1e9;
    });
  }

  now(): number {
    return this.#simulatedTime ?? Date.now() / 1000;
  }

  resolve(name: string): string {
    try {
      return this.#node.resolveTopicName(name);
    } catch (error) {
      throw refusal(`${name} is no ROS name`, error);
    }
  }

  async topics(): Promise<LiveTopic[] | undefined> {
    await this.#discovered;
    if (this.#isClosed) return undefined;
    for (const topic of this.#subscriptions.keys()) this.renew(topic);
    const own = [...this.#publishers.keys()].map((topic) => this.resolve(topic));
    return this.#node.getTopicNamesAndTypes().map(({ name, types }) => ({
      name,
      type: shortType(types[0]),
      hasNoPublisher: this.#node.countPublishers(name) <= Number(own.includes(name)),
    }));
  }

  subscribe(topic: string, options: SubscribeOptions, receive: (read: Unread) => void): void {
    this.#subscriptions.set(topic, { ...options, type: options.type ?? '', receive });
    this.renew(topic);
  }

  /** Discovery finds new publishers by itself, so this matters only if they need another quality of service. */
  renew(topic: string): void {
    const subscription = this.#subscriptions.get(topic);
    if (!subscription) return;
    const { type, receive, current } = subscription;
    const offers = this.#node.getPublishersInfoByTopic(topic).map(({ qos_profile: qos }) => qos);
    const qos = this.#qosFor(topic, subscription, offers);
    if (current && (offers.length === 0 || isSame(current.qos, qos))) return;
    if (current) this.#node.destroySubscription(current.handle);
    const channel = { name: topic, type, encoding: 'cdr', definition: '' };
    const take = (data: Buffer): void =>
      receive(() => decodeMessage({ channel, time: this.now(), data }));
    const handle = withType(type, topic, (name) =>
      this.#node.createSubscription(name, topic, { qos, isRaw: true }, take),
    );
    subscription.current = { handle, qos };
  }

  /** Sensor data is taken at best effort. Anything else is asked for as surely as its publishers allow. */
  #qosFor(topic: string, { type, isBulky, isNewestOnly }: Subscription, offers: Qos[]): Qos {
    // rclnodejs hands a queue over one message at a time, so a longer one would have old frames answered.
    if (isNewestOnly) return this.#qos(1, false, false);
    if (isBulky) return this.#qos(sensorDepth, false, false);
    const isReliable = offers.every(({ reliability }) => reliability === Policy.reliable);
    const latched = offers.filter(({ durability }) => durability === Policy.transientLocal).length;
    const lasts = isStaticTf(topic)
      ? latched > 0 || offers.length === 0
      : type === Type.info && latched > 0 && latched === offers.length;
    return this.#qos(fullDepth, isReliable, lasts);
  }

  #qos(depth: number, isReliable: boolean, lasts: boolean): Qos {
    const reliability = isReliable ? Policy.reliable : Policy.bestEffort;
    const durability = lasts ? Policy.transientLocal : Policy.volatile;
    return new this.#rcl.QoS(Policy.keepLast, depth, reliability, durability);
  }

  /** A reliable publisher serves subscribers of either kind. */
  advertise(topic: string, type: string): Publisher {
    const known = this.#publishers.get(topic);
    if (known) return known;
    const lasts = isLatched({ topic, type });
    const depth = lasts || type === Type.cloud ? 1 : fullDepth;
    const options = { qos: this.#qos(depth, true, lasts) };
    const publisher = withType(type, topic, (name) =>
      this.#node.createPublisher(name, topic, options),
    );
    this.#publishers.set(topic, publisher);
    return publisher;
  }

  isHeard(topic: string): boolean {
    return this.#publishers.get(topic)?.subscriptionCount !== 0;
  }

  publish(outgoing: Outgoing): void {
    if (this.#isClosed) return;
    const publisher = this.advertise(outgoing.topic, outgoing.type);
    if (!isLatched(outgoing) && publisher.subscriptionCount === 0) return;
    const { buffer, byteOffset, length } = encodeCdr(outgoing);
    publisher.publish(Buffer.from(buffer, byteOffset, length));
  }

  endBatch(): void {
    // DDS keeps only the newest messages for each slow subscriber, so none can hold the others up.
  }

  isBehind(): boolean {
    return false;
  }

  offer(service: string, call: () => TriggerResponse): void {
    this.#node.createService('std_srvs/srv/Trigger', service, call);
  }

  close(): Promise<void> {
    if (this.#isClosed) return Promise.resolve();
    this.#isClosed = true;
    const deadline = performance.now() + parting;
    for (const publisher of this.#publishers.values())
      publisher.waitForAllAcked(BigInt(Math.ceil(Math.max(deadline - performance.now(), 1) * 1e6)));
    this.#context.shutdown();
    return Promise.resolve();
  }
}

const isSame = (a: Qos, b: Qos): boolean =>
  a.reliability === b.reliability && a.durability === b.durability;

/** Calls `create` with the type's name in ROS 2. */
function withType<Made>(type: string, topic: string, create: (name: string) => Made): Made {
  try {
    return create(type.replace('/', '/msg/'));
  } catch (error) {
    const advice = ` Is the ROS package ${type.split('/')[0]} installed and sourced?`;
    throw refusal(`${topic} cannot be opened as a ${type}`, error, advice);
  }
}
