import { workOn } from '../pool/worker.js';
import { makeJob } from './jobs.js';

export default workOn(makeJob);
