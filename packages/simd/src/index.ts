export type Values = Float32Array | Int32Array | Uint16Array | Uint8Array;

/** An array that is copied back after the call. */
export interface Output<Kind extends Values> {
  values: Kind;
  /** Whether the kernel reads it too. */
  read: boolean;
  /** Whether only its first values are copied back, as many as the kernel returns. */
  isList: boolean;
}

/** Marks an argument that the kernel fills. */
export const written = <Kind extends Values>(values: Kind): Output<Kind> => ({
  values,
  read: false,
  isList: false,
});

/** Marks an argument that the kernel changes in place. */
export const changed = <Kind extends Values>(values: Kind): Output<Kind> => ({
  values,
  read: true,
  isList: false,
});

/** Marks an argument that the kernel fills from the start, with as many values as it returns. */
export const listed = <Kind extends Values>(values: Kind): Output<Kind> => ({
  values,
  read: false,
  isList: true,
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
  let instance: Instance | undefined;
  return (name, ...parameters) => (instance ??= new Instance(base64)).call(name, parameters);
}

class Instance {
  readonly #exports: Exports;
  /** The whole memory. It turns empty when that grows. */
  #bytes = new Uint8Array(0);
  /** The last ones that were given lie at the bottom of the memory, until a call brings others. */
  #constants: Values[] = [];

  constructor(base64: string) {
    const text = atob(base64);
    const code = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) code[at] = text.charCodeAt(at);
    this.#exports = new WebAssembly.Instance(new WebAssembly.Module(code)).exports as Exports;
  }

  call(name: string, parameters: Argument[]): number {
    const given: Values[] = [];
    for (const parameter of parameters) if (isConstant(parameter)) given.push(parameter.constant);
    const areNew = given.some((values, n) => values !== this.#constants[n]);
    if (areNew) this.#constants = given;
    this.#exports.releaseAll();
    const addresses = this.#constants.map((values) => this.#place(values, areNew));
    const numbers: number[] = [];
    for (const parameter of parameters) {
      if (typeof parameter !== 'object') numbers.push(parameter ?? 0);
      else if (ArrayBuffer.isView(parameter)) numbers.push(this.#place(parameter, true));
      else if ('read' in parameter) numbers.push(this.#place(parameter.values, parameter.read));
      else numbers.push(addresses[this.#constants.indexOf(parameter.constant)]);
    }
    const result = this.#exports[name](...numbers);
    parameters.forEach((parameter, index) => {
      if (!isMarked(parameter) || !('read' in parameter)) return;
      const { values, isList } = parameter;
      const length = (isList ? Math.max(result, 0) : values.length) * values.BYTES_PER_ELEMENT;
      bytesOf(values).set(this.#memory.subarray(numbers[index], numbers[index] + length));
    });
    return result;
  }

  get #memory(): Uint8Array {
    if (this.#bytes.length === 0) this.#bytes = new Uint8Array(this.#exports.memory.buffer);
    return this.#bytes;
  }

  #place(values: Values, copies: boolean): number {
    const address = this.#exports.allocate(values.length, values.BYTES_PER_ELEMENT) >>> 0;
    if (copies) this.#memory.set(bytesOf(values), address);
    return address;
  }
}

const isMarked = (parameter: Argument): parameter is Output<Values> | Constant<Values> =>
  typeof parameter === 'object' && !ArrayBuffer.isView(parameter);

const isConstant = (parameter: Argument): parameter is Constant<Values> =>
  isMarked(parameter) && 'constant' in parameter;

function bytesOf({ buffer, byteOffset, byteLength }: Values): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
