import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import validateName from 'validate-npm-package-name';

const templates = ['README.md', 'src/index.ts', 'src/index.test.ts'];

const read = (path: string): string => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** All Scenewise packages share one version, so this tool's is the host's. */
export const { version } = JSON.parse(read('package.json')) as { version: string };

function manifestOf(name: string): object {
  return {
    name,
    version: '0.1.0',
    description: 'A Scenewise plugin.',
    keywords: ['scenewise-plugin'],
    license: 'MIT',
    type: 'module',
    exports: './dist/index.js',
    files: ['dist'],
    scripts: { build: 'tsc', test: 'vitest run', prepack: 'npm run build' },
    dependencies: { zod: '^4.6.7' },
    peerDependencies: { '@scenewise/plugin-api': `^${version}` },
    // Only its types are imported, so the plugin also loads under a bundled or global host.
    peerDependenciesMeta: { '@scenewise/plugin-api': { optional: true } },
    devDependencies: {
      '@scenewise/plugin-api': `^${version}`,
      '@scenewise/plugin-kit': `^${version}`,
      typescript: '~6.0.3',
      vitest: '^4.1.12',
    },
  };
}

const tsconfig = {
  compilerOptions: {
    target: 'ES2023',
    module: 'NodeNext',
    strict: true,
    skipLibCheck: true,
    declaration: true,
    rootDir: 'src',
    outDir: 'dist',
  },
  include: ['src'],
  exclude: ['src/**/*.test.ts'],
};

/** The name of the plugin within a package: `@acme/scenewise-plugin-desks` gives `desks`. */
export function pluginNameOf(packageName: string): string {
  return packageName.replace(/^@[^/]*\//, '').replace(/^scenewise-plugin-(?=.)/, '');
}

/** Writes the package into `folder`, which must be absent or empty but for `.git`. */
export function scaffold(folder: string, name: string): void {
  const { validForNewPackages, errors = [], warnings = [] } = validateName(name);
  if (!validForNewPackages) {
    throw new Error(
      `${JSON.stringify(name)} is no npm package name (${[...errors, ...warnings][0]}). Give one with --name.`,
    );
  }
  if (existsSync(folder) && readdirSync(folder).some((entry) => entry !== '.git')) {
    throw new Error(`${folder} is not empty. Choose a new folder.`);
  }
  const fill = (text: string): string =>
    text.replaceAll('PACKAGE_NAME', name).replaceAll('PLUGIN_NAME', pluginNameOf(name));
  const files = [
    ['package.json', json(manifestOf(name))],
    ['tsconfig.json', json(tsconfig)],
    ['.gitignore', 'node_modules\ndist\n*.tgz\n'],
    ...templates.map((path) => [path, fill(read(`template/${path}`))]),
  ];
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
