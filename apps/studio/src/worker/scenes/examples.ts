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

const steps = 120;

function at(type: string, position: Vec3, size?: Vec3): ReturnType<Script>[number] {
  return { type, id: '', position, orientation: [0, 0, 0, 1], size };
}

/** A cup and a pot that are put here and there on a tray. They have sizes, so regions can be learnt. */
const tray: Script = (progress) => {
  const [across, along] = [Math.sin(7 * progress), Math.cos(4 * progress)];
  return [
    at('Tray', [0, 0, 0.01], [0.6, 0.4, 0.02]),
    at('Cup', [0.13 + 0.1 * across, 0.12 * along, 0.06], [0.07, 0.07, 0.08]),
    at('Pot', [-0.15 + 0.05 * along, 0.08 * across, 0.09], [0.13, 0.13, 0.14]),
  ];
};

const scripts: Record<string, Record<string, Script>> = {
  Breakfast: { breakfast: breakfastScript },
  Workplace: { workplace: workplaceScript },
  Household: householdScripts,
  Tray: { tray },
  // With a third object, a hidden door can be predicted: a scene needs two in view.
  Door: { door: (progress) => [...door(70 * progress), at('Switch', [-0.5, 0, 1.1])] },
};

export const exampleNames = Object.keys(scripts);

export function exampleRecording(name: string): Recording {
  const random = new Random(1);
  return Object.entries(scripts[name]).flatMap(([scene, script]) =>
    demonstrate(scene, script, steps, random),
  );
}
