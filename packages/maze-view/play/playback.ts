import { type StepListener, Timeline } from "@clew/maze-core";
import { Race } from "@clew/maze-solve/threads";
import { type AnyRun, LiveLane } from "./lane.ts";

/** One phase of a player: a run or a race that can be wound to any step, with a lane for each board. */
export class Playback {
  readonly lanes: LiveLane[];
  readonly timeline: Timeline<AnyRun | Race>;
  #wanted = 0;
  /** The last step that can be shown, if the algorithm throws after it. */
  #last = Infinity;
  /** Steps up to this one are not reported, since they are only passed on the way. */
  #quietUntil = 0;
  #winding: Promise<void> | undefined;
  #isClosed = false;

  /** Starts at step 0 of a run like `like`. `onStep` sees the steps that `seek` is told to report. */
  constructor(like: AnyRun | Race, onStep?: StepListener) {
    const listRuns = (run: AnyRun | Race): readonly AnyRun[] =>
      run instanceof Race ? run.lanes : [run];
    const lanes = this.lanes = listRuns(like).map(({ maze }) => new LiveLane(maze.cellCount));
    this.timeline = new Timeline(like, (fresh) => {
      const counts = listRuns(fresh).map((run, lane) => (lanes[lane]!.follow(run), 0));
      return (step, lane = 0) => {
        lanes[lane]!.apply(step);
        if (++counts[lane]! > this.#quietUntil) onStep?.(step, lane);
      };
    });
  }

  /** The step that is wanted, which the run may not have come to yet. */
  get step(): number {
    const { measured, length } = this.timeline;
    return measured || this.#wanted === Infinity ? Math.min(this.#wanted, length) : this.#wanted;
  }

  get seeking(): boolean {
    return this.#winding !== undefined;
  }

  get done(): boolean {
    return this.timeline.run.done && !this.seeking;
  }

  /** Whether the run is at the last step before its algorithm throws. */
  get isStuck(): boolean {
    return !this.seeking && this.timeline.position >= this.#last;
  }

  /** Notes that the algorithm has thrown, so that no step is asked for beyond those that it took. */
  truncate(): void {
    this.#last = this.timeline.length;
    this.#wanted = Math.min(this.#wanted, this.#last);
  }

  /** Goes to a step. A later call changes where this one is going. */
  async seek(step: number, reports = false): Promise<void> {
    const { timeline } = this;
    step = Math.min(step, this.#last);
    // Going back means starting again. A replay that is nearly there is let finish first, or a hand
    // that keeps moving would never see a new picture.
    const waits = timeline.seeking && step < timeline.position &&
      step > timeline.target - timeline.position && this.#wanted < Infinity;
    const from = this.step;
    this.#wanted = step;
    this.#quietUntil = reports ? Math.min(this.#quietUntil, from) : step;
    const arrival = waits ? undefined : timeline.seek(step);
    if (!this.#winding && timeline.seeking) this.#winding = this.#wind(arrival);
    this.refresh();
    await this.#winding;
  }

  /** Resolves once no seek is under way. */
  async settled(): Promise<void> {
    await this.#winding;
  }

  /** Has each lane show the best picture that it has. */
  refresh(): void {
    for (const lane of this.lanes) lane.show(this.#wanted);
  }

  async #wind(arrival: Promise<void> | undefined): Promise<void> {
    try {
      await arrival;
      while (this.#wanted < this.timeline.position) {
        this.refresh();
        await this.timeline.seek(this.#wanted);
        if (this.#isClosed) return;
      }
    } finally {
      this.#winding = undefined;
      this.refresh();
    }
  }

  /** Stops all work, and any threads. */
  close(): void {
    this.#isClosed = true;
    this.timeline.close();
  }
}
