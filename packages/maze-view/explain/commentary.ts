import { Watched } from "../watched.ts";
import type { Player } from "../play/player.ts";
import type { Explainer, Explanation } from "./explainer.ts";

/** Faster than this many steps a second, a sentence could not be read. */
const SLOW = 5;

/** Keeps the explanation of a player's step at hand. The explanations are loaded when first wanted. */
export class Commentary extends Watched {
  /** That of the step that is shown or, for a moment, of the one before. */
  explanation: Explanation | undefined;
  readonly #player: Player;
  readonly #isWanted: () => boolean;
  readonly #stop: () => void;
  /** The lanes that `#explainer` is for. A new phase or a new solver has others. */
  #lanes: unknown;
  #explainer: Promise<Explainer> | undefined;
  #asked: number | undefined;

  /** Whether a player has begun, and is paused or slow enough for its sentences to be read. */
  static isReadable(player: Player): boolean {
    return player.position > 0 && (!player.playing || player.stepsPerSecond <= SLOW);
  }

  /** It explains a single algorithm, whenever that is wanted. */
  constructor(player: Player, isWanted: () => boolean) {
    super();
    this.#player = player;
    this.#isWanted = isWanted;
    this.#stop = player.subscribe(() => this.update());
  }

  /** Catches up with the player. */
  async update(): Promise<void> {
    const { lanes, position, seeking } = this.#player;
    const step = this.#player.done ? Infinity : position;
    if (lanes !== this.#lanes) this.#forget(lanes);
    if (seeking || lanes.length > 1 || !this.#isWanted()) {
      if (!(seeking && this.#player.playing && this.#isWanted())) {
        this.#set(this.#asked = undefined);
      }
      return;
    }
    if (step === this.#asked) return;
    this.#asked = step;
    this.#explainer ??= import("./explainer.ts").then(({ Explainer }) =>
      new Explainer(lanes[0]!.run)
    );
    const explanation = await (await this.#explainer).at(step).catch(() => undefined); // The player reports it.
    if (lanes === this.#lanes && step === this.#asked) this.#set(explanation);
  }

  close(): void {
    this.#stop();
    this.#forget(undefined);
  }

  #forget(lanes: unknown): void {
    this.#explainer?.then((explainer) => explainer.close());
    [this.#lanes, this.#explainer] = [lanes, undefined];
    this.#set(this.#asked = undefined);
  }

  #set(explanation: Explanation | undefined): void {
    if (explanation === this.explanation) return;
    this.explanation = explanation;
    this.changed();
  }
}
