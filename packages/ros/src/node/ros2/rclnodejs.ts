// rclnodejs can be installed only where ROS 2 is, so it is no dependency. This is the part that is used.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { messageOf, ScenewiseError } from '@scenewise/errors';

/** The numbers that rmw gives its policies. */
export const Policy = { keepLast: 1, reliable: 1, bestEffort: 2, transientLocal: 1, volatile: 2 };

export interface Qos {
  reliability: number;
  durability: number;
}

export interface Publisher {
  readonly subscriptionCount: number;
  /** A Buffer is taken to be serialised already. */
  publish(message: object): void;
  waitForAllAcked(nanoseconds: bigint): boolean;
}

export interface RclNode {
  getFullyQualifiedName(): string;
  getParameter(name: string): { value: unknown };
  resolveTopicName(name: string): string;
  getTopicNamesAndTypes(): { name: string; types: string[] }[];
  getPublishersInfoByTopic(topic: string): { qos_profile: Qos }[];
  countPublishers(topic: string): number;
  createPublisher(type: string, topic: string, options: { qos: Qos }): Publisher;
  createSubscription(
    type: string,
    topic: string,
    options: { qos: Qos; isRaw: true },
    receive: (data: Buffer) => void,
  ): object;
  destroySubscription(subscription: object): void;
  createService(type: string, name: string, answer: () => object): object;
  spin(milliseconds: number): void;
}

export interface Context {
  shutdown(): void;
}

export interface Rclnodejs {
  Context: new () => Context;
  Node: new (
    name: string,
    namespace: string,
    context: Context,
    options: { enableRosout: boolean },
  ) => RclNode;
  QoS: new (history: number, depth: number, reliability: number, durability: number) => Qos;
  init(context: Context, argv: string[]): Promise<void>;
  removeSignalHandlers(): void;
}

const install = 'install rclnodejs beside Scenewise with "npm install rclnodejs"';
const otherWay = 'Without ROS 2, use --rosbridge.';

/** From beside Scenewise, or else from the project in the current folder. */
export function loadRclnodejs(): Rclnodejs {
  if (!process.env.AMENT_PREFIX_PATH) {
    const message = `--ros2 needs ROS 2, but none is sourced. Run "source /opt/ros/DISTRO/setup.bash", and ${install}. ${otherWay}`;
    throw new ScenewiseError('invalid-option', message);
  }
  const require = [import.meta.url, join(process.cwd(), '_')].map(createRequire).find(hasIt);
  if (!require)
    throw new ScenewiseError(
      'invalid-option',
      `--ros2 needs one more package: ${install}. ${otherWay}`,
    );
  try {
    const rclnodejs = require('rclnodejs') as Rclnodejs;
    // Its own handler would end the node before the last messages are out.
    rclnodejs.removeSignalHandlers();
    return rclnodejs;
  } catch (error) {
    const message = `rclnodejs cannot be loaded (${messageOf(error).split('\n')[0]}). Source the ROS 2 that it was installed with, or run "npm rebuild rclnodejs".`;
    throw new ScenewiseError('invalid-option', message);
  }
}

function hasIt(require: NodeJS.Require): boolean {
  try {
    require.resolve('rclnodejs');
    return true;
  } catch {
    return false;
  }
}
