import type { Recording } from '@scenewise/sdk';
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

const SCRIPTS: Record<string, Record<string, Script>> = {
  Breakfast: { breakfast: breakfastScript },
  Workplace: { workplace: workplaceScript },
  Household: householdScripts,
  Door: { door: (progress) => door(70 * progress) },
};

export const exampleNames = Object.keys(SCRIPTS);

export function exampleRecording(name: string): Recording {
  const random = new Random(1);
  return Object.entries(SCRIPTS[name]).flatMap(([scene, script]) =>
    demonstrate(scene, script, STEPS, random),
  );
}
