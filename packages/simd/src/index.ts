export type Values = Float32Array | Int32Array | Uint8Array;

/** An array that is copied back after the call. */
export interface Output<Kind extends Values> {
  values: Kind;
  /** Whether the kernel reads it too. */
  read: boolean;
}

/** Marks an argument that the kernel fills. */
export const written = <Kind extends Values>(values: Kind): Output<Kind> => ({
  values,
  read: false,
});

/** Marks an argument that the kernel changes in place. */
export const changed = <Kind extends Values>(values: Kind): Output<Kind> => ({
  values,
  read: true,
});

/** An undefined array reaches the kernel as null. */
export type Argument = number | Values | Output<Values> | undefined;

type Exports = Record<string, (...numbers: number[]) => number> & { memory: WebAssembly.Memory };

/**
 * Gives a function that calls the kernels of a module, which is compiled at the first call. Arrays
 * are copied in and out: that costs microseconds, and leaves callers with ordinary typed arrays
 * and kernels with no state.
 */
export function loadKernels<Kernels extends { [Name in keyof Kernels]: Argument[] }>(
  base64: string,
): <Name extends keyof Kernels & string>(name: Name, ...parameters: Kernels[Name]) => number {
  let exports: Exports | undefined;
  return (name, ...parameters) => call((exports ??= instantiate(base64)), name, parameters);
}

function instantiate(base64: string): Exports {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as Exports;
}

function call(exports: Exports, name: string, parameters: Argument[]): number {
  exports.releaseAll();
  const numbers = parameters.map((parameter) => {
    if (typeof parameter !== 'object') return parameter ?? 0;
    const { values, read } = 'read' in parameter ? parameter : changed(parameter);
    const address = exports.allocate(values.length, values.BYTES_PER_ELEMENT) >>> 0;
    if (read) new Uint8Array(exports.memory.buffer).set(bytesOf(values), address);
    return address;
  });
  const result = exports[name](...numbers);
  parameters.forEach((parameter, index) => {
    if (typeof parameter !== 'object' || !('read' in parameter)) return;
    const { values } = parameter;
    bytesOf(values).set(new Uint8Array(exports.memory.buffer, numbers[index], values.byteLength));
  });
  return result;
}

function bytesOf({ buffer, byteOffset, byteLength }: Values): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
