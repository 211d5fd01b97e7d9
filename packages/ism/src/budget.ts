/** Counts work, in units of about one verification of a short list of votes. */
export class Budget {
  #spent = 0;
  #cut = false;

  constructor(readonly limit = Infinity) {}

  get spent(): number {
    return this.#spent;
  }

  /** Whether any work was left undone for want of budget. */
  get cut(): boolean {
    return this.#cut;
  }

  spend(units: number): void {
    this.#spent += units;
  }

  /** Asked before work that will be left undone if the answer is yes. */
  stops(): boolean {
    return (this.#cut ||= this.#spent > this.limit);
  }
}
