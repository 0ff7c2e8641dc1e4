/// <reference lib="dom" />

import type { Config, Point } from "@clew/maze-core";
import { defaultSettings, type GivenFile, type Setup, Studio } from "@clew/maze-studio";
import { jobs } from "@clew/maze-studio/jobs";
import { Frames } from "./frames.ts";

export function fileOf(name: string, contents: unknown): GivenFile {
  const text = typeof contents === "string" ? contents : JSON.stringify(contents);
  return {
    name,
    bytes: contents instanceof Uint8Array ? contents : new TextEncoder().encode(text),
  };
}

/** A studio in a browser's tab, with its history. */
export class Tab implements Disposable {
  readonly frames: Frames = new Frames();
  history: { setup: Setup; fragment: string }[] = [];
  /** The present entry of the history. */
  index = 0;
  studio: Studio;

  constructor(readonly config?: Config) {
    this.studio = this.#newStudio();
  }

  static async at(fragment: string, config?: Config): Promise<Tab> {
    const tab = new Tab(config);
    await tab.studio.followLink(fragment);
    await tab.studio.settled();
    return tab;
  }

  get fragment(): string {
    return this.history[this.index]!.fragment;
  }

  get notice(): string {
    return this.studio.notice?.text ?? "";
  }

  /** Goes back or forward in the history, if there is such an entry. */
  async go(by: number): Promise<void> {
    if (!this.history[this.index + by]) return;
    this.index += by;
    await this.studio.restore(structuredClone(this.history[this.index]!.setup));
    await this.studio.settled();
  }

  async reload(): Promise<void> {
    this.studio.stage.close();
    this.studio = this.#newStudio();
    await this.go(0);
  }

  /** Draws through some points of the board, if there is an editor. */
  async stroke(...[first, ...rest]: Point[]): Promise<void> {
    await this.studio.settled();
    const { stroke } = this.studio.stage.hand;
    stroke?.begin(first!, 60);
    for (const point of rest) stroke?.extend(point);
    stroke?.end(true);
    await this.studio.settled();
  }

  [Symbol.dispose](): void {
    this.studio.stage.close();
  }

  #newStudio(): Studio {
    return new Studio({
      defaults: { ...defaultSettings(32), seed: "usual" },
      isCalm: () => false,
      requestFrame: this.frames.request,
      jobs,
      remember: (setup, fragment, write) => {
        if (write === "push") this.history.length = ++this.index;
        this.history[this.index] = { setup: structuredClone(setup), fragment };
      },
    }, this.config);
  }
}
