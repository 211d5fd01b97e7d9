// Compiles assembly/index.ts of the package in the working directory into dist/wasm.js. The bytes
// are inlined, so that they load the same way in Node, in browsers and through any bundler. The
// kernels' signatures go into dist/wasm.d.ts, and their enums into both, so that neither is written twice.
import { Buffer } from 'node:buffer';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ElementKind } from 'assemblyscript';
import asc from 'assemblyscript/asc';

const hostTypes = {
  Floats: 'Float32Array',
  Ints: 'Int32Array',
  Counts: 'Uint16Array',
  Bytes: 'Uint8Array',
  null: 'undefined',
  Output: 'Output',
  Lasting: 'Lasting',
};

/** A kernel's parameters as its caller sees them. */
function signatureOf({ declaration }) {
  const parameters = declaration.signature.parameters.map(({ name, type }) => {
    const written = type.range.toString();
    const seen = written.replace(/\w+/g, (word) => hostTypes[word] ?? 'number');
    return `${name.text}: ${seen}${type.isNullable && !seen.includes('undefined') ? ' | undefined' : ''}`;
  });
  return `[${parameters.join(', ')}]`;
}

/** The objects of whole numbers that assembly/enums.js exports, as assembly/enums.ts would declare them. */
async function enumsSource() {
  const enums = await import(pathToFileURL('assembly/enums.js').href);
  const membersOf = (values) => Object.entries(values).map(([key, value]) => `${key} = ${value}`);
  return Object.entries(enums)
    .map(([name, values]) => `export enum ${name} { ${membersOf(values).join(', ')} }\n`)
    .join('');
}

/** What assembly/index.ts exports. */
let exported;
const reader = {
  afterInitialize: ({ filesByName }) =>
    void (exported = [...filesByName.get('assembly/index').exports]),
};
const enums = existsSync('assembly/enums.js') ? await enumsSource() : undefined;

// Warning 112 is about vectors in exported functions, which only other kernels call.
const flags =
  '--outFile wasm -O3 --enable simd --runtime stub --noAssert --use abort= --disableWarning 112';
let wasm;
const { error } = await asc.main(['assembly/index.ts', ...flags.split(' ')], {
  stderr: process.stderr,
  transforms: [reader],
  readFile: (name, folder) =>
    name === 'assembly/enums.ts' && enums
      ? enums
      : readFile(resolve(folder, name), 'utf8').catch(() => null),
  writeFile: (_, bytes) => (wasm = Buffer.from(bytes).toString('base64')),
});
if (error) throw error;

const ofKind = (wanted) =>
  exported.filter(
    ([name, { kind }]) => kind === wanted && !['allocate', 'releaseAll'].includes(name),
  );
const signatures = ofKind(ElementKind.FunctionPrototype).map(
  ([name, kernel]) => `  ${name}: ${signatureOf(kernel)};\n`,
);
const globals = new globalThis.WebAssembly.Instance(
  new globalThis.WebAssembly.Module(Buffer.from(wasm, 'base64')),
).exports;
const constants = ofKind(ElementKind.Enum).map(([name, { members }]) => {
  const values = [...members.keys()].map((key) => `${key}: ${globals[`${name}.${key}`].value}`);
  return [name, `{ ${values.join(', ')} }`];
});

await mkdir('dist', { recursive: true });
await writeFile(
  'dist/wasm.js',
  `export const wasm = '${wasm}';\n${constants.map(([name, values]) => `export const ${name} = ${values};\n`).join('')}`,
);
await writeFile(
  'dist/wasm.d.ts',
  `import type { Lasting, Output } from '@scenewise/simd';
export declare const wasm: string;
${constants.map(([name, values]) => `export declare const ${name}: Readonly<${values}>;\n`).join('')}export interface Kernels {
${signatures.join('')}}
`,
);
