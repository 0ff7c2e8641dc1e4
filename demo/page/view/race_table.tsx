import type { SolverRun } from "@clew/maze-solve";
import { figure, findWinners, formatResult } from "@clew/maze-studio";
import type { JSX } from "preact";
import { useStudio } from "../state.ts";

export function RaceTable(): JSX.Element | null {
  const { lanes } = useStudio().stage.player;
  if (lanes.length < 2) return null;
  const winners = findWinners(lanes);
  return (
    <section class="lesson" aria-label="Results">
      <table>
        <thead>
          <tr>
            {["Solver", "Steps", "Visited", "Route"].map((head) => (
              <th key={head} scope="col">{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lanes.map((lane, index) => {
            const { algorithm, result: { steps, visited, moves } } = lane.run as SolverRun;
            return (
              <tr key={index}>
                <th scope="row">
                  {algorithm.title} {winners.includes(lane) && <mark>first</mark>}
                </th>
                <td>{figure(steps)}</td>
                <td>{figure(visited)}</td>
                <td>{moves === null ? formatResult(lane) || "…" : figure(moves)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="quiet">
        Steps is the work done, and the fewest wins. Visited is the cells looked at. Route is the
        moves of the way that it found.
      </p>
    </section>
  );
}
