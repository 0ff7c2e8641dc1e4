/** The colours of a canvas, each as `#rrggbb`. */
export interface Theme {
  /** The area round the board, and the cells that a mask leaves out. */
  readonly background: string;
  /** Walls. */
  readonly wall: string;
  /** Cells that the generator has not reached. */
  readonly unbuilt: string;
  /** Cells of the maze. */
  readonly floor: string;
  /** Cells that a solver has been to. */
  readonly visited: string;
  /** Cells on a generator's stack or walk. */
  readonly active: string;
  /** Cells on a frontier, or in an open set. */
  readonly frontier: string;
  /** Dead ends that are filled. */
  readonly filled: string;
  /** The route. */
  readonly route: string;
  /** The marker at the entrance. */
  readonly entrance: string;
  /** The marker at the exit. */
  readonly exit: string;
  /** Eight shades for sets, and for agents' trails. */
  readonly groups: readonly string[];
  /** The eight matching strong colours, for the agents themselves. */
  readonly agents: readonly string[];
}

/**
 * A light and a dark theme. Their hues are those of Okabe and Ito's palette for colour-blind
 * viewers, and states that are shown together differ in lightness or in shape too.
 */
export const THEMES: { readonly light: Theme; readonly dark: Theme } = {
  light: {
    background: "#fffdf8",
    wall: "#2c2a35",
    unbuilt: "#e6e0d2",
    floor: "#fffdf8",
    visited: "#b9dcf3",
    active: "#9fcdee",
    frontier: "#f2b92e",
    filled: "#b5b1ab",
    route: "#d14a00",
    entrance: "#00795a",
    exit: "#a63c7b",
    groups: [
      "#a4dcc7",
      "#eec3db",
      "#a9b8ec",
      "#f4bfa0",
      "#b3d9f2",
      "#f8d698",
      "#cfccc4",
      "#f4eea0",
    ],
    agents: [
      "#008a63",
      "#b9588f",
      "#3f51b5",
      "#c85200",
      "#0072b2",
      "#c98200",
      "#55524c",
      "#948a00",
    ],
  },
  dark: {
    background: "#14161d",
    wall: "#b4b9c8",
    unbuilt: "#2a2d39",
    floor: "#14161d",
    visited: "#1b4566",
    active: "#1f5b88",
    frontier: "#c9961a",
    filled: "#4d505b",
    route: "#ff8a3d",
    entrance: "#35d6a4",
    exit: "#f093c8",
    groups: [
      "#125642",
      "#653050",
      "#353f85",
      "#70361a",
      "#1b4a6e",
      "#6b4c12",
      "#474a54",
      "#585417",
    ],
    agents: [
      "#35d6a4",
      "#f093c8",
      "#9aa8ff",
      "#ff8a3d",
      "#56b4e9",
      "#ffb938",
      "#e2e4ec",
      "#f0e442",
    ],
  },
};
