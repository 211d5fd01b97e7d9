import { cpus } from 'node:os';

/** Each suite is a module with a `run` function. */
const suites: Record<string, () => Promise<{ run: () => Promise<void> }>> = {
  scenes: () => import('./scenes.js'),
  robot: () => import('./robot.js'),
  inputs: () => import('./inputs.js'),
  bags: () => import('./bags.js'),
  live: () => import('./live.js'),
  ros2: () => import('./ros2.js'),
  'scene-sweeps': () => import('./scene-sweeps.js'),
  command: () => import('./command.js'),
  features: () => import('./features.js'),
  'scene-accuracy': () => import('./scene-accuracy.js'),
  'scene-growth': () => import('./scene-growth.js'),
  checks: () => import('./checks.js'),
  verdicts: () => import('./verdicts.js'),
  kits: () => import('./kits.js'),
  'kit-costs': () => import('./kit-costs.js'),
  heuristics: () => import('./heuristics.js'),
  'pose-files': () => import('./pose-files.js'),
  obstacles: () => import('./obstacles.js'),
  'obstacle-accuracy': () => import('./obstacle-accuracy.js'),
  'obstacle-safety': () => import('./obstacle-safety.js'),
  hazards: () => import('./hazards.js'),
  mapping: () => import('./mapping.js'),
  walks: () => import('./walks.js'),
  browser: () => import('./browser.js'),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(suites);
const unknown = names.find((name) => !Object.hasOwn(suites, name));
if (unknown !== undefined) {
  console.error(`There is no suite named ${unknown}. Known: ${Object.keys(suites).join(', ')}.`);
  process.exit(2);
}
console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of names) await (await suites[name]()).run();
