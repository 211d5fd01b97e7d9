import { compose } from '@scenewise/geometry';
import { placed, standing } from './staging.js';
import type { Script, StagedObject } from './staging.js';

// The scenes of Meißner et al. 2013, rebuilt from the paper's prose.

function dishes(progress: number): StagedObject[] {
  const plate = standing(-0.4 + 0.8 * progress, -0.4);
  return [placed('Plate', plate), placed('Cup', compose(plate, standing(0.18, 0.1)))];
}

/** Figures 1 and 2: a cup and a plate slide past a cereal box, and keep together. */
export const breakfastScript: Script = (progress) => [
  placed('Smacks', standing(0, 0)),
  ...dishes(progress),
];

/**
 * Figure 4. Two screens rise side by side. The keyboard moves across the desk, and the mouse
 * roams on its right without turning.
 */
export const workplaceScript: Script = (progress) => {
  const screen = standing(-0.25, 0.3, 0.2 + 0.1 * progress);
  const keyboard = standing(-0.35 + 0.6 * progress, -0.15);
  const roaming = standing(
    0.4 + 0.1 * Math.sin(progress * 6 * Math.PI),
    0.08 * Math.sin(progress * 10 * Math.PI),
  );
  return [
    placed('Screen', screen, 'left'),
    placed('Screen', compose(screen, standing(0.45, 0)), 'right'),
    placed('Keyboard', keyboard),
    placed('Mouse', compose(keyboard, roaming)),
  ];
};

function household(first: string, second: string, side: number): Script {
  return (progress) => [
    ...dishes(0.4 + 0.2 * progress),
    placed(first, standing(side * 0.35, 0.1)),
    placed(second, standing(side * 0.55, 0.15, 0, 20)),
  ];
}

/** Figure 5: two scenes of two pairs each, which have the dishes in common. */
export const householdScripts = {
  cereals: household('Smacks', 'Muesli', -1),
  coffee: household('CoffeeBox', 'MeasuringCup', 1),
};
