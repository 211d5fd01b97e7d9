import { measureDrives } from './mapping-drives.js';
import { measureFlicker } from './mapping-flicker.js';
import { measureMemory, measureSpeed } from './mapping-speed.js';

export async function run(): Promise<void> {
  measureDrives();
  await measureFlicker();
  await measureSpeed();
  measureMemory();
}
