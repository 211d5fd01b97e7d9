import { locate, messageOf } from '@scenewise/errors';
import type { ObservedObject } from '@scenewise/plugin-api';
import initSqlJs from 'sql.js';
import type { Database, SqlValue } from 'sql.js';
import { refuse } from '../refuse.js';
import { toObject } from './step.js';
import type { PlacedStep } from './step.js';

const pose = 'px, py, pz, qx, qy, qz, qw';
const layouts = {
  newer: {
    table: 'recorded_poses',
    query: `SELECT p.id, p.setId, o.type, o.observedId, ${pose} FROM recorded_poses p
            LEFT JOIN recorded_objects o ON o.id = p.objectId ORDER BY p.id`,
  },
  older: {
    table: 'recorded_objects',
    query: `SELECT id, setId, type, observedId, ${pose} FROM recorded_objects ORDER BY id`,
  },
};

/** The steps of a recording by asr_lib_ism, the paper authors' library, in either of its layouts. */
export async function sqliteSteps(bytes: Uint8Array): Promise<PlacedStep[]> {
  const { Database } = await initSqlJs();
  const database = new Database(bytes);
  try {
    return readSteps(database);
  } finally {
    database.close();
  }
}

function readSteps(database: Database): PlacedStep[] {
  const tables = rows(database, "SELECT name FROM sqlite_master WHERE type = 'table'").map(
    ([name]) => String(name),
  );
  const lacking = ['recorded_patterns', 'recorded_sets', 'recorded_objects'].find(
    (name) => !tables.includes(name),
  );
  if (lacking) {
    refuse(
      `This SQLite database is no scene recording: it has no table ${lacking}. Its tables are: ${tables.join(', ') || 'none'}.`,
    );
  }

  const sets = new Map<SqlValue, { scene?: string; objects: ObservedObject[] }>();
  const setsQuery = `SELECT s.id, p.name FROM recorded_sets s
                     LEFT JOIN recorded_patterns p ON p.id = s.patternId ORDER BY s.id`;
  for (const [id, name] of rows(database, setsQuery)) {
    sets.set(id, { scene: name === null ? undefined : String(name), objects: [] });
  }
  const { table, query } = tables.includes(layouts.newer.table) ? layouts.newer : layouts.older;
  for (const [row, set, type, id, ...numbers] of rows(database, query)) {
    try {
      // A pose whose set was deleted belongs to no scene any more.
      sets
        .get(set)
        ?.objects.push(
          toObject({ type, id, position: numbers.slice(0, 3), orientation: numbers.slice(3) }),
        );
    } catch (error) {
      throw locate(`${table} row ${String(row)}`, error);
    }
  }
  return Array.from(sets, ([id, step]) => ({ step, place: `recorded_sets row ${String(id)}` }));
}

function rows(database: Database, query: string): SqlValue[][] {
  try {
    return database.exec(query).at(0)?.values ?? [];
  } catch (cause) {
    refuse(
      `The database cannot be read (${messageOf(cause)}). It is truncated, damaged or no scene recording.`,
      cause,
    );
  }
}
