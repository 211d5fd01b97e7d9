import { messageOf, ScenewiseError } from '@scenewise/errors';
import { readSqliteFile } from '@scenewise/formats';
import { refuse, viewOf } from '@scenewise/formats/frames';
import type { InputFile } from '@scenewise/plugin-api';
import initSqlJs from 'sql.js';
import type { SqlValue, Statement } from 'sql.js';
import { maxWholeBytes, shortType } from './bag.js';
import type { Bag, Channel } from './bag.js';

/** A ROS 2 SQLite bag. SQLite needs the whole file in memory. */
export async function openSqliteBag(file: InputFile): Promise<Bag> {
  if (file.size > maxWholeBytes) {
    refuse(
      `A SQLite bag is read whole, up to ${maxWholeBytes} bytes, but this has ${file.size}. \`ros2 bag convert\` turns it into MCAP, which has no limit.`,
    );
  }
  const bytes = await readSqliteFile(file);
  const left = pagesLeft(bytes);
  const isCut = left !== undefined;
  const cutShort = new ScenewiseError(
    'invalid-input',
    `The bag is cut short after ${file.size} bytes. Everything before that was read.`,
  );
  const { Database } = await initSqlJs();
  const database = new Database(left ?? bytes);

  function* query(sql: string): Generator<SqlValue[]> {
    let statement: Statement | undefined;
    try {
      for (statement = database.prepare(sql); statement.step();) yield statement.get();
    } catch (error) {
      if (isCut) throw cutShort;
      refuse(`The bag is damaged, or is not a ROS 2 bag: ${messageOf(error)}.`, error);
    } finally {
      statement?.free();
    }
  }

  let channels: Map<number, Channel>;
  try {
    // This makes SQLite read on until it needs a lost page, where it would refuse the whole file.
    if (isCut) Array.from(query('PRAGMA writable_schema = ON'));
    channels = readChannels(query);
  } catch (error) {
    database.close();
    throw error;
  }
  return {
    channels: [...channels.values()],
    close: () => database.close(),
    damage: isCut ? cutShort : undefined,
    // eslint-disable-next-line @typescript-eslint/require-await -- Other bags wait for their file.
    async *messages(topics) {
      const ids = [...channels].filter(([, { name }]) => topics.has(name)).map(([id]) => id);
      // Sorting needs the index, or every row, and a cut file has lost some of both.
      const rows = query(
        `SELECT topic_id, timestamp, data FROM messages WHERE topic_id IN (${ids.join()}) ORDER BY ${isCut ? 'id' : 'timestamp, id'}`,
      );
      for (const [id, nanoseconds, data] of rows) {
        const channel = channels.get(Number(id));
        if (channel && data instanceof Uint8Array)
          yield { channel, time: Number(nanoseconds) / 1e9, data };
      }
      if (isCut) throw cutShort;
    },
  };
}

function readChannels(query: (sql: string) => Iterable<SqlValue[]>): Map<number, Channel> {
  // Bags from before ROS 2 Iron hold no definitions.
  const hasDefinitions =
    [...query("SELECT 1 FROM sqlite_master WHERE name = 'message_definitions'")].length > 0;
  const definition = hasDefinitions
    ? "(SELECT encoded_message_definition FROM message_definitions WHERE topic_type = type AND encoding = 'ros2msg')"
    : 'NULL';
  const rows = [...query(`SELECT id, name, type, serialization_format, ${definition} FROM topics`)];
  return new Map(
    rows.map(([id, ...texts]) => {
      const [name, type, encoding, definition] = texts.map((text) => String(text ?? ''));
      return [Number(id), { name, type: shortType(type), encoding, definition }];
    }),
  );
}

/** The whole pages of a file that is shorter than its header says; otherwise undefined. */
function pagesLeft(bytes: Uint8Array): Uint8Array | undefined {
  if (bytes.length < 100) refuse('The bag is cut short within its header.');
  const view = viewOf(bytes);
  const pageSize = view.getUint16(16) === 1 ? 65536 : view.getUint16(16);
  if (pageSize * view.getUint32(28) <= bytes.length) return undefined;
  return bytes.subarray(0, bytes.length - (bytes.length % pageSize));
}
