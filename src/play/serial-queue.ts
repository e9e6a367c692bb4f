/** Runs jobs one after another, so that none reads what the one before is about to change. */
export class SerialQueue {
  #last: Promise<unknown> = Promise.resolve();

  run<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#last.then(job);
    this.#last = result.catch(() => undefined);
    return result;
  }
}

/** A token's icons are brought into line one actor at a time. */
export const iconWork = new SerialQueue();
