import assert from "node:assert/strict";
import { Maze, type MazeOptions, type Point, SHAPES } from "@clew/maze-core";
import { geometryOf } from "@clew/maze-canvas";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { Camera, Gestures } from "@clew/maze-view";
import { type Hand, POINTERS, sidesOf } from "@clew/maze-view/internal";
import { sized } from "#testing/arbitraries.ts";
import { passages, reference } from "#testing/invariants.ts";
import { Draft } from "./editor/draft.ts";
import { Editor } from "./editor/editor.ts";
import type { End } from "./editor/handles.ts";
import { Walker } from "./walker.ts";
import { sideOfKey } from "./sides.ts";

const KEYS: Record<string, string> = {
  "→": "ArrowRight",
  "↓": "ArrowDown",
  "←": "ArrowLeft",
  "↑": "ArrowUp",
};

function handOn(maze: Maze, hand: Hand) {
  const camera = new Camera();
  camera.frame(maze);
  camera.resize(400, 400);
  const gestures = Object.assign(new Gestures(camera), { hand });
  /** Presses, moves and lifts a pointer, at points of the board. */
  const drag = (points: Point[], { pointerType = "touch", button = 0 } = {}) => {
    const touches = points.map((point) => ({
      ...camera.toScreen(point),
      pointerId: 1,
      pointerType,
      button,
    }));
    gestures.down(touches[0]!);
    for (const touch of touches.slice(1)) gestures.move(touch);
    gestures.up(touches.at(-1)!);
  };
  return { camera, gestures, drag };
}

const FINGER = { pointerType: "touch", button: 0 };
const at = (x: number, y: number) => ({ x, y });

Deno.test("Every side of every cell has a key of its own, which points roughly at it", () => {
  for (const name of SHAPES) {
    const { shape } = new Maze({ ...sized(name, 4, 3, 14) });
    for (let cell = 0; cell < shape.cellCount; cell++) {
      const ways = sidesOf(shape, cell);
      assert.equal(
        ways.length,
        [0, 1, 2, 3, 4, 5].filter((side) => shape.hasSide(cell, side)).length,
      );
      for (const way of ways) {
        assert.equal(sideOfKey(ways, way.key), way);
        assert.ok(
          Math.cos(way.angle! - POINTERS.indexOf(way.key) * Math.PI / 4) > 0.5,
          `${name} ${cell}`,
        );
        if (shape.sideCount === 4) assert.ok(way.key in KEYS, "the arrows are enough");
      }
    }
  }
});

Deno.test("A key that points at a corner goes nowhere", () => {
  const side = (shape: "hex" | "triangle" | "square", key: typeof POINTERS[number]) =>
    sideOfKey(sidesOf(new Maze({ ...sized(shape, 3, 3) }).shape, 4), key)?.name;
  assert.deepEqual(
    [side("hex", "↑"), side("hex", "↓"), side("triangle", "↑"), side("square", "Q")],
    Array(4).fill(undefined),
  );
  assert.deepEqual([side("hex", "E"), side("triangle", "↓")], ["north-east", "south"]);
});

Deno.test("The keys that are shown walk any maze, and the camera keeps the walker in sight", () => {
  for (const shape of SHAPES) {
    const maze = generate({
      algorithm: "kruskal",
      ...sized(shape, 14, 14, 7),
      seed: 20,
    });
    const walker = new Walker(maze);
    const { camera, gestures } = handOn(maze, walker);
    for (const cell of solve(maze).route.subarray(1)) {
      if (!camera.isZoomed) gestures.zoom(4);
      const { x, y } = camera.toScreen(geometryOf(maze).centreOf(walker.focus));
      assert.ok(Math.min(x, y, 400 - x, 400 - y) > 20);
      const { key } = walker.sides.find(({ side }) =>
        maze.shape.neighbour(walker.focus, side) === cell
      )!;
      assert.ok(gestures.key({ key: KEYS[key] ?? key }));
    }
    assert.match(walker.status, /the fewest possible/);
  }
});

