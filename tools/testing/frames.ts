/** Animation frames whose time passes only when a test says so. */
export class Frames {
  #time = 0;
  #waiting: ((time: number) => void)[] = [];

  readonly request = (callback: (time: number) => void): void => void this.#waiting.push(callback);

  /** Whether nobody has asked for a frame. */
  get isIdle(): boolean {
    return this.#waiting.length === 0;
  }

  /** Lets some milliseconds pass, in frames of 50. */
  async pass(ms: number): Promise<void> {
    for (const end = this.#time + ms; this.#time < end; this.#time += 50) {
      for (const callback of this.#waiting.splice(0)) callback(this.#time);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
}
