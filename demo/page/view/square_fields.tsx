import { generators } from "@clew/maze-gen";
import { boardObstacle, isPlain, MAX_SIDE, WRAPS } from "@clew/maze-view/internal";
import type { JSX } from "preact";
import { useStudio } from "../state.ts";
import { Menu, NumberField } from "./parts.tsx";

const WRAP_TITLES = { "": "no", x: "left to right", y: "top to bottom", both: "both ways" };

/** The settings that only a square board has. */
export function SquareFields(): JSX.Element {
  const studio = useStudio();
  const { settings: now, setup: { file } } = studio;
  const generator = generators.find(({ name }) => name === now.generator)!;
  const reason = boardObstacle(generator, { ...now, wrap: "x" }) && `Not with ${generator.title}.`;
  return (
    <>
      {!file && (
        <>
          <NumberField
            label="Crossings, %"
            value={+(100 * now.weave).toFixed(2)}
            min={0}
            max={100}
            reason={reason}
            onEnter={(percent) => studio.change({ weave: percent / 100 })}
          />
          <Menu
            label="Wrap"
            value={now.wrap}
            choices={WRAPS.map((value) => ({ value, title: WRAP_TITLES[value] }))}
            reason={reason}
            onChoose={(wrap) => studio.change({ wrap })}
          />
          <NumberField
            label="Rooms"
            value={Number(now.rooms.split(",")[0])}
            min={0}
            max={MAX_SIDE}
            onEnter={(count) => studio.change({ rooms: count === 0 ? "" : `${count}` })}
          />
        </>
      )}
      <Menu
        label="Diagonals"
        value={now.diagonals}
        choices={[{ value: "", title: "off" }, { value: "on" }]}
        reason={!isPlain(now) && "For plain squares."}
        onChoose={(diagonals) => studio.change({ diagonals })}
      />
    </>
  );
}
