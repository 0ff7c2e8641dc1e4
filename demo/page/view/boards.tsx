import { CanvasRenderer, geometryOf } from "@clew/maze-draw/canvas";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Show } from "../model/show.ts";
import { source, windowSize } from "../model/state.ts";
import { camera, mountBoard } from "./mount_board.ts";
import { IconButton } from "./parts.tsx";

function Board({ show, lane }: { show: Show; lane: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => mountBoard(canvas.current!, lane), []);
  useLayoutEffect(() => show.walk && canvas.current!.focus({ preventScroll: true }), [show.walk]);
  const { algorithm, scene: { maze: { shape } } } = show.lanes[lane]!;
  const size = shape.name === "polar"
    ? `${shape.height} rings`
    : `${shape.width} by ${shape.height}`;
  const keys = show.walk ? "The arrow keys walk" : "Space plays, comma and full stop step";
  return (
    <figure>
      {show.phase === "race" && <figcaption>{algorithm!.title}</figcaption>}
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label={`A ${shape.name} maze, ${size}. ${keys}; plus and minus zoom.`}
      />
    </figure>
  );
}

export function Boards({ show }: { show: Show }): JSX.Element {
  const { width, height } = geometryOf(show.lanes[0]!.scene.maze);
  const side = !source.value && show.lanes.length === 1 && windowSize.value;
  const style = {
    "--side": `${(side || 0) + 2 * CanvasRenderer.MARGIN}px`,
    "--aspect": Math.max(0.7, Math.min(2.5, width / height)),
  };
  return (
    <section class="stage" aria-label="Maze">
      <div class={`boards of-${show.lanes.length} ${side ? "sized" : ""}`} style={style}>
        {show.lanes.map((_, lane) => (
          <Board key={`${lane} of ${show.lanes.length}`} show={show} lane={lane} />
        ))}
      </div>
      <div class="zoom" role="group" aria-label="Zoom">
        <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoom(1.6)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => camera.zoom(1 / 1.6)} />
        <IconButton icon="fit" label="Show the whole maze" onClick={camera.fit} />
      </div>
    </section>
  );
}
