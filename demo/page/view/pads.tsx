// The controls of a person's own hand: walking, and editing.

import { namesIn } from "@clew/maze-core/internal";
import { BRUSHES, type Editor, type Walker } from "@clew/maze-studio";
import type { JSX } from "preact";
import { refresh, useStudio } from "../state.ts";
import { Icon, Segments } from "./parts.tsx";

/** The row and the column of each key's button, in a pad of three by three. */
const PLACES = {
  Q: "1/1",
  "↑": "1/2",
  E: "1/3",
  "←": "2/1",
  "→": "2/3",
  Z: "3/1",
  "↓": "3/2",
  C: "3/3",
};

export function WalkPad({ walker }: { walker: Walker }): JSX.Element {
  const studio = useStudio();
  return (
    <>
      <div class="pad">
        {walker.sides.map((side) => (
          <button
            type="button"
            key={side.key}
            class="round way"
            style={{ gridArea: PLACES[side.key] }}
            aria-label={`Go ${side.name}`}
            aria-disabled={!walker.isOpen(side)}
            onClick={() => walker.go(side.side)}
          >
            <Icon
              name={side.angle !== undefined ? "arrow" : side.key === "E" ? "up" : "down"}
              angle={side.angle}
            />
          </button>
        ))}
      </div>
      <button type="button" onClick={() => studio.walkAgain()}>Start again</button>
    </>
  );
}

export function EditPad({ editor }: { editor: Editor }): JSX.Element {
  const studio = useStudio();
  const { unplaced, setup: { undo, redo } } = studio.state;
  return (
    <div class="tools" hidden={unplaced.length > 0}>
      <Segments
        label="Brush"
        values={namesIn(BRUSHES)}
        value={editor.brush}
        titleOf={(brush) => BRUSHES[brush].title}
        onChoose={(brush) => (editor.brush = brush, refresh())}
      />
      <div class="row">
        <div class="buttons">
          <button type="button" aria-disabled={undo.length === 0} onClick={() => studio.undo()}>
            Undo
          </button>
          <button type="button" aria-disabled={redo.length === 0} onClick={() => studio.redo()}>
            Redo
          </button>
        </div>
        <button type="button" onClick={() => studio.emptyField()}>Empty field</button>
      </div>
    </div>
  );
}
