import type { MazeGenerator } from "@clew/maze-gen";
import type { SolverInfo } from "@clew/maze-solve";
import { type Entry, figure, indentOf } from "@clew/maze-studio";
import type { JSX } from "preact";
import { theme, useStudio } from "../state.ts";

function Legend({ entries }: { entries: Entry[] }): JSX.Element {
  const paint = (colors: readonly string[]): string =>
    `conic-gradient(${
      colors.map((color, index) => `${color} 0 ${100 * (index + 1) / colors.length}%`)
    })`;
  return (
    <ul class="legend" aria-label="Legend">
      {entries.map(({ form, colors, meaning, count }) => (
        <li key={meaning}>
          <i class={form} style={{ "--paint": paint(colors), color: colors[0] }} />
          <span>{meaning}</span> {count !== undefined && <b>{figure(count)}</b>}
        </li>
      ))}
    </ul>
  );
}

function promiseOf({ complete, shortest }: SolverInfo): string {
  if (shortest) return "Always finds a shortest route.";
  return complete
    ? "Always finds a route, if there is one."
    : "Solves any maze without loops; with loops it may give up.";
}

/** How the algorithm or the hand at work works, and what the colours on the board mean. */
export function Lesson(): JSX.Element {
  const { stage, stage: { player: { lanes, phase }, walker, editor } } = useStudio();
  const { algorithm } = lanes[0]!.run;
  return (
    <section class="lesson" aria-label="About the picture">
      {walker || editor ? <p class="quiet">{stage.hand.help}</p> : lanes.length === 1 && (
        <>
          <h2>{algorithm.title}</h2>
          <p>{algorithm.description}</p>
          <p class="quiet">
            {phase === "build"
              ? `Texture: ${(algorithm as MazeGenerator).texture}.`
              : promiseOf(algorithm as SolverInfo)}
          </p>
        </>
      )}
      <Legend entries={stage.legend(theme.value)} />
    </section>
  );
}

/** The step that is shown, explained. */
export function Explanation(): JSX.Element | null {
  const { explanation } = useStudio().stage.commentary;
  if (!explanation) return null;
  const { sentence, next, done, pseudocode, line, facts } = explanation;
  return (
    <section class="lesson explanation" aria-label="This step">
      <p class="sentence">{sentence}</p>
      <p>
        {next && !done && <b>Next:</b>} {next}
      </p>
      <ol aria-label="Pseudocode">
        {pseudocode.map((text, index) => (
          <li
            key={index}
            style={{ "--indent": indentOf(text) }}
            aria-current={index === line && "step"}
          >
            {text}
          </li>
        ))}
      </ol>
      <dl>
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
