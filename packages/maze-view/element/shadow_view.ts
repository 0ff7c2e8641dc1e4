import type { Theme } from "@clew/maze-canvas";
import { arrangeFloors, defaultKey, geometryFor } from "@clew/maze-canvas/internal";
import { Board } from "../board.ts";
import { Camera } from "../board/camera.ts";
import { html } from "../dom/elements.ts";
import type { Mark } from "../board/marks.ts";
import type { Explanation } from "../explain/explainer.ts";
import { Gestures } from "../input/gestures.ts";
import { playerKeys } from "../input/player_keys.ts";
import type { Player } from "../play/player.ts";
import { formatStatus } from "../play/status.ts";
import { figure, indentOf } from "../words.ts";
import { PAUSE, PLAY, STYLE, template } from "./template.ts";

const NO_MARKS: readonly Mark[] = [];

/** A line of pseudocode. Where it wraps, the rest hangs within its indentation. */
function codeLine(text: string, isCurrent: boolean): HTMLElement {
  const line = html("li", isCurrent ? { "aria-current": "step" } : {}, text);
  line.style.setProperty("--indent", `${indentOf(text)}`);
  return line;
}

/** What is seen of a `<clew-maze>`: its board, controls and explanation, or else a message. */
export class ShadowView {
  readonly #root: ShadowRoot;
  #board: Board | undefined;
  #camera = new Camera();
  #explanation: Explanation | undefined;

  constructor(host: HTMLElement) {
    this.#root = host.attachShadow({ mode: "open" });
    this.#root.append(template());
    // Unlike a style element, a sheet needs no leave from the page's security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
  }

  /** Keeps room for a maze that is being loaded. */
  wait(): void {
    this.#part("stage").hidden = false;
    this.#part("stage").ariaBusy = "true";
    this.#part("fault").hidden = true;
  }

  /** Gets ready to show a player. */
  open(player: Player, { controls, explains }: { controls: boolean; explains: boolean }): void {
    const camera = this.#camera = new Camera({ arrangeFloors: true });
    camera.subscribe(() => this.#offerCloseUp());
    const gestures = Object.assign(new Gestures(camera), { hand: playerKeys(player) });
    const { maze } = player.lanes[0]!.run;
    const space = { width: this.#root.host.clientWidth || innerWidth, height: 0.8 * innerHeight };
    const { width, height } = geometryFor(maze.shape, arrangeFloors(maze.shape, space));
    this.#part("board").style.aspectRatio = `${
      Math.max(0.5, Math.min(4, (width + 1) / (height + 1)))
    }`;
    Object.assign(this.#part("key"), { textContent: defaultKey(maze), hidden: !defaultKey(maze) });
    this.#part("fault").hidden = true;
    Object.assign(this.#part("stage"), { hidden: false, ariaBusy: null });
    this.#part("controls").hidden = this.#part("status").hidden = !controls;
    this.#part("lesson").hidden = !explains;
    const { canvas } = this.#board = new Board(this.#part("board"), camera, gestures, "with-key");
    canvas.onkeydown = (event) =>
      void (gestures.key(event) && (event.preventDefault(), event.stopPropagation()));
    this.#part("close-up").onclick = () => camera.closeUp(this.#explanation!.cell!);
    this.#part("back").onclick = () => player.step(-1);
    this.#part("forward").onclick = () => player.step();
    this.#part("toggle").onclick = () => player.toggle();
    const slider = this.#part("slider") as HTMLInputElement;
    slider.onpointerdown = () => player.pause();
    slider.oninput = () => (player.pause(), player.seek(slider.valueAsNumber));
  }

  draw(player: Player, theme: Theme, explanation: Explanation | undefined): void {
    const { playing, position, length, lanes: [lane] } = player;
    const marks = explanation?.marks ?? NO_MARKS;
    this.#board!.draw({ scene: lane!.scene, theme, marks, focus: explanation });
    const button = this.#part("toggle");
    button.title = button.ariaLabel = playing ? "Pause" : "Play";
    button.querySelector("path")!.setAttribute("d", playing ? PAUSE : PLAY);
    Object.assign(this.#part("slider"), {
      max: length,
      value: position,
      ariaValueText: `${figure(position)} of ${figure(length)}`,
    });
    const [status, text] = [
      this.#part("status"),
      `${lane!.run.algorithm.title}. ${formatStatus(player)}`,
    ];
    if (status.textContent !== text) status.textContent = text;
    if (explanation && explanation !== this.#explanation) {
      this.#explain(this.#explanation = explanation);
    }
  }

  /** Shows a message. The board stays if it has something to show. */
  complain(message: string): void {
    Object.assign(this.#part("fault"), { hidden: false, textContent: message });
    if (!this.#board) this.#part("stage").hidden = this.#part("lesson").hidden = true;
  }

  close(): void {
    this.#board?.close();
    this.#board = this.#explanation = undefined;
  }

  #offerCloseUp(): void {
    this.#part("close-up").hidden = this.#explanation?.cell === undefined ||
      !this.#camera.isTooFar;
  }

  #explain({ sentence, next, done, pseudocode, line, facts }: Explanation): void {
    this.#offerCloseUp();
    this.#part("sentence").textContent = sentence;
    this.#part("next").textContent = next && !done ? `Next: ${next}` : next;
    this.#part("code").replaceChildren(
      ...pseudocode.map((text, index) => codeLine(text, index === line)),
    );
    this.#part("facts").replaceChildren(
      ...Object.entries(facts).flatMap((
        [name, value],
      ) => [html("dt", {}, name), html("dd", {}, `${value}`)]),
    );
  }

  #part(id: string): HTMLElement {
    return this.#root.getElementById(id)!;
  }
}
