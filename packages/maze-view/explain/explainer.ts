import {
  type GeneratorName,
  type Replayable,
  type SolverName,
  type Step,
  Timeline,
} from "@clew/maze-core";
import { engineOf, refuse, SOLID } from "@clew/maze-core/internal";
import { GeneratorRun } from "@clew/maze-gen";
import { SolverRun } from "@clew/maze-solve";
import { engineOfSupervisor, type SolverEngine } from "@clew/maze-solve/internal";
import { Supervisor } from "@clew/maze-solve/threads";
import type { Mark } from "../board/marks.ts";
import type { AnyRun } from "../play/lane.ts";
import { repeats, UNREPEATABLE } from "../play/repeats.ts";
import { counted } from "../words.ts";
import { eller } from "./generators/eller.ts";
import { finishing } from "./generators/finishing.ts";
import { growingTree, kruskal, prim } from "./generators/growers.ts";
import { withPicture } from "./generators/reveal.ts";
import { withRooms } from "./generators/rooms.ts";
import { binaryTree, rec, sidewinder } from "./generators/rows.ts";
import { aldous, dfs, huntAndKill, wilson } from "./generators/walkers.ts";
import { ENDED, type Narrator, type Outlook, Site, type Told } from "./narrator.ts";
import { narrateCustom } from "./custom.ts";
import { dijkstra, weighedAstar } from "./solvers/cheapest.ts";
import { deadend, dfs as dfsSolver } from "./solvers/depth_first.ts";
import { flood } from "./solvers/flood.ts";
import { pledge, routing, wall, wallThread } from "./solvers/followers.ts";
import { mouse, mouseThread } from "./solvers/mice.ts";
import { astar, bfs, bidirectional, greedy } from "./solvers/searches.ts";
import { tremaux } from "./solvers/tremaux.ts";

const GENERATORS: Record<GeneratorName, (site: Site, openCount: number) => Narrator> = {
  dfs,
  kruskal,
  prim,
  aldous,
  rec,
  wilson,
  eller,
  hunt_and_kill: huntAndKill,
  growing_tree: growingTree,
  sidewinder,
  binary_tree: binaryTree,
};

const SOLVERS: Record<SolverName, (site: Site, run: SolverEngine) => Narrator> = {
  mouse,
  mouse_thread: mouseThread,
  wall,
  wall_thread: wallThread,
  pledge,
  tremaux,
  routing,
  astar: (site, run) => run.terrain ? weighedAstar(site, run) : astar(site, run),
  dfs: dfsSolver,
  bfs,
  deadend,
  bidirectional,
  greedy,
  flood,
  dijkstra,
};

/** One step of a run, explained. */
export interface Explanation {
  /** How many steps have been taken. */
  readonly step: number;
  /** Whether the run has ended. If so, `next` says how it ended. */
  readonly done?: boolean;
  /** The cell of the last step. */
  readonly cell?: number;
  /** What the last step did, and why. */
  readonly sentence: string;
  /** What can happen next, and why; or how the run has ended. */
  readonly next: string;
  /** The cells that the next step can be in, where the algorithm's rule narrows that down. */
  readonly choices: readonly number[];
  /** The algorithm, in a few lines. */
  readonly pseudocode: readonly string[];
  /** The index of the line of pseudocode that the step carried out, or -1. */
  readonly line: number;
  /** The algorithm's working values, by name. */
  readonly facts: Readonly<Record<string, string | number>>;
  /** Marks to draw over the board, which show the algorithm's working state. */
  readonly marks: readonly Mark[];
}

/** A narrator for a fresh run, which listens to its notes. */
function createNarrator(run: AnyRun, site: Site): Narrator {
  const { name, pseudocode } = run.algorithm as { name: string; pseudocode?: string[] };
  const engine = run instanceof Supervisor ? engineOfSupervisor(run) : engineOf(run);
  let narrator = run.algorithm.custom ? narrateCustom(site, pseudocode) : undefined;
  if (run instanceof GeneratorRun) {
    const openCount = site.layout.cells.reduce((sum, byte) => sum + +(byte !== SOLID), 0);
    const { ends = "reveal", braid, rooms, reveal } = run.toJSON();
    narrator ??= GENERATORS[name as GeneratorName](site, openCount);
    if (rooms) narrator = withRooms(narrator, site);
    if (reveal) narrator = withPicture(narrator, site);
    narrator = finishing(narrator, site, { ends, braid: braid as number });
  }
  narrator ??= SOLVERS[name as SolverName](site, engine as SolverEngine);
  engine.note = narrator.hear as typeof engine.note;
  return narrator;
}

