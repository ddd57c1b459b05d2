import { createStore, type Store } from "../data/store.js";

/**
 * A view's questions to the person at the page. Each one is a dialog that blocks the console, so
 * they come one at a time, and after a no there are no more until the person allows them.
 */
export class Questions {
  readonly isMuted: Store<boolean> = createStore(false);
  #last: Promise<unknown> = Promise.resolve();
  #open = 0;

  get isBusy(): boolean {
    return this.#open > 0;
  }

  /** Asks once the earlier ones are answered. Resolves to nothing if by then the view is muted. */
  put<T>(ask: () => Promise<T>, isNo: (answer: T) => boolean): Promise<T | undefined> {
    this.#open++;
    const answered = this.#last
      .then(async () => {
        if (this.isMuted.get()) return undefined;
        const answer = await ask();
        if (isNo(answer)) this.isMuted.set(true);
        return answer;
      })
      .finally(() => this.#open--);
    // Whoever asked hears of a failure, and the next question goes on.
    this.#last = answered.catch(() => {});
    return answered;
  }
}
