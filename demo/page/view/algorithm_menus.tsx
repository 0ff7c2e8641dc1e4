import type { SolverName } from "@clew/maze-core";
import { generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { boardObstacle, obstacleTo } from "@clew/maze-view/internal";
import type { JSX } from "preact";
import { useStudio } from "../state.ts";
import { Menu } from "./parts.tsx";

export function AlgorithmMenus(): JSX.Element {
  const studio = useStudio();
  const { setup: { file, settings: made }, settings, settings: { mode, solver, rivals } } = studio;
  const generatorChoices = generators.map((generator) => ({
    value: generator.name,
    title: generator.title,
    reason: boardObstacle(generator, made) ??
      (made.mask !== "" && !generator.masks && "takes no mask"),
  }));
  const solverChoices = solvers.map(({ name, title }) => ({
    value: name,
    title,
    reason: obstacleTo(name, settings),
  }));
  const slots = [0, 1, 2, 3].map((slot) => rivals[slot] ?? "");
  const none = {
    value: "" as SolverName,
    title: "None",
    reason: slots.filter(Boolean).length <= 2 && "a race needs two",
  };
  return (
    <div class="fields">
      <Menu
        label="Generator"
        value={file ? "" : made.generator}
        choices={[...file ? [{ value: "" as const, title: file.name }] : [], ...generatorChoices]}
        onChoose={(generator) => generator && studio.change({ generator })}
      />
      <button type="button" class="beside" onClick={() => studio.newMaze()}>New maze</button>
      {(mode === "watch" || mode === "edit") && (
        <Menu
          wide
          label="Solver"
          value={solver}
          choices={solverChoices}
          onChoose={(solver) => studio.change({ solver })}
        />
      )}
      {mode === "race" && slots.map((name, slot) => (
        <Menu
          key={slot}
          label={`Solver ${slot + 1}`}
          value={name}
          choices={[name ? none : { ...none, reason: false }, ...solverChoices]}
          onChoose={(name) => studio.change({ rivals: slots.with(slot, name) })}
        />
      ))}
    </div>
  );
}
