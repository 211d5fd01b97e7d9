export * from './depth-sensor.js';
export * from './props.js';
export type { Capture, Sensor } from './sensor.js';
export * from './settings.js';
export * from './tof-sensor.js';
export { mountCamera } from './world.js';
export type { Drop, Mount, Shape, World } from './world.js';
