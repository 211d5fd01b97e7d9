// Compares what each package exports with its report in api/. With --update, it rewrites the reports.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { entries, root } from './entries.js';
import { changedBetween, reportsIn, reportsOf } from './surface.js';

const committed = join(root, 'api');
const now = reportsOf(entries());

if (process.argv.includes('--update')) {
  rmSync(committed, { recursive: true, force: true });
  mkdirSync(committed);
  for (const [file, report] of now) writeFileSync(join(committed, file), report);
}
const changed = changedBetween(reportsIn(committed), now);
if (changed.length > 0) {
  console.error(
    `The public surface differs from api/${changed.join(', api/')}.\nIf that is meant, run "npm run api -- --update", read the diff, and add a changeset.`,
  );
  process.exitCode = 1;
} else console.log(`${now.size} entry points match their reports.`);
