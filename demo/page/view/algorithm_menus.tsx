import type { SolverName } from "@clew/maze-core";
import { findConflict } from "@clew/maze-core/internal";
import { generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { solverReason } from "@clew/maze-studio";
import type { JSX } from "preact";
import { useStudio } from "../state.ts";
import { Menu } from "./parts.tsx";

export function AlgorithmMenus(): JSX.Element {
  const studio = useStudio();
  const { setup: { file, settings: { mode, generator, field, solver, rivals } }, choices } =
    studio.state;
  // A generator that does not pick only sets that option aside. Over a file, it goes back to the settings.
  const board = file
    ? { shape: studio.state.setup.settings.shape }
    : { ...choices, pick: undefined };
  const generatorChoices = generators.map((generator) => ({
    value: generator.name,
    title: generator.title,
    reason: findConflict("generator", { ...board, generator })?.reason,
  }));
  const standIn = file?.name ?? (field && "None: an empty field");
  const solverChoices = solvers.map(({ name, title }) => ({
    value: name,
    title,
    reason: solverReason(name, choices),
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
        value={standIn ? "" : generator}
        choices={[...standIn ? [{ value: "" as const, title: standIn }] : [], ...generatorChoices]}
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
