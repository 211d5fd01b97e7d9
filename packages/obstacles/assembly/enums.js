export { Label, Relief } from '@scenewise/plugin-api';
export { Absence } from '@scenewise/tof';
