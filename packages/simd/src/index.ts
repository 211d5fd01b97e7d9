export type Values = Float32Array | Int32Array | Uint16Array | Uint8Array;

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

/** An array that never changes, and so need not be copied in again. */
export interface Constant<Kind extends Values> {
  constant: Kind;
}

/** Marks such an argument. Neither the caller nor the kernel may ever write to it. */
export const constant = <Kind extends Values>(values: Kind): Constant<Kind> => ({
  constant: values,
});

/** What a kernel takes where it allows that mark. */
export type Lasting<Kind extends Values> = Kind | Constant<Kind>;

/** An undefined array reaches the kernel as null. */
export type Argument = number | Values | Output<Values> | Constant<Values> | undefined;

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
  const constants: Values[] = [];
  return (name, ...parameters) =>
    call((exports ??= instantiate(base64)), constants, name, parameters);
}

function instantiate(base64: string): Exports {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as Exports;
}

const isConstant = (parameter: Argument): parameter is Constant<Values> =>
  typeof parameter === 'object' && !ArrayBuffer.isView(parameter) && 'constant' in parameter;

/** The last call's `constants` lie at the bottom of the memory, until a call brings others. */
function call(exports: Exports, constants: Values[], name: string, parameters: Argument[]): number {
  const given = parameters.filter(isConstant).map(({ constant }) => constant);
  const areNew = given.some((values, n) => values !== constants[n]);
  if (areNew) constants.splice(0, Infinity, ...given);
  exports.releaseAll();
  const addresses = constants.map((values) => place(exports, values, areNew));
  const numbers: number[] = [];
  for (const parameter of parameters) {
    if (typeof parameter !== 'object') numbers.push(parameter ?? 0);
    else if (ArrayBuffer.isView(parameter)) numbers.push(place(exports, parameter, true));
    else if ('read' in parameter) numbers.push(place(exports, parameter.values, parameter.read));
    else numbers.push(addresses[constants.indexOf(parameter.constant)]);
  }
  const result = exports[name](...numbers);
  parameters.forEach((parameter, index) => {
    if (typeof parameter !== 'object' || ArrayBuffer.isView(parameter) || !('read' in parameter))
      return;
    const { values } = parameter;
    bytesOf(values).set(new Uint8Array(exports.memory.buffer, numbers[index], values.byteLength));
  });
  return result;
}

function place(exports: Exports, values: Values, copies: boolean): number {
  const address = exports.allocate(values.length, values.BYTES_PER_ELEMENT) >>> 0;
  if (copies) new Uint8Array(exports.memory.buffer).set(bytesOf(values), address);
  return address;
}

function bytesOf({ buffer, byteOffset, byteLength }: Values): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