Deno.test("A swipe walks, zoomed or not; a right click and a swipe into a wall do not", () => {
  const maze = Maze.parse("e....\n####.\n####.\n####x");
  const walker = new Walker(maze);
  const { gestures, drag } = handOn(maze, walker);
  drag([at(1.5, 0.5)], { pointerType: "mouse", button: 2 });
  drag([at(2, 1), at(2.3, 3)]);
  assert.equal(walker.walk.moves, 0);
  gestures.zoom(1.5);
  drag([at(1, 1), at(2, 1.2)]);
  drag([at(4.5, 0.5)], { pointerType: "mouse" });
  assert.equal(walker.focus, 2);
  const near = new Walker(Maze.parse("ex"));
  near.go(1);
  assert.equal(near.status, "You are out in 1 move: the fewest possible.");
});

Deno.test("Two fingers zoom about what is between them, and neither walks", () => {
  const maze = generate({ width: 20, height: 20, seed: 1 });
  const walker = new Walker(maze);
  const { camera, gestures } = handOn(maze, walker);
  const finger = (pointerId: number, x: number) => ({ x, y: 200, pointerId, ...FINGER });
  const { scale } = camera.view;
  for (const touch of [finger(1, 180), finger(2, 220)]) gestures.down(touch);
  gestures.move(finger(2, 300));
  for (const touch of [finger(2, 300), finger(1, 180)]) gestures.up(touch);
  assert.deepEqual([camera.view.scale, walker.walk.moves], [3 * scale, 0]);
  assert.deepEqual(camera.toBoard({ x: 240, y: 200 }), { x: 10, y: 10 });
});

Deno.test("The view follows the walker when it moves, and only then", () => {
  const maze = generate({ width: 60, height: 60, seed: 1 });
  const walker = new Walker(maze);
  const { camera, gestures, drag } = handOn(maze, walker);
  gestures.zoom(8, camera.toScreen(at(30, 30)));
  assert.ok(!camera.sees(walker.focus), "the wheel zooms on the pointer");
  const finger = (pointerId: number, x: number) => ({ x, y: 200, pointerId, ...FINGER });
  const { x } = camera.view;
  for (const touch of [finger(1, 100), finger(2, 200)]) gestures.down(touch);
  for (const touch of [finger(2, 240), finger(1, 140)]) gestures.move(touch);
  for (const touch of [finger(2, 240), finger(1, 140)]) gestures.up(touch);
  assert.ok(Math.abs(camera.view.x - x - 40) <= 2, "two fingers pan");
  const [open, shut] = [true, false].map((is) =>
    walker.sides.find((side) => walker.isOpen(side) === is)!
  );
  gestures.key({ key: KEYS[shut!.key]! });
  drag([at(30, 30), at(30 + Math.cos(shut!.angle!), 30 + Math.sin(shut!.angle!))]);
  assert.ok(!camera.sees(walker.focus));
  gestures.key({ key: KEYS[open!.key]! });
  assert.ok(camera.sees(walker.focus));
});

Deno.test("A finger that traces the route walks it, on every shape, but not through a wall", () => {
  for (const shape of SHAPES) {
    const maze = generate({ ...sized(shape, 8, 8, 5), seed: 3 });
    const walker = new Walker(maze);
    handOn(maze, walker).drag([...solve(maze).route].map(geometryOf(maze).centreOf));
    assert.match(walker.status, /the fewest possible/, shape);
  }
  const hairpin = new Maze({ width: 2, height: 2 });
  for (const [a, b] of [[0, 1], [1, 3], [3, 2]] as const) hairpin.openWall(a, b);
  const walker = new Walker(hairpin);
  handOn(hairpin, walker).drag([at(0.5, 0.5), at(0.5, 1.5)]);
  assert.equal(walker.walk.moves, 0);
});

