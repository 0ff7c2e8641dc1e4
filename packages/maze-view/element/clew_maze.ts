import type { Step } from "@clew/maze-core";
import type { Theme } from "@clew/maze-canvas";
import { GeneratorRun, type MazeGenerator } from "@clew/maze-gen";
import type { MazeSolver } from "@clew/maze-solve";
import { Commentary } from "../explain/commentary.ts";
import type { Player } from "../play/player.ts";
import { repeats, UNREPEATABLE } from "../play/repeats.ts";
import { complaintOf } from "../play/status.ts";
import { formatError } from "../words.ts";
import {
  ATTRIBUTES,
  checkAttributeNames,
  loadGivenMaze,
  type Markup,
  nameOf,
  playerFor,
} from "./attributes.ts";
import type { GivenMaze } from "./given_maze.ts";
import { HTMLElement } from "./html_element.ts";
import { readInnerText } from "./inner_text.ts";
import { ShadowView } from "./shadow_view.ts";
import { createTheme } from "./template.ts";

/** How often the colours are read again, in milliseconds. Nothing reports a change of a custom property. */
const THEME_MS = 500;

/**
 * The `<clew-maze>` element, which builds and solves a maze on any page. It fires a `step` event
 * for each step, and a `done` event with the solve's result. The manual lists its attributes and
 * its colours.
 */
export class ClewMaze extends HTMLElement {
  /** The element's attributes. Changing any of them restarts it. */
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;
  readonly #view = new ShadowView(this);
  readonly #custom: { generator?: MazeGenerator; solver?: MazeSolver } = {};
  #player: Player | undefined;
  #commentary: Commentary | undefined;
  /** What was asked of it before it had a player. */
  #pendingCalls: ((player: Player) => void)[] = [];
  /** Counts its starts, so that one which has been overtaken can tell. */
  #turn = 0;
  #isDue = false;
  #isInSight = false;
  #wasFinished = false;
  /** The lanes whose algorithm has been tried for whether it repeats. */
  #tried: unknown;
  #theme: Theme | undefined;
  #stopWatching: (() => void) | undefined;

  /**
   * The element's player. It is `undefined` while `src` loads, after an error in an attribute, and
   * while the element is not on a page.
   */
  get player(): Player | undefined {
    if (this.#isDue) this.#start();
    return this.#player;
  }

  /** A generator from `defineGenerator`, or the name of one of Clew's. */
  get generator(): MazeGenerator | string | null {
    return this.#custom.generator ?? this.getAttribute("generator");
  }

  /** Sets the generator, and starts again. */
  set generator(algorithm: MazeGenerator | string | null) {
    this.#choose("generator", algorithm);
  }

  /** A solver from `defineSolver`, or the name of one of Clew's. */
  get solver(): MazeSolver | string | null {
    return this.#custom.solver ?? this.getAttribute("solver");
  }

  /** Sets the solver, and starts again. */
  set solver(algorithm: MazeSolver | string | null) {
    this.#choose("solver", algorithm);
  }

  /** Plays, from the beginning if all has been played. */
  play(): void {
    this.#ask((player) => player.play());
  }

  /** Pauses. */
  pause(): void {
    this.#ask((player) => player.pause());
  }

  /** Pauses, and takes one step forward or, with -1, back. */
  step(by: 1 | -1 = 1): void {
    this.#ask((player) => player.step(by));
  }

  /** Called by the browser. */
  connectedCallback(): void {
    // A property that was set before the element was defined hides its accessor.
    for (const name of ["generator", "solver"] as const) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && delete this[name as never]) this[name] = early.value;
    }
    const sight = new IntersectionObserver((entries) => {
      this.#isInSight = entries.at(-1)!.isIntersecting;
      this.#player?.rest(!this.#isInSight);
    });
    const text = new MutationObserver(() => this.#restart());
    const colors = setInterval(() => this.#isInSight && this.#recolor(), THEME_MS);
    sight.observe(this);
    text.observe(this, { childList: true, characterData: true, subtree: true });
    this.#stopWatching = () => (sight.disconnect(), text.disconnect(), clearInterval(colors));
    this.#restart();
  }

  /** Called by the browser. */
  disconnectedCallback(): void {
    this.#stopWatching?.();
    this.#stop();
  }

  /** Called by the browser. */
  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    if (this.#stopWatching && (name === "generator" || name === "solver")) {
      delete this.#custom[name];
    }
    this.#restart();
  }

