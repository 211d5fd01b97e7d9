// Each tab keeps its documents in a database of its own in the browser, so that a reload finds them.
import { createStore, delMany, entries, get, keys, setMany } from 'idb-keyval';
import type { UseStore } from 'idb-keyval';

/** The format of what is stored. What another release has stored is not read. */
const prefix = 'scenewise-studio-1';
const day = 24 * 3600e3;
/** A closed tab can be opened again from the browser's history, so its database stays this long. */
const keptFor = 7 * day;
/** Milliseconds to wait for a database: long if its page is known to have left, as on a reload. */
const handover = { usual: 1000, afterLeaving: 30_000 };
const leftKey = `${prefix} was left`;

type Part = Blob | Uint8Array;

/** Files and labels are large and never change, so each is stored once, apart from its document. */
const partNames = new WeakMap<Part, string>();

/** Files that the page has no copy of. They may have moved since they were stored, so they stay for Undo. */
const uncopied = new Set<string>();

let opening: Promise<UseStore> | undefined;
const store = (): Promise<UseStore> => (opening ??= openStore());

async function openStore(): Promise<UseStore> {
  let name = sessionStorage.getItem(prefix);
  const wait = sessionStorage.getItem(leftKey) ? handover.afterLeaving : handover.usual;
  sessionStorage.removeItem(leftKey);
  addEventListener('pagehide', () => sessionStorage.setItem(leftKey, 'yes'));
  // A duplicated tab inherits the name, and must not write over the work of the first.
  while (name === null || !(await hold(name, wait))) name = `${prefix} ${crypto.randomUUID()}`;
  sessionStorage.setItem(prefix, name);
  localStorage.setItem(name, String(Date.now()));
  await removeOldStores();
  return createStore(name, 'work');
}

/** Takes a lock for as long as the page lives, unless another page has it. */
function hold(name: string, milliseconds: number): Promise<boolean> {
  return new Promise((resolve) => {
    navigator.locks
      .request(name, { signal: AbortSignal.timeout(milliseconds) }, () => {
        resolve(true);
        return new Promise(() => undefined);
      })
      .catch(() => resolve(false));
  });
}

async function removeOldStores(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  for (const name of Object.keys(localStorage).filter((key) => key.startsWith(prefix))) {
    const isOld = Date.now() - Number(localStorage.getItem(name)) > keptFor;
    if (!isOld || held.some((lock) => lock.name === name)) continue;
    indexedDB.deleteDatabase(name);
    localStorage.removeItem(name);
  }
}

/** Stores a view's document. If that fails, no older one is left to come back in its place. */
export async function shelve(view: string, document: unknown): Promise<void> {
  const parts = new Map<string, Part>();
  const text = JSON.stringify(document, (_, value: unknown) => {
    if (!(value instanceof Blob || value instanceof Uint8Array)) return value;
    const name = partNames.get(value) ?? `${view}/${crypto.randomUUID()}`;
    partNames.set(value, name);
    parts.set(name, value);
    if (value instanceof File) uncopied.add(name);
    return { $part: name };
  });
  const shelf = await store();
  const stored = new Set((await keys<string>(shelf)).filter((key) => key.startsWith(`${view}/`)));
  try {
    await setMany([[view, text], ...[...parts].filter(([name]) => !stored.has(name))], shelf);
  } catch (error) {
    await delMany([view, ...stored], shelf);
    throw error;
  }
  await delMany(
    [...stored].filter((name) => !parts.has(name) && !uncopied.has(name)),
    shelf,
  );
}

/** The document that this tab last stored for a view. */
export async function unshelve(view: string): Promise<unknown> {
  const text = await get<string>(view, await store());
  if (text === undefined) return undefined;
  const parts = new Map(await entries<string, Part>(await store()));
  return JSON.parse(text, (_, value: { $part?: string } | null) => {
    const part = value?.$part === undefined ? undefined : parts.get(value.$part);
    if (part && value?.$part) partNames.set(part, value.$part);
    return part ?? value;
  });
}
