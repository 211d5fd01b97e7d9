import { frameReaders } from '@scenewise/formats';
import heuristicsPlugin from '@scenewise/heuristics';
import kinematicPlugin from '@scenewise/heuristics-kinematic';
import ismPlugin from '@scenewise/ism';
import obstaclesPlugin from '@scenewise/obstacles';
import { testPlugin } from '@scenewise/plugin-kit';

// The built-ins have no privileges: they pass the kit that outside authors run.

testPlugin(ismPlugin);
testPlugin(kinematicPlugin);
testPlugin(obstaclesPlugin);
testPlugin(heuristicsPlugin, {
  options: {
    'declared-clusters': {
      clusters: [
        ['Cup', 'Plate'],
        ['Screen', 'Mouse'],
      ],
    },
    'declared-references': { references: ['Cup', { type: 'Screen', id: 'right' }] },
  },
});
testPlugin(
  { name: 'formats', apiVersion: 1, readers: { pgm: frameReaders.pgm } },
  {
    files: { 'wall.pgm': `P5 2 2 65535\n${'\x07\x10'.repeat(4)}` },
    readOptions: { camera: { width: 2, height: 2, fx: 2, fy: 2, cx: 0.5, cy: 0.5 } },
  },
);
