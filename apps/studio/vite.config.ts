import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { defineConfig } from 'vite';
import type { Plugin } from 'vite';

/** sql.js fetches its WebAssembly by this name from beside the worker. */
const sqlite: Plugin = {
  name: 'sqlite-wasm',
  generateBundle() {
    const name = 'sql-wasm-browser.wasm';
    const source = readFileSync(createRequire(import.meta.url).resolve(`sql.js/dist/${name}`));
    this.emitFile({ type: 'asset', fileName: `assets/${name}`, source });
  },
};

export default defineConfig({
  plugins: [sqlite],
  worker: {
    format: 'es',
    // The ROS message library compiles with eval, and the frame readers load at once for labels.
    rolldownOptions: { checks: { eval: false, ineffectiveDynamicImport: false } },
  },
  build: {
    outDir: 'dist/site',
    target: 'es2023',
    license: { fileName: 'licenses.md' },
    chunkSizeWarningLimit: 1500,
  },
});
