import type { AlgorithmInfo, ShapeName, SolverName } from "@clew/maze-core";
import { generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import type { JSX } from "preact";
import { change, newMaze } from "../model/actions.ts";
import type { Show } from "../model/show.ts";
import { settings, source } from "../model/state.ts";
import { type Choice, Menu } from "./parts.tsx";

function choiceFor<Name extends string>(
  { name, title, shapes }: AlgorithmInfo<Name>,
  shape: ShapeName,
): Choice<Name> {
  return {
    value: name,
    title,
    reason: !shapes.includes(shape) && `${shapes.join(" or ")} cells only`,
  };
}

export function AlgorithmMenus({ show }: { show: Show }): JSX.Element {
  const { mode, generator, solver, rivals, shape, mask, threads } = settings.value;
  const generatorChoices = generators.map((info) => {
    const choice = choiceFor(info, shape);
    return { ...choice, reason: choice.reason || mask !== "" && !info.masks && "takes no mask" };
  });
  const solverChoices = solvers.map((info) => {
    const choice = choiceFor(info, show.lanes[0]!.scene.maze.shape.name);
    return {
      ...choice,
      reason: choice.reason || info.name === "wall_thread" && threads < 2 && "needs two threads",
    };
  });
  const setRival = (lane: number, name: SolverName | ""): boolean =>
    change({
      rivals: [...rivals.slice(0, lane), name, ...rivals.slice(lane + 1)].filter((each) =>
        each !== ""
      ),
    });

  return (
    <section aria-label="Algorithms" class={mode === "watch" ? "rows" : "fields"}>
      <Menu
        label="Generator"
        value={source.value ? "" : generator}
        choices={[
          ...source.value ? [{ value: "" as const, title: source.value.name }] : [],
          ...generatorChoices,
        ]}
        onChoose={(name) => name && change({ generator: name })}
      />
      {mode === "watch" && (
        <Menu
          label="Solver"
          value={solver}
          choices={solverChoices}
          onChoose={(name) => change({ solver: name })}
        />
      )}
      <button type="button" class="beside" onClick={newMaze}>
        New maze
      </button>
      {mode === "race" && [0, 1, 2, 3].map((lane) => (
        <Menu
          key={lane}
          label={`Solver ${lane + 1}`}
          value={rivals[lane] ?? ""}
          choices={[...lane > 1 ? [{ value: "" as const, title: "None" }] : [], ...solverChoices]}
          onChoose={(name) => setRival(lane, name)}
        />
      ))}
    </section>
  );
}
