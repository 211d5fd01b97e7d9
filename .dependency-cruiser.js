/** A package imports only from the floors before its own. Its tests may use the simulator too. */
const floors = [
  ['errors'],
  ['geometry', 'manifold', 'simd'],
  ['plugin-api'],
  ['registry', 'ism', 'heuristics', 'heuristics-kinematic', 'tof', 'range-clusters', 'ground'],
  ['ism-tree', 'obstacles', 'simulator'],
  ['mapping', 'formats', 'plugin-kit'],
  ['ros'],
  ['serving'],
  ['sdk'],
];
const portable = [...floors.slice(0, 5).flat(), 'mapping'];
const folders = (names) => `^packages/(${names.join('|')})/`;
const tests = '\\.(test|fixture)\\.ts$';

const rules = [
  ...floors.flatMap((names, floor) => {
    const path = [folders(floors.slice(floor).flat()), '^(apps|tools)/'];
    const own = '^packages/$1/';
    return [
      {
        name: `floor-${floor + 1}`,
        from: { path: folders(names), pathNot: tests },
        to: { path, pathNot: own },
      },
      {
        name: `tests-on-floor-${floor + 1}`,
        from: { path: `${folders(names)}.*${tests}` },
        to: { path, pathNot: [own, '^packages/simulator/'] },
      },
    ];
  }),
  {
    name: 'package-without-a-floor',
    from: { path: '^packages/', pathNot: folders(floors.flat()) },
    to: {},
  },
  {
    name: 'portable',
    from: { path: `${folders(portable)}src/`, pathNot: tests },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'node-only-in-node-entry',
    from: {
      path: '^packages/[^/]+/src/',
      pathNot: [tests, '/src/node[/.]', folders(['plugin-kit'])],
    },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'public-api-only',
    from: { path: '^((?:packages|apps|tools)/[^/]+)/' },
    to: { path: '^(packages|apps|tools)/[^/]+/src/', pathNot: ['^$1/', '\\.fixture\\.ts$'] },
  },
  { name: 'apps-without-tools', from: { path: '^apps/' }, to: { path: '^tools/' } },
  { name: 'no-cycle', from: {}, to: { circular: true } },
  // rclnodejs can be installed only where ROS 2 is.
  { name: 'unresolvable', from: {}, to: { couldNotResolve: true, pathNot: '^rclnodejs$' } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: ['node_modules', '/dist/'] },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
