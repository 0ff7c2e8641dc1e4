import { CanvasRenderer } from "@clew/maze-canvas";
import { defaultKey } from "@clew/maze-canvas/internal";
import { formatResult } from "@clew/maze-studio";
import { Board } from "@clew/maze-view/board";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { camera, gestures, studio, theme, tooFar, useStudio } from "../state.ts";

/** The side that a config asks for, if it applies to what is on the board. */
function sideWanted(): number | undefined {
  const { file, side } = studio.state.setup;
  return file || studio.stage.scenes.length > 1 ? undefined : side;
}

function Lane({ lane }: { lane: number }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = new Board(frame.current!, camera, gestures, "always");
    const draw = (): void => {
      const { scenes: { [lane]: scene }, marks, solids, focus, editor } = studio.stage;
      if (!scene) return;
      camera.frame(scene.maze, sideWanted() ?? Infinity);
      board.draw({
        scene,
        marks,
        solids,
        focus,
        theme: theme.peek(),
        handles: editor?.handles.bind(editor),
      });
    };
    const stops = [studio.subscribe(draw), theme.subscribe(draw), () => board.close()];
    return () => stops.forEach((stop) => stop());
  }, []);
  return <div class="frame" ref={frame} />;
}

/** Offers to zoom in on what matters, where the cells are too small for it. */
function CloseUp(): JSX.Element | null {
  const { stage: { focus, walker, editor }, state: { board } } = useStudio();
  const cell = focus?.cell ?? (editor || board.floors > 1 ? board.entrance.cell : undefined);
  if (!tooFar.value || cell === undefined) return null;
  return (
    <button type="button" class="close-up" onClick={() => camera.closeUp(cell)}>
      {editor
        ? "Zoom in to draw"
        : walker
        ? "Show where I am"
        : focus
        ? "Show this step"
        : "Zoom in to read the stairs"}
    </button>
  );
}

export function Boards(): JSX.Element {
  const { stage: { scenes, player }, state, busy } = useStudio();
  const [side, key] = [sideWanted(), defaultKey(state.board)];
  return (
    <section class="stage" aria-label="Maze">
      <div
        class={`boards of-${scenes.length}`}
        style={side ? { "--side": `${side + 2 * CanvasRenderer.MARGIN}px` } : {}}
      >
        {scenes.map((_, lane) => (
          <figure key={lane}>
            {scenes.length > 1 && (
              <figcaption>
                <span>{player.lanes[lane]!.run.algorithm.title}</span>{" "}
                {formatResult(player.lanes[lane]!)}
              </figcaption>
            )}
            <Lane key="board" lane={lane} />
          </figure>
        ))}
      </div>
      {key && <p class="key">{key}</p>}
      <CloseUp />
      <div aria-live="polite">{busy[0] && <p class="busy">{busy[0].text}</p>}</div>
    </section>
  );
}
