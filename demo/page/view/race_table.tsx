import type { JSX } from "preact";
import type { Show } from "../model/show.ts";
import { revision } from "../model/state.ts";
import { Legend } from "./legend.tsx";
import { figure } from "./parts.tsx";

const ENDINGS = { "no-route": "no route", "gave-up": "gave up", paused: "…", solved: "" };

export function RaceTable({ show }: { show: Show }): JSX.Element {
  revision.value;
  const results = show.lanes.map(({ solve }) => solve!.result);
  const fewest = Math.min(
    ...results.map(({ status, steps }) => status === "solved" ? steps : Infinity),
  );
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
          {results.map(({ status, steps, visited, moves }, lane) => (
            <tr key={lane}>
              <th scope="row">
                {show.lanes[lane]!.algorithm!.title}{" "}
                {status === "solved" && steps === fewest && <mark>first</mark>}
              </th>
              <td>{figure(steps)}</td>
              <td>{figure(visited)}</td>
              <td>{moves === null ? ENDINGS[status] : figure(moves)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Legend
        entries={[["cell", "visited", "Visited"], ["cell", "frontier", "Open set"], [
          "line",
          "route",
          "Route",
        ]]}
      />
    </section>
  );
}
