import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { defineConfig } from 'vite';
import type { Plugin } from 'vite';

const locate = (name: string): string => createRequire(import.meta.url).resolve(name);

/** sql.js fetches its WebAssembly by this name from beside the worker. */
const sqlite: Plugin = {
  name: 'sqlite-wasm',
  generateBundle() {
    const name = 'sql-wasm-browser.wasm';
    const source = readFileSync(locate(`sql.js/dist/${name}`));
    this.emitFile({ type: 'asset', fileName: `assets/${name}`, source });
  },
};

export default defineConfig({
  plugins: [sqlite],
  worker: {
    format: 'es',
    rolldownOptions: {
      // seek-bzip, which reads bz2 bags, takes Node's Buffer for granted.
      transform: { inject: { Buffer: [locate('buffer/'), 'Buffer'] } },
      // The ROS message library compiles with eval, and the frame readers load at once for labels.
      checks: { eval: false, ineffectiveDynamicImport: false },
    },
  },
  build: {
    outDir: 'dist/site',
    target: 'es2023',
    license: { fileName: 'licenses.md' },
    chunkSizeWarningLimit: 1500,
  },
});
