import type { JSX } from "preact";
import { canBuild, showBuilding, showSolving, skip, stepBy, togglePlay } from "../model/actions.ts";
import { goTo, stepsPerSecond } from "../model/playback.ts";
import type { Show } from "../model/show.ts";
import { playing, preparing, revision, speed } from "../model/state.ts";
import { statusOf } from "./outcome.ts";
import { figure, IconButton } from "./parts.tsx";

interface SliderProps {
  label: string;
  value: number;
  max?: number;
  /** The value in words. */
  text: string;
  onSlide(value: number): void;
}

function Slider({ label, value, max, text, onSlide }: SliderProps): JSX.Element {
  const id = label.toLowerCase();
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        max={max}
        value={value}
        aria-valuetext={text}
        onInput={(event) => onSlide(event.currentTarget.valueAsNumber)}
      />
      <span>{text}</span>
    </div>
  );
}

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
      <Slider label="Step" max={length} value={step} text={count} onSlide={goTo} />
      <Slider
        label="Speed"
        value={speed.value}
        text={rate}
        onSlide={(value) => speed.value = value}
      />
      <p role="status" class="status">{preparing.value ? "Finishing the maze…" : statusOf(show)}</p>
    </section>
  );
}
