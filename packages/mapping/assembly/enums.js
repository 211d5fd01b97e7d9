export { Cover } from '@scenewise/obstacles';
export { Label } from '@scenewise/plugin-api';
