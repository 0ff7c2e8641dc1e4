// Every export, called as plain JavaScript might call it by mistake.

import assert from "node:assert/strict";
import * as canvas from "@clew/maze-canvas";
import * as check from "@clew/maze-check";
import * as core from "@clew/maze-core";
import * as draw from "@clew/maze-draw";
import * as formats from "@clew/maze-formats";
import * as gen from "@clew/maze-gen";
import * as solve from "@clew/maze-solve";
import * as paths from "@clew/maze-solve/paths";
import * as threads from "@clew/maze-solve/threads";
import * as view from "@clew/maze-view";
import * as explain from "@clew/maze-view/explain";
import { RecordingContext } from "#testing/canvas.ts";

const EXPORTS: Record<string, unknown> = {
  ...canvas,
  ...core,
  ...draw,
  ...formats,
  ...gen,
  ...solve,
  ...paths,
  ...threads,
  ...check,
  dfsGenerator: gen.dfs,
  ...view,
  ...explain,
};

const maze = gen.generate({ width: 3, height: 3, seed: 1 });
const { route } = solve.solve(maze);
const level = gen.generateLevel({ width: 9, height: 9, seed: 1 });
const board = { width: 3, height: 3, shape: "square", seed: 1, braid: 0, ends: "corners" };
const solving = { seed: 1, maxSteps: 9, from: 0, to: 1 };
const terrain = { costs: () => 1, diagonals: true };
const threaded = { ...solving, maxThreads: 2, signal: new AbortController().signal };
const png = await formats.toPng(maze);
const startPicture = await draw.loadPicture(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 1"><rect width="9" height="1"/></svg>',
);
const picture = {
  route,
  costs: terrain.costs,
  colors: { wall: "red" },
  style: "walls",
  heatMap: true,
  arrows: true,
  startPicture,
};
const paper = { paper: "a4", title: "T", onWarning: () => {} };
const lengths = {
  margin: 9,
  insideMargin: 9,
  outsideMargin: 9,
  bleed: 9,
  cellSize: 9,
  wallThickness: 1,
};
const unit = { size: 1, maxCost: 9, blocked: [] };
const [here, there] = [{ x: 0, y: 0 }, { x: 1, y: 0 }];
const tileRules = { walls: [1], costs: { 2: 2 }, left: 0, top: 0, diagonals: true };
const words = { subtitle: "S", answersHeading: "A", startLabel: "S", finishLabel: "F" };
const steps = function* () {};
const onStep = () => {};
const context = new RecordingContext({ width: 90, height: 90 });
const renderer = () => new canvas.CanvasRenderer(context, new canvas.Scene(maze));

/** How to get an object of each class, for calling its methods. */
const INSTANCES: Record<string, () => unknown> = {
  Maze: () => maze.clone(),
  Coordinate: () => new core.Coordinate(0, 0),
  Timeline: () => new core.Timeline(gen.dfs({ width: 2, height: 2 }), () => undefined),
  GeneratorRun: () => gen.dfs({ width: 2, height: 2 }),
  World: () => new gen.World({ width: 2, height: 2 }),
  PathFinder: () => new paths.PathFinder(maze),
  TileMap: () => new paths.TileMap([".."]),
  Race: () => new threads.Race(maze, ["bfs"]),
  Supervisor: () => new threads.Supervisor(maze),
  Scene: () => new canvas.Scene(maze),
  CanvasRenderer: renderer,
  geometryOf: () => canvas.geometryOf(maze),
  Player: () => new view.Player(maze, { solvers: ["bfs"], requestFrame: onStep }),
  Camera: () => new view.Camera(),
};

