import type { SolverRun } from "@clew/maze-solve";
import { figure, findWinners, formatResult } from "@clew/maze-studio";
import type { JSX } from "preact";
import { useStudio } from "../state.ts";

export function RaceTable(): JSX.Element | null {
  const { stage: { player: { lanes } }, state: { solving } } = useStudio();
  const hasCosts = !!(solving.costs || solving.diagonals);
  if (lanes.length < 2) return null;
  const winners = findWinners(lanes);
  return (
    <section class="lesson" aria-label="Results">
      <table>
        <thead>
          <tr>
            {["Solver", "Steps", "Visited", "Route", ...hasCosts ? ["Cost"] : []].map((head) => (
              <th key={head} scope="col">{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lanes.map((lane, index) => {
            const { algorithm, result: { steps, visited, moves, cost } } = lane.run as SolverRun;
            return (
              <tr key={index}>
                <th scope="row">
                  {algorithm.title} {winners.includes(lane) && <mark>first</mark>}
                </th>
                <td>{figure(steps)}</td>
                <td>{figure(visited)}</td>
                <td>{moves === null ? formatResult(lane) || "…" : figure(moves)}</td>
                {hasCosts && <td>{cost === null ? "" : figure(cost)}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="quiet">
        Steps counts a solver's work, and the fewest steps win. Visited counts the cells that it
        looked at. Route counts the moves in its route{hasCosts &&
          ", and Cost is their total cost"}.
      </p>
    </section>
  );
}
