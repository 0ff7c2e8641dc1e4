import type { JSX } from "preact";
import { showSolving } from "../model/actions.ts";
import type { Show } from "../model/show.ts";
import { revision } from "../model/state.ts";
import { walkThrough, type Way, waysOf } from "../model/walking.ts";
import { Legend } from "./legend.tsx";
import { figure, Icon } from "./parts.tsx";

function statusOf({ walk, lanes }: Show, ways: Way[]): string {
  const { done, moves, shortest, position } = walk!;
  if (done) {
    const extra = moves - shortest!;
    return `You are out in ${figure(moves)} moves: ${
      extra === 0 ? "the fewest possible" : `${figure(extra)} more than the shortest route`
    }.`;
  }
  const open = ways.filter((way) => way.open).map((way) => way.name).join(", ") || "none";
  const { maze } = lanes[0]!.scene;
  const goal = shortest === null
    ? " This maze has no route."
    : moves === 0
    ? ` The exit is at ${maze.coordinateOf(maze.exit.cell)}.`
    : "";
  return `At ${maze.coordinateOf(position)}. Open: ${open}.${goal}`;
}

export function PlayPanel({ show }: { show: Show }): JSX.Element {
  revision.value;
  const { moves, shortest, done } = show.walk!;
  const ways = waysOf(show);
  return (
    <section class="transport" aria-label="Your walk">
      <div class="row">
        <div class="buttons">
          {ways.map(({ side, name, open, angle }) => (
            <button
              type="button"
              key={side}
              class="round way"
              aria-label={`Go ${name}`}
              aria-disabled={!open}
              onClick={() => walkThrough(side)}
            >
              <Icon name="arrow" angle={angle} />
            </button>
          ))}
        </div>
      </div>
      <p role="status" class="status">{statusOf(show, ways)}</p>
      <p class="quiet">
        Walk with the arrow keys or W A S D (Q E Z C go diagonally), or swipe or tap the maze.
      </p>
      <Legend
        entries={[
          ["cell", "visited", "Your moves", moves],
          shortest !== null && [done ? "line" : "none", "route", "The shortest route", shortest],
        ]}
      />
      <button type="button" onClick={showSolving}>Start again</button>
    </section>
  );
}