/** A right call of each function, class, `Class.static` and `Class#method`: its arguments, by name. */
const CALLS: Record<string, Record<string, unknown>> = {
  ...Object.fromEntries(
    Object.entries(EXPORTS).filter(([, value]) => gen.generators.includes(value as never)).map((
      [name],
    ) => [name, { options: board }]),
  ),
  ...Object.fromEntries(
    solve.solvers.filter((each) => !each.threaded).map((
      { name },
    ) => [name, { maze, options: solving }]),
  ),
  Coordinate: { x: 0, y: 0 },
  "Coordinate#equals": { other: maze.coordinateOf(0) },
  Maze: { options: { width: 2, height: 2, shape: "hex", walls: "thin" } },
  "Maze.parse": { contents: "ex" },
  "Maze#cellAt": { place: 0 },
  "Maze#coordinateOf": { place: 0 },
  "Maze#isOpen": { place: 0, side: 1 },
  "Maze#neighbours": { place: 0 },
  "Maze#openWall": { place: 0, "place ": 1 },
  "Maze#setSolid": { place: 4, solid: true },
  "Maze#setEntrance": { entrance: 0, gap: 0 },
  "Maze#getTileAtLocation": { place: 0 },
  Timeline: { run: gen.dfs({ width: 2, height: 2 }), watch: onStep },
  "Timeline#seek": { step: 1 },
  distances: { maze, from: 0 },
  stack: { floors: [maze, maze], stairs: [0] },
  World: { options: { seed: 1, width: 2, height: 2, braid: 0 } },
  "World#chunk": { x: 0, y: 0 },
  "World#tiles": { x: 0, y: 0, options: { corridor: 2, wall: 1 } },
  "World#region": { region: { x: 0, y: 0, width: 1, height: 1 } },
  parseConfig: { contents: "100\n10\ndfs\nbfs" },
  generate: {
    options: { ...board, bridge: true, weave: 1, wrap: "x", crossings: "", rooms: { count: 1 } },
  },
  widenRooms: { rooms: [], options: { corridor: 2, wall: 1 } },
  widen: { maze, options: { corridor: 2, wall: 1 } },
  Generation: { options: board },
  GeneratorRun: { algorithm: gen.dfs, options: board },
  "Generation.fromJSON": {
    "file": gen.dfs({ width: 2, height: 2 }).toJSON(),
    options: { algorithms: [] },
  },
  "GeneratorRun#advance": { steps: 1, onStep },
  defineGenerator: { definition: { name: "a", steps, shapes: ["square"] } },
  defineSolver: { definition: { name: "a", steps, shapes: ["square"] } },
  analyze: { maze },
  solve: { maze, options: solving },
  RouteFinder: { maze, options: solving },
  SolverRun: { algorithm: solve.bfs, maze, options: solving },
  "RouteFinder.fromJSON": { "file": solve.bfs(maze).toJSON(), options: { algorithms: [] } },
  PathFinder: { maze, options: { ...terrain, cutCorners: true, diagonalCost: 1 } },
  "PathFinder#find": { from: 0, to: 1, options: { ...unit, nearest: true, fewestTurns: true } },
  "PathFinder#flowTo": { goals: 0, options: { ...unit, nearest: true } },
  "PathFinder#rangeFrom": { place: 0, options: unit },
  "PathFinder#setMove": { from: 0, to: 1, cost: 2 },
  "PathFinder#resetMove": { from: 0, to: 1 },
  "PathFinder#sees": { a: 0, b: 1 },
  "PathFinder#waypoints": { route: [0], options: { size: 1 } },
  "PathFinder#findAsync": { from: 0, to: 1, options: { smooth: true, signal: threaded.signal } },
  "PathFinder#fleeFrom": { threats: 0, options: { size: 1 } },
  "PathFinder#visibleFrom": { place: 0, options: { radius: 1 } },
  TileMap: { rows: [".."], options: tileRules },
  "TileMap.from": { data: { rows: [".."] }, options: { hex: "odd-q" } },
  "TileMap#get": { point: here },
  "TileMap#set": { point: here, value: 0 },
  "TileMap#find": { from: here, to: there, options: { ...unit, smooth: true } },
  "TileMap#setMove": { from: here, to: there, cost: 2 },
  "PathFinder#setCost": { place: 0, cost: 2 },
  dijkstra: { maze, options: { ...solving, ...terrain } },
  Walk: { maze },
  Race: { maze, algorithms: ["bfs"], options: { seed: 1, signal: threaded.signal } },
  "Race#advance": { steps: 1, onStep },
  Supervisor: { maze, options: threaded },
  "Supervisor#simulate": { steps: 1, onStep },
  startSolver: { maze, options: { ...threaded, algorithm: "wall_thread" } },
  resumeSolver: {
    file: new threads.Supervisor(maze).toJSON(),
    options: { signal: threaded.signal },
  },
  generateLevel: {
    options: {
      style: "dungeon",
      width: 30,
      height: 20,
      seed: 1,
      locks: 1,
      rooms: { count: 3 },
      corridor: 1,
      deadEnds: 0,
      loops: 0,
    },
  },
  "World#area": {
    rectangle: { x: 0, y: 0, width: 2, height: 2 },
    options: { corridor: 1, wall: 1 },
  },
  levelToSvg: { level, options: { tileSize: 2 } },
  levelToPng: { level, options: { tileSize: 2 } },
  readMap: {
    contents: (await formats.toTiled(maze)).map,
    options: { load: onStep, layer: "maze", wall: 2, wallProperty: "collides", costProperty: "" },
  },
  readMaze: {
    contents: "#S.E#",
    options: {
      from: 1,
      to: 3,
      wall: "#",
      floor: ".",
      entrance: "S",
      exit: "E",
      skip: 0,
      onDoubt: onStep,
    },
  },
  fromRows: { rows: [[0, 0]], options: { from: 0, to: 1 } },
  toRows: { maze },
  toGraph: { maze },
  toCsv: { maze },
  toText: { maze, options: { route } },
  toAscii: { maze, options: { route } },
  toPng: { maze, options: { route, tileSize: 2 } },
  toTiled: { maze, options: { route, tileSize: 2, image: "a.png", rooms: [] } },
  toSvg: { maze, options: { ...picture, cellSize: 5, wallThickness: 1, title: "T" } },
  toPdf: {
    maze,
    options: { ...picture, ...paper, ...lengths, caption: "C", turn: true, insideBleed: true },
  },
  toBooklet: {
    puzzles: [{ maze, route }],
    options: {
      ...paper,
      ...words,
      colors: picture.colors,
      perPage: 1,
      answersPerPage: 1,
      cover: false,
    },
  },
  toBook: {
    puzzles: [{ maze, route }],
    options: { author: "A", coverColor: "navy", backText: "B", pageThickness: 0.002 },
  },
  toBitmap: { maze, options: { ...picture, cellSize: 5, wallThickness: 1, dpi: 9 } },
  toStl: { maze, options: { cellSize: 5, wallThickness: 1, wallHeight: 2, base: 1 } },
  toCutSvg: { maze, options: { cellSize: 5, wallThickness: 1 } },
  loadPicture: { contents: png },
  toGif: {
    run: solve.bfs(core.Maze.parse("ex")),
    options: { cellSize: 2, colors: picture.colors },
  },
  fitMask: { mask: ".#", options: { shape: "hex", width: 4, height: 2 } },
  fitReveal: { mask: ".#", options: { width: 4, height: 2 } },
  maskFromText: { text: "I", options: {} },
  maskFromPicture: { picture: png, options: { invert: false } },
  PuzzleSeries: {
    boards: [],
    options: { seed: 1, difficulty: 1, first: 1, heading: "H", caption: "C", onPuzzle: onStep },
  },
  seedFor: { options: { ...board, difficulty: "easy", onProgress: onStep } },
  geometryOf: { maze, cellSize: 2 },
  "geometryOf#centreOf": { place: 0 },
  "geometryOf#edgeOf": { place: 0, side: 0 },
  "geometryOf#cellAt": { point: maze.coordinateOf(0) },
  Scene: { maze, options: { shows: "sets", ...terrain } },
  "Scene#apply": { step: solve.bfs(maze).next().value },
  "Scene#finish": { route },
  CanvasRenderer: { context, scene: new canvas.Scene(maze) },
  checkAlgorithm: { algorithm: gen.sidewinder, options: { file: "a" } },
  scoreRoute: { maze, prediction: { route } },
  Player: { maze, options: { solvers: ["bfs"], seed: 1, onStep, requestFrame: onStep } },
  "Player#seek": { step: 1 },
  "Player#step": { step: 1 },
  "Player#show": { phase: "solve", step: 1 },
  "Player#subscribe": { listener: onStep },
  Camera: {},
  "Camera#frame": { maze, maxSide: 9 },
  "Camera#resize": { width: 9, height: 9, pixelRatio: 1 },
  "Camera#zoom": { factor: 2, about: maze.coordinateOf(0) },
  "Camera#pan": { right: 1, down: 1 },
  Gestures: { camera: new view.Camera() },
  Explainer: { run: solve.bfs(maze) },
};