Deno.test("Over terrain a walk is scored by its cost", () => {
  const [maze, costs] = [Maze.parse("e.x\n...\n"), Float64Array.of(1, 9, 1, 1, 1, 1)];
  assert.deepEqual([[1, 1], [2, 1, 1, 0]].map((moves) => new Walker(maze, costs, moves).status), [
    "You are out in 2 moves, at a cost of 10: 6 more than the cheapest route.",
    "You are out in 4 moves, at a cost of 4: the least possible.",
  ]);
});

Deno.test("A walker enters no closed ground, and a finger leads it up no stair", () => {
  assert.deepEqual(new Walker(Maze.parse("e.x"), Float64Array.of(1, Infinity, 1), [1]).moves, []);
  const maze = generate({ width: 1, height: 1, floors: 2, seed: 1 });
  const [walker, { centreOf }] = [new Walker(maze), geometryOf(maze)];
  walker.trace(centreOf(0), 40)!(centreOf(1));
  assert.deepEqual(walker.moves, []);
});

function editorOn(maze: Maze, unplaced?: End[]) {
  const calls: string[] = [];
  const call = (name: string) => () => void calls.push(name);
  const listener = { edit: call("edit"), undo: call("undo"), redo: call("redo") };
  const editor = new Editor(new Draft({ maze, unplaced }), listener);
  /** The walls that stand where the maze had a passage. */
  const drawn = () => {
    const left = new Set(passages(editor.draft.maze));
    return passages(maze).filter((each) => !left.has(each));
  };
  return { editor, calls, drawn, ...handOn(maze, editor) };
}

function field(options: MazeOptions) {
  const maze = new Maze(options);
  for (let cell = 0; cell < maze.cellCount; cell++) {
    for (const next of maze.adjacent(cell)) maze.openWall(cell, next);
  }
  return maze;
}

Deno.test("Strokes from corner to corner draw a U, and no other wall, however the hand shakes", () => {
  for (const shake of [0, 0.1, -0.2, 0.3]) {
    const { drag, drawn, calls } = editorOn(field({ width: 5, height: 5 }));
    const corners = [at(2, 1), at(4, 1), at(4, 3), at(2, 3)];
    const shaken = corners.map(({ x, y }, index) => at(x + shake, y + (-1) ** index * shake / 2));
    for (const index of [0, 1, 2]) drag(shaken.slice(index, index + 2));
    drag([shaken[3]!, shaken[2]!]);
    assert.deepEqual(drawn().sort(), ["12-17", "13-14", "13-18", "2-7", "3-8", "8-9"], `${shake}`);
    assert.deepEqual(calls, Array(4).fill("edit"));
  }
});

Deno.test("A second finger takes back the stroke that the first began", () => {
  const { camera, gestures, drawn, calls } = editorOn(field({ width: 5, height: 5 }));
  const finger = (pointerId: number, y: number) => ({
    ...camera.toScreen(at(2, y)),
    pointerId,
    ...FINGER,
  });
  gestures.down(finger(1, 1));
  gestures.move(finger(1, 3));
  assert.equal(drawn().length, 2);
  gestures.down(finger(2, 4));
  assert.deepEqual([drawn(), calls], [[], []]);
});

Deno.test("A stroke across any board draws an unbroken wall", () => {
  for (const shape of SHAPES) {
    const maze = field({ ...sized(shape, 9, 9, 5) });
    const { width, height, cellAt } = geometryOf(maze);
    const { editor, drag } = editorOn(maze);
    drag([at(-0.2, 0.7 * height), at(width + 0.2, 0.62 * height)]);
    const [above, below] = [0.3, 0.9].map((share) => cellAt(at(width / 2, share * height))!);
    assert.ok(!reference(editor.draft.maze, above!).has(below!), shape);
  }
});

Deno.test("The eraser only erases, along walls or across them; a tap of the other brush turns one", () => {
  const { editor, drag } = editorOn(new Maze({ width: 4, height: 3 }));
  editor.brush = "eraser";
  for (const _ of [1, 2]) drag([at(1, 1.05), at(3, 0.95)]);
  drag([at(0.5, 2.5), at(2.5, 2.5)]);
  drag([at(1.5, 1)]);
  assert.deepEqual(passages(editor.draft.maze), ["1-5", "2-6", "8-9", "9-10"]);
  editor.brush = "walls";
  for (const point of [at(1.4, 0.9), at(3, 0.5)]) drag([point], { pointerType: "mouse" });
  assert.deepEqual(passages(editor.draft.maze), ["2-3", "2-6", "8-9", "9-10"]);
});

