export * from './flat.js';
export * from './footing.js';
export * from './localiser.js';
export * from './table-scenes.js';
