import type { HeuristicExtension, Plugin, Trajectory } from '@scenewise/plugin-api';
import * as z from 'zod';

const options = z.strictObject({
  metres: z.number().positive().default(0.3).describe('Objects within this distance are near.'),
});

/** The distance between two objects at each step that shows both. */
function distances(a: Trajectory, b: Trajectory): number[] {
  return a.poses.flatMap((pose, step) => {
    const other = b.poses[step];
    if (!pose || !other) return [];
    return [Math.hypot(...pose.position.map((part, axis) => part - other.position[axis]))];
  });
}

const nearby: HeuristicExtension<z.infer<typeof options>> = {
  description: 'Links objects that stay near each other.',
  options,
  threshold: 0.9,
  create: ({ metres }) => ({
    rate(a, b) {
      const seen = distances(a, b);
      if (seen.length === 0) return undefined;
      return seen.filter((distance) => distance <= metres).length / seen.length;
    },
  }),
};

export default { name: 'PLUGIN_NAME', apiVersion: 1, heuristics: { nearby } } satisfies Plugin;