Deno.test("An end is dragged by its marker, gets a gap on the rim, and never lands on the other", () => {
  const maze = field({ width: 20, height: 20 });
  maze.setEntrance(3, 0);
  const { editor, drag, drawn } = editorOn(maze);
  drag([at(3.5, -0.6), at(5.5, 5.5)]);
  assert.deepEqual(editor.draft.maze.entrance, { cell: 105, gap: null });
  drag([at(5.8, 5.5), at(-0.5, 19.5)]);
  assert.deepEqual(editor.draft.maze.entrance, { cell: 380, gap: 3 });
  drag([at(-0.5, 19.5), at(19.5, 19.7)]);
  assert.deepEqual([editor.draft.maze.entrance, drawn()], [{ cell: 398, gap: 2 }, []]);
});

Deno.test("The keys edit tiles and walls, move the ends, and undo", () => {
  const press = (gestures: Gestures, keys: string) =>
    keys.split(",").forEach((key) =>
      gestures.key({
        key: key.replace(/^[+^]/, ""),
        shiftKey: key[0] === "+",
        ctrlKey: key[0] === "^",
      })
    );
  const tiles = editorOn(Maze.parse("e..\n..x\n"));
  press(tiles.gestures, "ArrowRight, ,ArrowRight,o,+ArrowDown,^z");
  assert.deepEqual([`${tiles.editor.draft.maze}`, tiles.calls.at(-1)], ["e#x\n..#\n", "undo"]);
  const thin = editorOn(new Maze({ width: 2, height: 2 }));
  press(thin.gestures, "+ArrowDown,ArrowDown,+ArrowRight,+ArrowLeft");
  assert.deepEqual(passages(thin.editor.draft.maze), ["0-2", "2-3"]);
});

Deno.test("A maze with no ends gets them from two presses on its floor", () => {
  const { editor, drag } = editorOn(Maze.parse("e.#\n..x\n"), ["entrance", "exit"]);
  for (const point of [at(2.5, 0.5), at(2.5, 1.5), at(2.5, 1.5)]) drag([point]);
  assert.deepEqual(editor.draft.unplaced, ["exit"]);
  drag([at(1.5, 0.5)]);
  assert.deepEqual([`${editor.draft.maze}`, editor.draft.unplaced], [".x#\n..e\n", []]);
});

Deno.test("A press on the edge of a bridge turns the way under it", () => {
  const { editor, drag } = editorOn(new Maze({ width: 3, height: 3, crossings: "|" }));
  drag([at(1.15, 1.4)]);
  assert.deepEqual([3, 4].map((cell) => editor.draft.maze.neighbours(cell)), [[5], []]);
});

Deno.test("Floors are walked by keys, with the view following across a stair, and by taps", () => {
  const maze = generate({ width: 12, height: 8, floors: 3, seed: 4 });
  const [byKeys, byTaps] = [new Walker(maze), new Walker(maze)];
  const [{ camera, gestures }, { drag }] = [handOn(maze, byKeys), handOn(maze, byTaps)];
  gestures.zoom(5);
  for (const cell of solve(maze).route.subarray(1)) {
    const side = byKeys.sides.find(({ side }) =>
      maze.shape.neighbour(byKeys.focus, side) === cell
    )!;
    gestures.key({ key: KEYS[side.key] ?? (side.key === "E" ? "PageUp" : side.key) });
    assert.ok(camera.sees(cell));
    drag([side.angle === undefined ? side.at : geometryOf(maze).centreOf(cell)]);
  }
  for (const { status } of [byKeys, byTaps]) assert.match(status, /the fewest possible/);
});
