import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps,tools}/*/src/**/*.test.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Built packages run in Node itself, as they do for users, and not through Vite's transform.
    server: { deps: { external: [/\/dist\//] } },
  },
});
