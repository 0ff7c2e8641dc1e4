import type { JSX } from "preact";
import { canBuild, showBuilding, showSolving, skip, stepBy, togglePlay } from "../model/actions.ts";
import { goTo, stepsPerSecond } from "../model/playback.ts";
import type { Show } from "../model/show.ts";
import { playing, preparing, revision, speed } from "../model/state.ts";
import { statusOf } from "./outcome.ts";
import { figure, IconButton } from "./parts.tsx";

export function Transport({ show }: { show: Show }): JSX.Element {
  revision.value;
  const { position, length, measured, seeking, target, run } = show.timeline!;
  const step = seeking && !playing.value ? Math.min(target, length) : position;
  const count = `${figure(step)} of ${figure(length)}${measured ? "" : "+"}`;
  const rate = `${figure(stepsPerSecond(show))} a second`;
  return (
    <section
      aria-label="Playback"
      class="transport"
      data-done={run.done && !seeking}
      data-step={position}
    >
      <div class="row">
        {show.phase !== "race" && (
          <div class="segments" role="group" aria-label="Phase">
            <button
              type="button"
              aria-pressed={show.phase === "build"}
              disabled={!canBuild()}
              onClick={() => showBuilding()}
            >
              Build
            </button>
            <button type="button" aria-pressed={show.phase === "solve"} onClick={showSolving}>
              Solve
            </button>
          </div>
        )}
        <div class="buttons">
          <IconButton icon="back" label="Step back" onClick={() => stepBy(-1)} />
          <IconButton
            icon={playing.value ? "pause" : "play"}
            label={playing.value ? "Pause" : "Play"}
            class="primary"
            onClick={togglePlay}
          />
          <IconButton icon="forward" label="Step forward" onClick={() => stepBy(1)} />
          <IconButton icon="end" label="Skip to the end" onClick={skip} />
        </div>
      </div>
      <div class="slider">
        <label for="step">Step</label>
        <input
          id="step"
          type="range"
          max={length}
          value={step}
          aria-valuetext={count}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <span>{count}</span>
      </div>
      <div class="slider">
        <label for="speed">Speed</label>
        <input
          id="speed"
          type="range"
          value={speed.value}
          aria-valuetext={rate}
          onInput={(event) => speed.value = event.currentTarget.valueAsNumber}
        />
        <span>{rate}</span>
      </div>
      <p role="status" class="status">{preparing.value ? "Finishing the maze…" : statusOf(show)}</p>
    </section>
  );
}
