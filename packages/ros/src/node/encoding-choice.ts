/** Milliseconds without a frame in CBOR after which JSON is tried. */
const patience = 3000;

/**
 * Asks for a topic as CBOR, which spares both sides base64 and JSON. Older servers for ROS 2 fail on
 * CBOR and send nothing, just as a camera that has not started yet. So silence turns to JSON, and the
 * first frame in JSON gives CBOR one more try.
 */
export class EncodingChoice {
  readonly #ask: (compression: 'cbor' | 'none') => void;
  #timer?: NodeJS.Timeout;
  #mayRetry = false;

  constructor(ask: (compression: 'cbor' | 'none') => void) {
    this.#ask = ask;
    this.#tryCbor(true);
  }

  /** Takes note of a message that has come. */
  note(isBinary: boolean): void {
    if (isBinary) clearTimeout(this.#timer);
    else if (this.#mayRetry) this.#tryCbor(false);
  }

  #tryCbor(isFirst: boolean): void {
    this.#mayRetry = false;
    this.#ask('cbor');
    this.#timer = setTimeout(() => {
      this.#mayRetry = isFirst;
      this.#ask('none');
    }, patience).unref();
  }
}
