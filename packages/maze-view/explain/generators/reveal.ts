import { area, ENDED, type Narrator, type Site, span } from "../narrator.ts";

/** What the phase that opens the route notes as it starts. */
interface RouteNote {
  readonly route?: readonly number[];
}

/** Adds to a generator's narrator the opening of a route that draws a picture. */
export function withPicture(carving: Narrator, site: Site): Narrator {
  let route: readonly number[] | undefined;
  return {
    pseudocode: {
      ...carving.pseudocode,
      route: "open a route that fills the picture",
      loop: "close one passage of each loop",
    },
    hear(note: RouteNote) {
      if (note.route) route = note.route;
      else carving.hear?.(note as never);
    },
    follow(step) {
      if (!route) return carving.follow(step);
      const wall = site.between(step.from, step.cell);
      return step.type === "carve"
        ? () => ["route", `It opens ${wall}, which the picture's route passes through.`]
        : () => ["loop", `It closes ${wall}, to break a loop that the route has made.`];
    },
    outlook() {
      const outlook = route ? ENDED : carving.outlook();
      return outlook !== ENDED ? outlook : {
        next:
          "The picture's route is opened, and any loops are broken. Then the entrance is placed.",
        choices: site.isSmall ? span(0, site.maze.cellCount) : [],
        marks: route && site.isSmall ? [area("held", route)] : [],
      };
    },
  };
}
