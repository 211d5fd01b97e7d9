/** Milliseconds without a frame in CBOR after which JSON is tried. */
const patience = 3000;

/**
 * Asks for a topic as CBOR, which spares both sides base64 and JSON. Older servers for ROS 2 fail on
 * CBOR and send nothing, just as a camera that has not started yet. So silence turns to JSON, and the
 * first frame in JSON gives CBOR one more try.
 */
export class EncodingChoice {
  current: 'cbor' | 'none' = 'cbor';
  readonly #ask: () => void;
  #timer?: NodeJS.Timeout;
  #mayRetry = false;

  /** `ask` is called when `current` has changed. */
  constructor(ask: () => void) {
    this.#ask = ask;
    this.#awaitCbor(true);
  }

  /** Takes note of a message that has come. */
  note(isBinary: boolean): void {
    if (isBinary) this.stop();
    else if (this.#mayRetry) {
      this.#awaitCbor(false);
      this.#choose('cbor');
    }
  }

  stop(): void {
    this.#mayRetry = false;
    clearTimeout(this.#timer);
  }

  #awaitCbor(isFirst: boolean): void {
    this.#mayRetry = false;
    this.#timer = setTimeout(() => {
      this.#mayRetry = isFirst;
      this.#choose('none');
    }, patience).unref();
  }

  #choose(encoding: 'cbor' | 'none'): void {
    this.current = encoding;
    this.#ask();
  }
}
