export { readDefinitions } from './read.js';
export { definitionSchema } from './schema.js';
export { formatDefinitions } from './write.js';
