import type { Step } from "@clew/maze-core";
import { engineOf, terrainOf } from "@clew/maze-core/internal";
import { Scene } from "@clew/maze-canvas";
import { GeneratorRun } from "@clew/maze-gen";
import type { SolverRun } from "@clew/maze-solve";
import { engineOfSupervisor, type SolverEngine } from "@clew/maze-solve/internal";
import { Supervisor } from "@clew/maze-solve/threads";
import { type Moment, Snapshots } from "./snapshots.ts";

/** A generation or a solve. */
export type AnyRun = GeneratorRun | SolverRun | Supervisor;

/** One running algorithm and its picture. A race has a lane for each solver. */
export interface Lane {
  /** The run. Seeking backward replaces it with a new run. */
  readonly run: AnyRun;
  /**
   * The picture to draw. During a seek, it is the nearest available picture to the requested step.
   */
  readonly scene: Scene;
}

/** A lane, as its playback keeps it up to date. */
export class LiveLane implements Lane {
  run!: AnyRun;
  readonly #snapshots: Snapshots;
  #live!: { readonly scene: Scene; step: number };
  #shown!: Moment;
  #hasEnded = false;
  /** How many steps the run has, once it has been seen to end. */
  #length = Infinity;

  constructor(cellCount: number) {
    this.#snapshots = new Snapshots(cellCount);
  }

  get scene(): Scene {
    return this.#shown.scene;
  }

  /** Follows a fresh run. The old picture stays until there is a better one. */
  follow(run: AnyRun): void {
    const engine = run instanceof Supervisor ? engineOfSupervisor(run) : engineOf(run);
    const { entrance: from, exits: to }: Partial<SolverEngine> = engine as object;
    const options = {
      from,
      to,
      generating: run instanceof GeneratorRun,
      shows: run.algorithm.shows,
      ...terrainOf(run),
    };
    this.run = run;
    this.#live = { scene: new Scene(run.maze, options), step: 0 };
    this.#shown ??= this.#live;
    this.#hasEnded = false;
  }

  apply(step: Step): void {
    const live = this.#live;
    live.scene.apply(step);
    if (++live.step === this.#snapshots.due) this.#snapshots.keep(live.scene);
  }

  /** Chooses the picture that is nearest to a step. */
  show(wanted: number): void {
    const { run } = this;
    if (run.done && !this.#hasEnded) {
      [this.#hasEnded, this.#length] = [true, run.steps];
      if (!(run instanceof GeneratorRun)) this.#live.scene.finish(run.result.route);
    }
    const away = ({ step }: Moment): number =>
      Math.abs(step - Math.min(wanted, this.#length, Number.MAX_SAFE_INTEGER));
    const others = [this.#shown, this.#snapshots.nearest(wanted) ?? this.#shown];
    this.#shown = others.reduce(
      (best, other) => away(other) < away(best) ? other : best,
      this.#live,
    );
  }
}
