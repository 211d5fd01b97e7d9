export { Label, Relief } from '@scenewise/plugin-api';
