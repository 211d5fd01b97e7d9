import { defineConfig } from 'vitest/config';

/** The cores are busy already, so V8's helper threads would only wait for each other. */
const oneHelperThread = '--v8-pool-size=1';

export default defineConfig({
  test: {
    include: ['{packages,apps,tools}/*/src/**/*.test.ts'],
    // Each new worker loads and optimises the same code again, so there are few, and they are
    // reused. turbo fills the other cores with other packages.
    maxWorkers: '50%',
    isolate: false,
    // Simulated frames are short-lived, and a larger young generation is collected less often.
    execArgv: [oneHelperThread, '--min-semi-space-size=32', '--max-semi-space-size=32'],
    // For the hundreds of commands that the tests start.
    env: {
      NODE_OPTIONS: `${oneHelperThread} ${process.env.NODE_OPTIONS ?? ''}`,
      // No test leaves loopback, and reading certificates takes longer than the rest of Node's start.
      NODE_EXTRA_CA_CERTS: '',
    },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Built packages run in Node itself, as they do for users, and not through Vite's transform.
    server: { deps: { external: [/\/dist\//] } },
  },
});
