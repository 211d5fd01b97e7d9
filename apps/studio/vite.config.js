import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { defineConfig } from 'vite';
import { noticesOf } from '../licenses.js';

const locate = (name) => createRequire(import.meta.url).resolve(name);

/** sql.js fetches its WebAssembly by this name from beside the worker. */
const sqlite = {
  name: 'sqlite-wasm',
  generateBundle() {
    const name = 'sql-wasm-browser.wasm';
    const source = readFileSync(locate(`sql.js/dist/${name}`));
    this.emitFile({ type: 'asset', fileName: `assets/${name}`, source });
  },
};

const notices = (part) => ({
  name: 'notices',
  generateBundle(_, bundle) {
    const source = noticesOf(Object.values(bundle));
    this.emitFile({ type: 'asset', fileName: `THIRD-PARTY-NOTICES-${part}.txt`, source });
  },
});

export default defineConfig({
  plugins: [sqlite, notices('page')],
  worker: {
    format: 'es',
    plugins: () => [notices('worker')],
    rolldownOptions: {
      // The ROS message library compiles with eval, and the frame readers load at once for labels.
      checks: { eval: false, ineffectiveDynamicImport: false },
    },
  },
  build: {
    outDir: 'dist/site',
    target: 'es2023',
    chunkSizeWarningLimit: 1500,
  },
});