class Junk {}
// Without a `toJSON` key, V8 takes 10 ms each time to find the circle.
const circular: unknown[] = Object.assign([], { toJSON: undefined });
circular.push(circular);
const WRONG = [
  undefined,
  null,
  NaN,
  -1.5,
  "junk",
  true,
  [],
  [[]],
  circular,
  {},
  onStep,
  maze,
  10n,
  Symbol.iterator,
];

async function call(name: string, args: unknown[]) {
  const [owner, method] = name.split(/[.#]/) as [string, string?];
  const self = (name.includes("#") ? INSTANCES[owner]!() : EXPORTS[owner]) as Record<
    string,
    (...args: unknown[]) => unknown
  >;
  const isClass = !method && `${self}`.startsWith("class");
  const result =
    await (method
      ? self[method]!(...args)
      : isClass
      ? Reflect.construct(self as never, args)
      : (self as unknown as typeof onStep).apply(null, args as []));
  for (const each of [result, name.includes("#") && self]) (each as { close?(): void })?.close?.();
}

/** Each argument of a call and each of its options, with a way to make the call with another value there. */
function slotsOf(
  given: Record<string, unknown>,
): [name: string, right: unknown, argsWith: (value: unknown) => unknown[]][] {
  const args = Object.values(given);
  return Object.entries(given).flatMap(([name, right], index) => [
    [name.trim(), right, (value) => args.with(index, value)],
    ...Object.entries(/options|definition/.test(name) ? right as object : {}).map((
      [key, option],
    ): ReturnType<typeof slotsOf>[0] => [
      key,
      option,
      (value) => args.with(index, { ...right as object, [key]: value }),
    ]),
  ]);
}

Deno.test("The table of calls has every export that takes arguments", () => {
  const isCallable = (value: unknown) =>
    typeof value === "function" &&
    !(value === core.ClewError || value.prototype instanceof core.ClewError);
  const missing = Object.keys(EXPORTS).filter((name) =>
    isCallable(EXPORTS[name]) && !(name in CALLS)
  );
  assert.deepEqual(missing, ["Run", "Tile"]); // These have no constructor for users.
});

function kindOf(value: unknown): string {
  if (value === null || Number.isNaN(value)) return "nothing";
  if (Array.isArray(value) || value instanceof Uint32Array) return "list";
  return value instanceof core.Maze ? "maze" : typeof value;
}

/** The kinds of value that a slot takes, besides the kind that `CALLS` gives it. */
const OTHER_KINDS: [slot: RegExp, kinds: string[]][] = [
  [/^(seed|cellSize|wallThickness|wallHeight|base|tileSize|bleed|\w*[mM]argin)$/, ["string"]],
  [/^(from|to|goals|threats|costs|ends)$/, ["list"]],
  [/^(wall|floor|entrance|exit)$/, ["number", "list"]],
  [/^(contents|file|walls)$/, ["string"]],
  [/^value$/, ["string", "boolean"]],
  [/^data$/, ["maze"]],
  [/^gap$/, ["nothing"]],
  // Any object can hold options, and a maze has no keys of its own.
  [/^(options|colors|rooms)$/, ["maze"]],
];

Deno.test("An unknown option is refused by its name", async () => {
  for (const [name, given] of Object.entries(CALLS)) {
    const index = Object.keys(given).findIndex((slot) => /^(options|definition)$/.test(slot));
    if (index < 0) continue;
    const args = Object.values(given);
    const withKey = (value: unknown) =>
      args.with(index, { ...args[index] as object, algoritm: value });
    await assert.rejects(
      call(name, withKey("prim")),
      { name: "OptionError", option: "algoritm" },
      name,
    );
    if (name !== "checkAlgorithm") await call(name, withKey(undefined));
  }
});

Deno.test("An argument of the wrong type gets a ClewError, which names it", async () => {
  const faults: string[] = [];
  for (const [name, given] of Object.entries(CALLS)) {
    await call(name, Object.values(given));
    for (const [slot, right, argsWith] of slotsOf(given)) {
      const kinds = [
        kindOf(right),
        "undefined",
        ...OTHER_KINDS.flatMap(([slots, kinds]) => slots.test(slot) ? kinds : []),
      ];
      for (const value of WRONG) {
        const mayWork = kinds.includes(kindOf(value));
        // A whole check takes too long to repeat for each value.
        if (mayWork && name === "checkAlgorithm" && slot !== "algorithm") continue;
        const error = await call(name, argsWith(value)).then(() => {}, (error) => error);
        if (error ? !(error instanceof core.ClewError) : !mayWork) {
          faults.push(
            `${name}, ${slot} = ${Deno.inspect(value).split("\n")[0]}: ${error ?? "no error"}`,
          );
        }
      }
      const isPlain = right && Object.getPrototypeOf(right) === Object.prototype && slot !== "step";
      const error = await call(name, argsWith(isPlain ? 5 : new Junk())).then(
        () => "no error",
        (error) => error,
      );
      if (!(error instanceof core.ClewError && new RegExp(`\\b${slot}\\b`).test(error.message))) {
        faults.push(`${name}, ${slot}: ${error}`);
      }
    }
  }
  assert.deepEqual(faults, []);
});

Deno.test("The likeliest mistakes are refused, with what to do", async () => {
  for (
    const write of [
      draw.toSvg,
      draw.toPdf,
      draw.toBitmap,
      formats.toText,
      formats.toAscii,
      formats.toPng,
      formats.toTiled,
    ]
  ) {
    await assert.rejects(
      async () => await write(maze, { route: solve.solve(maze) as never }),
      /give its \.route/,
    );
    await assert.rejects(
      async () => await write(maze.toTiles(), { route }),
      /route of another maze/,
    );
  }
  await assert.rejects(draw.toBooklet([{ maze, rout: route } as never]), /"rout".*did you mean/);
  assert.throws(() => formats.fromRows([[0, "0"]]), /not text/);
  await assert.rejects(draw.toBooklet([maze as never]), /puzzles.*\{ maze, route \}/);
  assert.throws(() => draw.toSvg(maze, { colors: { wall: "blakc" } }), /wall colour "blakc"/);
  assert.match(
    draw.toSvg(maze, { colors: { wall: "hsl(120deg 100% 25%)" } }),
    /stroke="hsl\(120deg 100% 25%\)"/,
  );
  assert.throws(
    () => new threads.Supervisor(maze, { signal: new AbortController() as never }),
    /controller's \.signal/,
  );
});