function endingOf(run: AnyRun): string {
  if (run instanceof GeneratorRun) return "The maze is built.";
  const { moves, cost } = run.result;
  const price = cost === moves ? "" : ` that costs ${+cost!.toFixed(2)}`;
  return {
    solved: `That joins the entrance to the exit, by a route of ${
      counted(moves ?? 0, "move")
    }${price}.`,
    "no-route": "No way is left to try, so there is no route.",
    "gave-up": "It could only repeat itself, so it gives up.",
    paused: "",
  }[run.status];
}

/**
 * Explains any step of a generation or a solve. It follows a copy of the run, so the run itself goes
 * no slower, and it starts no threads.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { astar } from "@clew/maze-solve";
 * import { Explainer } from "@clew/maze-view/explain";
 *
 * const { sentence, choices } = await new Explainer(astar(Maze.parse(".e..x"))).at(2);
 * assert.match(sentence, /takes \(2, 0\), with f = g \+ h = 1 \+ 2 = 3/);
 * assert.deepEqual(choices, [3]);
 * ```
 */
export class Explainer {
  readonly #timeline: Timeline<AnyRun>;
  readonly #repeats: boolean;
  #site!: Site;
  #narrator!: Narrator;
  #last: { step: Step; tell: () => Told } | undefined;

  /** Creates an explainer for a run. The run can be at any step, and is not changed. */
  constructor(run: AnyRun) {
    if (![GeneratorRun, SolverRun, Supervisor].some((kind) => run instanceof kind)) {
      refuse("run", run, "a generation or a solve");
    }
    this.#repeats = repeats(run);
    // A timeline uses no threads for steps that it takes to have been made before.
    const asIfEnded = { steps: Infinity, restarted: (): Replayable => run.restarted() } as AnyRun;
    this.#timeline = new Timeline(asIfEnded, (fresh) => {
      this.#site = new Site(fresh.maze);
      const narrator = this.#narrator = createNarrator(fresh, this.#site);
      this.#last = undefined;
      return (step) =>
        this.#last = { step, tell: narrator.follow(step as Parameters<Narrator["follow"]>[0]) };
    });
  }

  /**
   * Explains a step, or the last step if the run is shorter. A later call redirects a call that is
   * still pending.
   */
  async at(step: number): Promise<Explanation> {
    await this.#timeline.seek(step);
    const [{ run }, { pseudocode }] = [this.#timeline, this.#narrator];
    if (!this.#repeats) {
      const nothing = { next: "", choices: [], line: -1, facts: {}, marks: [] };
      const lines = Object.values(pseudocode);
      return { ...nothing, step: run.steps, sentence: UNREPEATABLE, pseudocode: lines };
    }
    const [key, sentence] = this.#last?.tell() ?? ["", "No step has been taken yet."];
    const isBlank = run instanceof GeneratorRun && run.steps === 0;
    const outlook: Outlook = run.done || isBlank ? ENDED : this.#narrator.outlook();
    const { next, choices, facts = {}, marks = [] } = outlook;
    const ended = outlook === ENDED && !isBlank ? "There is nothing left for it to do." : next;
    return {
      step: run.steps,
      done: run.done,
      cell: this.#last?.step.type === "clear" ? undefined : this.#last?.step.cell,
      sentence,
      next: run.done ? endingOf(run) : ended,
      choices,
      pseudocode: Object.values(pseudocode),
      line: Object.keys(pseudocode).indexOf(key),
      facts,
      marks: [...marks, ...this.#wallChanged()],
    };
  }

  /** Cancels a pending call of `at`. */
  close(): void {
    this.#timeline.close();
  }

  #wallChanged(): Mark[] {
    const step = this.#last?.step;
    return step?.type === "carve" || step?.type === "wall"
      ? [this.#site.wallMark("now", step.from, step.cell)]
      : [];
  }
}
