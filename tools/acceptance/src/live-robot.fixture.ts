// A robot that stands in the hall and goes on publishing, until a test breaks a part of it.
import { toStamp } from '@scenewise/ros';
import { project } from './command.fixture.js';
import { depthOf, moment } from './drive.fixture.js';
import { keepPublishing, typesOf } from './links.fixture.js';
import { launch } from './rosbridge.fixture.js';

function restamped({ message, ...rest }, time) {
  const stamp = (one) => ({ ...one, header: { ...one.header, stamp: toStamp(time) } });
  const { transforms } = message;
  return { ...rest, message: transforms ? { transforms: transforms.map(stamp) } : stamp(message) };
}

/** What can go wrong. Each gives a message as it then comes, if at all. */
export const faults = {
  none: (message) => message,
  silent: (topic) => (message) => (message.topic === topic ? [] : message),
  covered: (topic) => (one) =>
    one.topic === topic
      ? { ...one, message: { ...one.message, data: new Uint8Array(one.message.data.length) } }
      : one,
  stamped: (topic, timeAt) => (message, now) =>
    message.topic === topic ? restamped(message, timeAt(now)) : message,
};

/**
 * `late` topics are not offered until `offerLate`. `edit` changes the messages once, and
 * the fault given to `break` does so each time that they are sent.
 */
export async function startLiveRobot(link, options = {}) {
  const {
    cameras = ['front'],
    world,
    late = [],
    edit = (messages) => messages,
    args = [],
  } = options;
  const messages = edit(moment(1, 0, { cameras, world }));
  const types = typesOf(messages);
  const early = Object.entries(types).filter(([topic]) => !late.includes(topic));
  const robot = await link.start(Object.fromEntries(early));
  const state = { fault: faults.none, withheld: late };
  keepPublishing(robot, (now) =>
    messages
      .filter(({ topic }) => !state.withheld.includes(topic))
      .flatMap((message) => state.fault(restamped(message, now), now)),
  );
  const topics = options.topics ?? cameras.map(depthOf);
  const named = topics.flatMap((topic) => ['--topic', topic]);
  const server = launch(project().folder, 'serve', ...robot.args, ...named, ...args);
  return {
    robot,
    server,
    on: (name) => robot.on(`/scenewise/${name}`).map(({ msg }) => msg),
    break: (fault) => (state.fault = fault),
    offerLate(topic) {
      robot.offer(topic, types[topic]);
      state.withheld = state.withheld.filter((other) => other !== topic);
    },
  };
}
