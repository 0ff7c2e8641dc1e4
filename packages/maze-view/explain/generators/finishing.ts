import { countSides } from "@clew/maze-core/internal";
import { ENDED, type Narrator, ring, type Site, span } from "../narrator.ts";

const RULES: Record<string, [entrance: string, exit: string]> = {
  opposite: ["a random cell of a random outer wall", "a cell of the opposite outer wall"],
  "top-bottom": ["a cell at the top", "a cell at the bottom"],
  "left-right": ["a cell on the left", "a cell on the right"],
  reveal: ["the start of the picture's route", "the end of the picture's route"],
  corners: ["the first cell along the top", "the cell at the far end of the board"],
  farthest: [
    "one of the two outer cells with the longest route between them",
    "the outer cell farthest from the entrance",
  ],
  "opposite, rimless": ["a random cell of a random edge", "the middle of the board"],
  "farthest, rimless": [
    "one of the two cells with the longest route between them",
    "the cell farthest from the entrance",
  ],
  random: ["a random cell", "another random cell"],
  center: ["a random cell of a random outer wall", "the middle of the board"],
  "center, rimless": ["a random cell of a random edge", "the middle of the board"],
};

/** Adds to a generator's narrator what follows every carving: the two ends, and braiding. */
export function finishing(
  carving: Narrator,
  site: Site,
  settings: { ends: unknown; braid: number },
): Narrator {
  const { cells } = site.layout;
  const rim = site.shape.options.wrap === "both" ? ", rimless" : "";
  const rule = RULES[`${settings.ends}${rim}`] ?? RULES[`${settings.ends}`] ??
    ["the cell that was asked for", "the cell that was asked for"];
  const isStacked = site.shape.floors > 1 && typeof settings.ends === "string" &&
    settings.ends !== "random";
  const places = isStacked
    ? [`${rule[0]}, on the lowest floor`, `${rule[1]}, on the highest floor`]
    : rule;
  const isDeadEnd = (cell: number): boolean => countSides(cells[cell]!) === 1;
  let stage: "carving" | "entrance" | "exit" = "carving";
  return {
    hear: carving.hear,
    pseudocode: {
      ...carving.pseudocode,
      ends: "place the entrance and the exit",
      ...settings.braid > 0
        ? { braid: `open ${Math.round(100 * settings.braid)}% of the dead ends into loops` }
        : {},
    },
    follow(step) {
      const { type, from, cell } = step;
      if (type === "entrance" || type === "exit") {
        stage = type;
        return () => [
          "ends",
          `The ${type} goes at ${site.at(cell)}, ${places[+(type === "exit")]}.`,
        ];
      }
      if (stage === "carving") return carving.follow(step);
      return () => [
        "braid",
        `${site.at(from)} is a dead end, drawn at random, so it opens ${
          site.barrier(from, cell)
        } and makes a loop.`,
      ];
    },
    outlook() {
      const outlook = stage === "carving" ? carving.outlook() : ENDED;
      if (outlook !== ENDED) return outlook;
      if (stage !== "exit") {
        const end = stage === "carving" ? "entrance" : "exit";
        return {
          next: end === "entrance"
            ? `The carving is over, so the entrance is placed: ${places[0]}.`
            : `The exit is placed: ${places[1]}.`,
          choices: [],
        };
      }
      const deadEnds = site.isSmall && settings.braid > 0
        ? span(0, cells.length).filter(isDeadEnd)
        : [];
      return settings.braid === 0 ? ENDED : {
        next: "While too many dead ends are left, a random one opens a wall.",
        choices: deadEnds.flatMap((cell) => site.maze.adjacent(cell)),
        marks: deadEnds.map((cell) => ring("next", cell)),
      };
    },
  };
}
