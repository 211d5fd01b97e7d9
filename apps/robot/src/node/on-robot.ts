import { printable } from '@scenewise/errors';
import { openSceneModel } from '@scenewise/sdk/node';
import type { SceneReport } from '../reporting.js';
import { Robot } from '../robot.js';
import type { RobotState } from '../robot.js';
import { interruption } from './interruption.js';
import { RosPlatform } from './ros-platform.js';
import type { RosOptions } from './ros-platform.js';

export interface RobotFlags extends Omit<RosOptions, 'url' | 'ros2'> {
  predict: boolean;
  sightRange: number;
  nonAmbiguityRange?: number;
}

const states: Record<RobotState, string> = {
  searching: 'Searching.',
  stale: 'Stopped: depth, detections or tf are missing, or not stamped with the current time.',
  blind: 'Stopped: the depth camera shows too little.',
  done: 'Found everything.',
  exhausted: 'Nothing is left to look at.',
};

/** Searches with a real robot until it is finished or interrupted. */
export async function runOnRobot(
  link: Pick<RosOptions, 'url' | 'ros2'>,
  modelPath: string,
  flags: RobotFlags,
): Promise<{ state: RobotState; scenes: SceneReport[] }> {
  const model = await openSceneModel(modelPath);
  const tell = (message: string): void => console.error(printable(message));
  const platform = new RosPlatform({
    ...flags,
    ...link,
    signal: interruption(),
    onNotice: tell,
    onWarning: (message) => tell(`warning: ${message}`),
  });
  const { predict, nonAmbiguityRange } = flags;
  const robot = new Robot(platform, {
    model,
    predict,
    nonAmbiguityRange,
    sightRange: () => flags.sightRange,
  });
  if (!flags.drive) tell('No motion is sent without --drive.');
  let told: RobotState | undefined;
  await platform.run(robot, () => {
    if (robot.state !== told) tell(states[(told = robot.state)]);
  });
  return { state: robot.state, scenes: robot.scenes };
}
