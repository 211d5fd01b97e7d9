import { workOn } from '@scenewise/pool/worker';
import { makeJob } from './jobs.js';

export default workOn(makeJob);
