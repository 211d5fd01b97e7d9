import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { openFile } from '@scenewise/formats/node';
import { decodeMessage, openBag } from '@scenewise/ros';
import { onTestFinished, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { command, repository } from './command.fixture.js';

export const rosFixture = (name) => join(repository, 'packages/ros/fixtures', name);

export const until = (holds) => vi.waitUntil(holds, { timeout: 30_000, interval: 10 });

/** A message as rosbridge sends it. */
export const toWire = (topic, msg) =>
  JSON.stringify({ op: 'publish', topic, msg }, function (key, value) {
    const original = this[key];
    if (original instanceof Uint8Array) return Buffer.from(original).toString('base64');
    if (original?.nsec !== undefined) return { secs: original.sec, nsecs: original.nsec };
    return ArrayBuffer.isView(value)
      ? [...value]
      : typeof value === 'bigint'
        ? Number(value)
        : value;
  });

/** The topics and the messages of one of the test bags. */
export async function loadBag(name) {
  const bag = await openBag(await openFile(rosFixture(`bags/${name}`)));
  const types = Object.fromEntries(bag.channels.map(({ name, type }) => [name, type]));
  const messages = [];
  for await (const raw of bag.messages(new Set(Object.keys(types))))
    messages.push([raw.channel.name, decodeMessage(raw)]);
  return { types, messages, first: (topic) => messages.find(([name]) => name === topic)[1] };
}

/** A server of the rosbridge protocol on loopback. With no `types`, it has no rosapi. */
export async function startRosbridge(types?) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const subscriptions = new Map();
  const received = [];
  const texts = [];
  server.on('connection', (socket) => {
    subscriptions.clear();
    const advertised = new Map();
    socket.on('error', () => undefined);
    socket.on('message', (data: Buffer) => {
      texts.push(String(data));
      const { op, id, topic, ...request } = JSON.parse(String(data).replaceAll('NaN', 'null'));
      if (op === 'subscribe') subscriptions.set(topic, { socket, ...request });
      if (op === 'advertise') advertised.set(topic, request.type);
      if (op === 'publish') received.push({ topic, type: advertised.get(topic), msg: request.msg });
      const values = types
        ? { topics: Object.keys(types), types: Object.values(types) }
        : 'no such service';
      if (op === 'call_service')
        socket.send(JSON.stringify({ op: 'service_response', id, result: !!types, values }));
    });
  });
  const drop = () => {
    subscriptions.clear();
    for (const socket of server.clients) socket.terminate();
  };
  onTestFinished(() => {
    drop();
    server.close();
  });
  return {
    url: `ws://127.0.0.1:${server.address().port}`,
    subscriptions,
    texts,
    drop,
    subscribed: (...topics) => until(() => topics.every((topic) => subscriptions.has(topic))),
    send: (topic, msg) =>
      subscriptions.get(topic)?.socket.send(typeof msg === 'string' ? msg : toWire(topic, msg)),
    on: (topic) => received.filter((entry) => entry.topic === topic),
    jsonOn: (topic) =>
      received.filter((entry) => entry.topic === topic).map(({ msg }) => JSON.parse(msg.data)),
  };
}

/** The command, left running until the test stops it. */
export const launch = (folder, ...args) => launchScript(command, folder, ...args);

export function launchScript(script, folder, ...args) {
  const child = spawn(process.execPath, [script, ...args], { cwd: folder });
  const closed = once(child, 'close');
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].on('data', (data) => (output[name] += String(data)));
  return {
    output,
    says: (pattern) => until(() => pattern.test(output.stderr)),
    status: async () => (await closed)[0],
    async stop(signal = 'SIGINT') {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