  #choose(name: "generator" | "solver", algorithm: unknown): void {
    if (typeof algorithm === "string") this.setAttribute(name, algorithm);
    else if (!algorithm) this.removeAttribute(name);
    Object.assign(this.#custom, {
      [name]: typeof algorithm === "string" ? undefined : algorithm ?? undefined,
    });
    this.#restart();
  }

  #ask(call: (player: Player) => void): void {
    if (this.player) call(this.player);
    else this.#pendingCalls.push(call);
  }

  /** Several changes in a row make one start. */
  #restart(): void {
    this.#isDue = true;
    queueMicrotask(() => this.#isDue && this.#start());
  }

  #stop(): void {
    this.#turn++;
    this.#commentary?.close();
    this.#player?.close();
    this.#view.close();
    this.#player = this.#commentary = undefined;
  }

  async #start(): Promise<void> {
    this.#isDue = false;
    this.#stop();
    if (!this.isConnected) return;
    const turn = this.#turn;
    const markup: Markup = {
      ...this.#custom,
      attribute: (name) => this.getAttribute(name),
      text: readInnerText(this),
    };
    try {
      checkAttributeNames(this.getAttributeNames());
      const loading = loadGivenMaze(markup);
      if (loading) this.#view.wait();
      const maze = loading && await loading;
      if (turn !== this.#turn) return;
      this.#show(markup, maze);
    } catch (error) {
      if (turn === this.#turn) this.#view.complain(formatError(error, nameOf));
    }
  }

  #show(markup: Markup, maze: GivenMaze | undefined): void {
    const onStep = (detail: Step): boolean =>
      this.dispatchEvent(new CustomEvent("step", { detail }));
    const player = this.#player = playerFor(markup, maze, { onStep });
    const [controls, explains, paused] = ["controls", "explain", "paused"].map((name) =>
      this.hasAttribute(name)
    ) as [boolean, boolean, boolean];
    this.#commentary = new Commentary(player, () => explains);
    this.#view.open(player, { controls, explains });
    for (const each of [player, this.#commentary]) each.subscribe(() => this.#draw());
    this.#wasFinished = false;
    this.#recolor();
    player.rest(!this.#isInSight);
    // With reduced motion nothing moves unasked, and the picture is the finished one.
    if (!paused && !matchMedia("(prefers-reduced-motion: reduce)").matches) player.play();
    else if (!paused) player.seek(Infinity).then(() => player.show("solve", Infinity));
    for (const call of this.#pendingCalls.splice(0)) call(player);
  }

  #recolor(): void {
    const theme = createTheme(this);
    if (JSON.stringify(theme) === JSON.stringify(this.#theme)) return;
    this.#theme = theme;
    this.#draw();
  }

  #draw(): void {
    const player = this.#player;
    if (!player) return;
    this.#view.draw(player, this.#theme!, this.#commentary!.explanation);
    const { run } = player.lanes[0]!;
    const fault = player.error ? formatError(player.error) : complaintOf(run);
    if (fault) this.#view.complain(fault);
    else if (player.lanes !== this.#tried && !repeats(run)) this.#view.complain(UNREPEATABLE);
    this.#tried = player.lanes;
    const hasJustFinished = player.finished && !this.#wasFinished;
    this.#wasFinished = player.finished;
    if (hasJustFinished) {
      this.dispatchEvent(
        new CustomEvent("done", { detail: run instanceof GeneratorRun ? null : run.result }),
      );
    }
  }
}
