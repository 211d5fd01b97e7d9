import type { Recording, Vec3 } from '@scenewise/sdk';
import {
  breakfastScript,
  demonstrate,
  door,
  householdScripts,
  Random,
  workplaceScript,
} from '@scenewise/simulator';
import type { Script } from '@scenewise/simulator';

const STEPS = 120;

/** With a third object, a hidden door can be predicted: a scene needs two in view. */
const LIGHT_SWITCH = { ...door(0)[0], type: 'Switch', position: [-0.5, 0, 1.1] as Vec3 };

const SCRIPTS: Record<string, Record<string, Script>> = {
  Breakfast: { breakfast: breakfastScript },
  Workplace: { workplace: workplaceScript },
  Household: householdScripts,
  Door: { door: (progress) => [...door(70 * progress), LIGHT_SWITCH] },
};

export const exampleNames = Object.keys(SCRIPTS);

export function exampleRecording(name: string): Recording {
  const random = new Random(1);
  return Object.entries(SCRIPTS[name]).flatMap(([scene, script]) =>
    demonstrate(scene, script, STEPS, random),
  );
}
