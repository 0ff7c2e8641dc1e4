import { figure } from "@clew/maze-studio";
import type { JSX } from "preact";
import { camera, gestures, refresh, useStudio } from "../state.ts";
import { IconButton, Segments } from "./parts.tsx";

interface SliderProps {
  label: string;
  value: number;
  max?: number;
  /** The value in words. */
  text: string;
  onHold?(): void;
  onSlide(value: number): void;
}

function Slider({ label, value, max, text, onHold, onSlide }: SliderProps): JSX.Element {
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
        onPointerDown={onHold}
        onInput={(event) => onSlide(event.currentTarget.valueAsNumber)}
      />
      <span>{text}</span>
    </div>
  );
}

export function Transport(): JSX.Element {
  const { stage: { player }, state: { settings: { mode } } } = useStudio();
  const { position, length, measured, playing, phase } = player;
  const skip = (): unknown =>
    phase === "build" && (playing || player.done) ? player.show("solve") : player.seek(Infinity);
  return (
    <>
      <div class="row">
        {mode === "watch" && player.canBuild && (
          <Segments
            label="Phase"
            values={["build", "solve"]}
            value={phase}
            onChoose={(phase) => player.show(phase)}
          />
        )}
        <div class="buttons">
          <IconButton icon="back" label="Step back" onClick={() => player.step(-1)} />
          <IconButton
            icon={playing ? "pause" : "play"}
            label={playing ? "Pause" : "Play"}
            class="primary"
            onClick={() => player.toggle()}
          />
          <IconButton icon="forward" label="Step forward" onClick={() => player.step()} />
          <IconButton icon="end" label="Skip to the end" onClick={skip} />
        </div>
      </div>
      <Slider
        label="Step"
        max={length}
        value={position}
        text={`${figure(position)} of ${figure(length)}${measured ? "" : "+"}`}
        onHold={() => player.pause()}
        onSlide={(step) => (player.pause(), player.seek(step), refresh())}
      />
    </>
  );
}

export function Pace(): JSX.Element {
  const studio = useStudio();
  const { player, walker, editor } = studio.stage;
  const rate = `${figure(Math.round(player.stepsPerSecond))} a second`;
  return (
    <div class="row pace">
      {!walker && !editor && (
        <Slider
          label="Speed"
          value={studio.pace}
          text={rate}
          onSlide={(pace) => (studio.pace = pace, refresh())}
        />
      )}
      <div class="buttons" role="group" aria-label="Zoom">
        <IconButton icon="plus" label="Zoom in" onClick={() => gestures.zoom(1.6)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => gestures.zoom(1 / 1.6)} />
        <IconButton icon="fit" label="Show the whole maze" onClick={() => camera.fit()} />
      </div>
    </div>
  );
}
