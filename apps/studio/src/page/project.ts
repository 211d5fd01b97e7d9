import { signal } from '@preact/signals';
import type { Catalogue } from '../worker/project.js';

const pollMilliseconds = 500;

/** What the user's project offers, as the last worker that loaded it found. */
export const catalogue = signal<Catalogue>({ plugins: [], extensions: [], config: {} });

/** Undefined while the server does not answer. */
function revision(): Promise<string | undefined> {
  return fetch('/project-revision')
    .then((response) => response.text())
    .catch(() => undefined);
}

/** Once this has resolved, `onChange` is called after each save of a plugin or the configuration. */
export async function followProject(onChange: () => void): Promise<void> {
  let known = await revision();
  const poll = async (): Promise<void> => {
    const latest = (await revision()) ?? known;
    if (latest !== known) onChange();
    known = latest;
    setTimeout(() => void poll(), pollMilliseconds);
  };
  void poll();
}
