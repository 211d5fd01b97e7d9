import { join } from 'node:path';

const root = process.env.SCENEWISE_DATA;

/** For `describe.skipIf`: real-data tests are reported as skipped without the data. */
export const noRealData = !root;

export const realData = (...parts) => join(root ?? '', ...parts);
