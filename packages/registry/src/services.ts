import type { Services } from '@scenewise/plugin-api';
import { seededRandom } from '@scenewise/plugin-api/host';

/** What the host says about the run that it builds extensions for. */
export interface Surroundings {
  /** Without it, an extension's warnings go to the console. */
  onWarning?: ((message: string) => void) | undefined;
}

/** Each service, as it is made for the extension of a given name. */
export const serviceMakers: {
  [Name in keyof Services]: (extension: string, surroundings: Surroundings) => Services[Name];
} = {
  warn:
    (extension, { onWarning }) =>
    (message) => {
      const warning = `${extension}: ${message}`;
      if (onWarning) onWarning(warning);
      else console.warn(`warning: ${warning}`);
    },
  random:
    () =>
    (seed = 0) =>
      seededRandom(seed),
};
