import type { PassageStep, Step } from "@clew/maze-core";
import { acrossMove, firstSide, otherSides } from "@clew/maze-core/internal";
import { FILLED, FLOOR, FRONTIER, GROUP, GROUP_COUNT, VISITED } from "./paint.ts";
import type { SceneState } from "./scene_state.ts";

/** Returns what turns a solver's steps into a scene. */
export function followSolver(state: SceneState): (step: Step) => void {
  const { cells, line, agents, marks, shows, layout, layout: { shape } } = state;
  /** The cells that each living agent has coloured. They fade when it dies. */
  const trails = new Map<number, number[]>();

  const visit = (cell: number, paint: number): boolean => {
    const isNew = cells.paints[cell] === FLOOR || cells.paints[cell] === FRONTIER;
    if (isNew) cells.set(cell, paint);
    return isNew;
  };
  const showFrontier = (cell: number): void => {
    const { terrain } = state;
    for (
      let moves = terrain?.movesFrom(cell) ?? layout.cells[cell]!;
      moves !== 0;
      moves = otherSides(moves)
    ) {
      const next = acrossMove(shape, cell, firstSide(moves));
      if (cells.paints[next] === FLOOR && !terrain?.isClosed(next)) cells.set(next, FRONTIER);
    }
  };
  const mark = (cell: number, toward: number): void => {
    const [once, twice] = marks!;
    const side = 1 << shape.sideBetween(cell, toward);
    twice[cell]! |= once[cell]! & side;
    once[cell]! |= side;
    cells.touch(cell);
  };
  const walk = ({ type, from, cell, turns }: PassageStep): void => {
    if (line.cells.size === 0) {
      visit(from, VISITED);
      line.reach(from);
    }
    // A walker that marks passages turns back when it closes a loop, so its route does not change.
    const closesLoop = marks && type === "move" && line.has(cell) && cell !== line.before(from);
    if (cell !== line.cells.at(line.cells.size - 1)) line.reach(from);
    if (!closesLoop) line.reach(cell);
    state.turns = turns;
    if (!marks) return;
    mark(from, cell);
    mark(cell, from);
  };

  /** Each agent has a colour that no other living one has, while there are colours to go round. */
  const followAgents = ({ type, cell, agent }: Step): void => {
    if (type === "die") {
      for (const old of trails.get(agent) ?? []) cells.set(old, VISITED);
      trails.delete(agent);
      agents.delete(agent);
      return showFrontier(cell);
    }
    if (!agents.has(agent)) {
      const taken = agents.size < GROUP_COUNT ? [...agents.values()].map(({ color }) => color) : [];
      let color = agent % GROUP_COUNT;
      while (taken.includes(color)) color = (color + 1) % GROUP_COUNT;
      agents.set(agent, { cell, color });
      trails.set(agent, []);
    }
    state.place(agent, cell);
    if (visit(cell, GROUP + agents.get(agent)!.color!)) trails.get(agent)!.push(cell);
  };

  return shows === "agents" ? followAgents : (step) => {
    const { type, cell, agent } = step;
    state.place(agent, cell);
    if (type === "fill") return cells.set(cell, FILLED);
    visit(cell, agent === 0 ? VISITED : GROUP + agent % GROUP_COUNT);
    if (type === "restart") line.reach(cell);
    else if (type === "expand") showFrontier(cell);
    else if (type === "move" || type === "backtrack") walk(step);
  };
}
