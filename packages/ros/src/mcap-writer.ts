import { encodeCdr } from './cdr.js';
import { definitionOf } from './definitions.js';
import type { Outgoing, Stamp } from './messages.js';

/** Messages that are logged together. */
export interface Batch {
  stamp: Stamp;
  messages: Outgoing[];
}

/** The bytes of an indexed ROS 2 MCAP file, piece by piece as the batches come. */
export async function* encodeMcap(
  batches: AsyncIterable<Batch> | Iterable<Batch>,
): AsyncGenerator<Uint8Array> {
  const { McapWriter } = await import('@mcap/core');
  const pieces: Uint8Array[] = [];
  let position = 0n;
  const write = (bytes: Uint8Array): Promise<void> => {
    pieces.push(bytes.slice());
    position += BigInt(bytes.length);
    return Promise.resolve();
  };
  const writer = new McapWriter({ writable: { write, position: () => position } });
  await writer.start({ profile: 'ros2', library: 'scenewise' });

  const channels = new Map<string, number>();
  const open = async ({ topic, type }: Outgoing): Promise<number> => {
    const definition = definitionOf(type);
    const schema = {
      name: type.replace('/', '/msg/'),
      encoding: 'ros2msg',
      data: new TextEncoder().encode(definition),
    };
    const schemaId = await writer.registerSchema(schema);
    const metadata = new Map([['offered_qos_profiles', '']]);
    return writer.registerChannel({ topic, schemaId, messageEncoding: 'cdr', metadata });
  };

  for await (const { stamp, messages } of batches) {
    const logTime = BigInt(stamp.sec) * 1_000_000_000n + BigInt(stamp.nanosec);
    for (const outgoing of messages) {
      const channelId = channels.get(outgoing.topic) ?? (await open(outgoing));
      channels.set(outgoing.topic, channelId);
      const data = encodeCdr(outgoing);
      await writer.addMessage({ channelId, sequence: 0, logTime, publishTime: logTime, data });
    }
    yield* pieces.splice(0);
  }
  await writer.end();
  yield* pieces;
}
