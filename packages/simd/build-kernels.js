// Compiles assembly/index.ts of the package in the working directory into dist/wasm.js. The bytes
// are inlined, so that they load the same way in Node, in browsers and through any bundler.
import { Buffer } from 'node:buffer';
import { mkdir, writeFile } from 'node:fs/promises';
import asc from 'assemblyscript/asc';

// Warning 112 is about vectors in exported functions, which only other kernels call.
const flags =
  '--outFile wasm -O3 --enable simd --runtime stub --noAssert --use abort= --disableWarning 112';
let wasm;
const { error } = await asc.main(['assembly/index.ts', ...flags.split(' ')], {
  stderr: process.stderr,
  writeFile: (_, bytes) => (wasm = Buffer.from(bytes).toString('base64')),
});
if (error) throw error;

await mkdir('dist', { recursive: true });
await writeFile('dist/wasm.js', `export const wasm = '${wasm}';\n`);
await writeFile('dist/wasm.d.ts', 'export declare const wasm: string;\n');
