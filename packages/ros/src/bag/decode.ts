import { parse } from '@foxglove/rosmsg';
import { MessageReader as Ros1Reader } from '@foxglove/rosmsg-serialization';
import { MessageReader as Ros2Reader } from '@foxglove/rosmsg2-serialization';
import { messageOf, quote } from '@scenewise/errors';
import { refuse } from '@scenewise/formats/frames';
import { definitionsOf } from '../definitions.js';
import type { Channel, RawMessage } from './bag.js';

type Decoder = (data: Uint8Array) => unknown;

/** Writers pad a message to a multiple of this many bytes. */
const alignment = 4;

const decoders = new WeakMap<Channel, Decoder>();

/** A message's fields, by the definition in its bag, or else by that of the ROS 2 release which fits. */
export function decodeMessage({ channel, time, data }: RawMessage): unknown {
  try {
    const decode = decoders.get(channel) ?? createDecoder(channel);
    decoders.set(channel, decode);
    return decode(data);
  } catch (error) {
    refuse(
      `${channel.name} at ${time} s cannot be read as a ${channel.type} (${messageOf(error)}).`,
      error,
    );
  }
}

function createDecoder({ type, encoding, definition }: Channel): Decoder {
  if (encoding === 'ros1') {
    const reader = new Ros1Reader(parse(definition));
    return (data) => reader.readMessage(data);
  }
  if (encoding !== 'cdr') refuse(`its encoding is ${quote(encoding)}, not ros1 or cdr`);
  const texts = definition.trim() ? [definition] : definitionsOf(type);
  const readers = texts.map((text) => new Ros2Reader(parse(text, { ros2: true })));
  return (data) => readWithBest(readers, data);
}

/** The right definition uses up the message. It moves to the front, to be tried first next time. */
function readWithBest(readers: Ros2Reader[], data: Uint8Array): unknown {
  const [loose, faults]: unknown[][] = [[], []];
  for (const [at, reader] of readers.entries()) {
    try {
      const message = reader.readMessage(data);
      if (data.length - reader.lastReadByteLength() < alignment) {
        readers.unshift(...readers.splice(at, 1));
        return message;
      }
      loose.push(message);
    } catch (error) {
      faults.push(error);
    }
  }
  if (loose.length === 0) throw faults[0];
  return loose[0];
}
