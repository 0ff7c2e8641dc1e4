import { type AlgorithmInfo, SHAPES } from "@clew/maze-core";
import { ENDS_RULES, generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import type { JSX } from "preact";
import { change } from "../model/actions.ts";
import { MASKS } from "../model/masks.ts";
import { MAX_SIDE, PICKS, ringsOf } from "../model/settings.ts";
import { settings } from "../model/state.ts";
import { Field, Menu, NumberField } from "./parts.tsx";

const OWN_MASK = "..####..\n........\n........\n..####..\n..####..";

export function MazePanel(): JSX.Element {
  const now = settings.value;
  const { shape, mask, mode } = now;
  const generator = generators.find(({ name }) => name === now.generator)!;
  const names = { watch: [now.solver], race: now.rivals, play: [] }[mode] as readonly string[];
  const solving = solvers.filter(({ name }) => names.includes(name));
  const polar = shape === "polar";
  const ownMask = mask !== "" && !Object.hasOwn(MASKS, mask);

  const shapes = SHAPES.map((value) => {
    const limited = ([generator, ...solving] as AlgorithmInfo[]).find((info) =>
      !info.shapes.includes(value)
    );
    return {
      value,
      reason: limited
        ? `not with ${limited.title}`
        : value === "polar" && mask !== "" && "not with a mask",
    };
  });
  return (
    <details>
      <summary>Maze settings</summary>
      <div class="fields">
        <Menu
          label="Shape"
          value={shape}
          choices={shapes}
          onChoose={(shape) => change({ shape })}
        />
        <Field
          label="Seed"
          control={(wiring) => (
            <input
              {...wiring}
              value={now.seed}
              onChange={(event) => change({ seed: event.currentTarget.value })}
            />
          )}
        />
        <NumberField
          label="Width"
          value={now.width}
          max={MAX_SIDE}
          reason={polar && "A polar board has only rings."}
          onEnter={(width) => change({ width })}
        />
        {polar
          ? (
            <NumberField
              label="Rings"
              value={ringsOf(now)}
              max={MAX_SIDE / 2}
              onEnter={(rings) => change({ height: 2 * rings })}
            />
          )
          : (
            <NumberField
              label="Height"
              value={now.height}
              max={MAX_SIDE}
              onEnter={(height) => change({ height })}
            />
          )}
        <NumberField
          label="Dead ends opened, %"
          value={Math.round(100 * now.braid)}
          min={0}
          max={100}
          onEnter={(percent) => change({ braid: percent / 100 })}
        />
        <Menu
          label="Ends"
          value={now.ends}
          choices={ENDS_RULES.map((value) => ({ value }))}
          onChoose={(ends) => change({ ends })}
        />
        <Menu
          label="Mask"
          value={ownMask ? "your own" : mask}
          choices={[
            { value: "", title: "none" },
            ...[...Object.keys(MASKS), "your own"].map((value) => ({ value })),
          ]}
          reason={polar
            ? "A polar board takes no mask."
            : !generator.masks && `${generator.title} takes no mask.`}
          onChoose={(name) => change({ mask: name === "your own" ? OWN_MASK : name })}
        />
        <NumberField
          label="Thread limit"
          value={now.threads}
          max={1000}
          reason={!solving.some(({ threaded }) => threaded) && "For threaded solvers."}
          onEnter={(threads) => change({ threads })}
        />
        {ownMask && (
          <div class="wide">
            <Field
              label="Your mask: # is solid, . is open"
              control={(wiring) => (
                <textarea
                  {...wiring}
                  rows={6}
                  defaultValue={mask}
                  spellcheck={false}
                  onChange={(event) => change({ mask: event.currentTarget.value })}
                />
              )}
            />
          </div>
        )}
        <Menu
          label="Grow from"
          value={now.pick}
          choices={PICKS.map((value) => ({ value }))}
          reason={generator.name !== "growing_tree" && "For Growing tree."}
          onChoose={(pick) => change({ pick })}
        />
      </div>
    </details>
  );
}
