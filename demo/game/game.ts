// An example game, on Clew's public API alone. The player takes a turn, and then the monsters do.

import type { Point } from "@clew/maze-core";
import { generateLevel, type Level, type Lock } from "@clew/maze-gen";
import { TileMap, type TileView } from "@clew/maze-solve/paths";

/** A goblin chases the player, and a thief runs away. */
interface Monster extends Point {
  readonly kind: "goblin" | "thief";
}

const [FLOOR, WALL, SHUT, LOCKED] = [0, 1, 2, 3];
const [FULL_HEALTH, SIGHT, STEP_MS] = [10, 8, 90];
const STYLES = ["dungeon", "caves", "maze"] as const;
const LOCKS = [["gold", "#f0b232"], ["blue", "#4aa8ff"], ["pink", "#ff7ac2"]] as const;
const STEPS: Record<string, Point> = {};
for (const code of ["ArrowUp", "KeyW"]) STEPS[code] = { x: 0, y: -1 };
for (const code of ["ArrowDown", "KeyS"]) STEPS[code] = { x: 0, y: 1 };
for (const code of ["ArrowLeft", "KeyA"]) STEPS[code] = { x: -1, y: 0 };
for (const code of ["ArrowRight", "KeyD"]) STEPS[code] = { x: 1, y: 0 };

const seed = new URLSearchParams(location.search).get("seed") ?? Date.now();
const canvas = document.querySelector("canvas")!;
export let level: Level, map: TileMap, player: Point, monsters: Monster[];
export let depth = 1, health: number, keys: Set<Lock>;
let view: TileView, seen: boolean[][], news: string[] = [], gold = 0;
let walking: ReturnType<typeof setTimeout> | undefined;

const distance = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const isAt = (a: Point) => (b: Point): boolean => distance(a, b) === 0;
const nameOf = (lock: Lock): string => LOCKS[level.locks.indexOf(lock)]![0];
const listDoors = (): Point[] => level.rooms.flatMap(({ doors }) => doors);

function enterLevel(): void {
  const [style, locks] = [STYLES[(depth - 1) % STYLES.length], Math.min(depth, LOCKS.length)];
  level = generateLevel({ style, width: 48, height: 32, locks, seed: `${seed} ${depth}` });
  map = TileMap.from(level, { walls: [WALL, SHUT, LOCKED] });
  const far = map.rangeFrom(level.start).points.filter((at) => distance(at, level.start) > SIGHT);
  for (const tile of level.locks.flatMap(({ tiles }) => tiles)) map.set(tile, LOCKED);
  const homes = far.filter((at) => map.get(at) === FLOOR);
  const count = Math.min(4 + 2 * depth, 30);
  monsters = Array.from({ length: count }, (_, index) => ({
    ...homes[Math.floor((index + 0.5) * homes.length / count)]!,
    kind: index % 3 === 1 ? "thief" : "goblin",
  }));
  [player, health, keys] = [level.start, FULL_HEALTH, new Set()];
  seen = level.rows.map((row) => row.map(() => false));
  news.push(`Level ${depth}. Find the keys, and then the green stairs.`);
}

/** Steps onto a tile, or deals with what is there. Returns whether that took a turn. */
function act(to: Point): boolean {
  const [monster, tile] = [monsters.find(isAt(to)), map.get(to)];
  const lock = level.locks.find(({ tiles }) => tiles.some(isAt(to)))!;
  if (tile === WALL || tile === LOCKED && !keys.has(lock)) {
    news.push(tile === WALL ? "A wall is in the way." : `You need the ${nameOf(lock)} key.`);
    return false;
  }
  if (monster) {
    monsters = monsters.filter((other) => other !== monster);
    if (monster.kind === "thief") gold += 10;
    news.push(monster.kind === "thief" ? "You catch a thief, with 10 gold." : "You fell a goblin.");
  } else if (tile !== FLOOR) {
    for (const each of tile === LOCKED ? lock.tiles : [to]) map.set(each, FLOOR);
    news.push(tile === LOCKED ? `You unlock the ${nameOf(lock)} door.` : "You open the door.");
  } else player = to;
  const found = level.locks.find((lock) => !keys.has(lock) && isAt(player)(lock.key));
  if (found) news.push(`You pick up the ${nameOf(found)} key.`), keys.add(found);
  return true;
}

function shutDoor(): boolean {
  const door = listDoors().find((door) => distance(door, player) === 1 && map.get(door) === FLOOR);
  const monster = door && monsters.find(isAt(door));
  if (!door) news.push("Stand next to an open door to shut it.");
  else if (monster) news.push(`A ${monster.kind} is in the doorway.`);
  else news.push("You shut the door."), map.set(door, SHUT);
  return !!door && !monster;
}

function wait(): boolean {
  news.push("You wait.");
  return true;
}

/** One field leads all the goblins, and another all the thieves. Only those nearby take notice. */
function moveMonsters(): void {
  const fields = { goblin: map.flowTo(player), thief: map.fleeFrom(player) };
  for (const monster of monsters) {
    const next = fields[monster.kind].next(monster);
    // A thief stumbles now and then, and so can be caught.
    const stumbles = monster.kind === "thief" && Math.random() < 0.3;
    if (!next || stumbles || fields.goblin.cost(monster) > 12 || monsters.some(isAt(next))) {
      continue;
    }
    if (!isAt(next)(player)) Object.assign(monster, next);
    else if (monster.kind === "goblin") news.push("A goblin bites you."), health--;
  }
}

function takeTurn(action: () => boolean): void {
  clearTimeout(walking);
  news = [];
  const tookTime = action();
  if (isAt(player)(level.goal)) depth++, enterLevel();
  else if (tookTime) moveMonsters();
  if (health <= 0) news = ["The goblins got you. Try again."], enterLevel();
  show();
}

/** Walks toward a tile over ground that has been seen, a turn at a time, until something happens. */
function walkTo(target: Point): void {
  const rows = seen.map((row, y) =>
    row.map((isSeen, x) => isSeen && map.get({ x, y }) !== WALL ? FLOOR : WALL)
  );
  const next = new TileMap(rows).find(player, target, { nearest: true })!.points[1];
  takeTurn(() => next ? act(next) : (news.push("You know no way to get nearer."), false));
  const isCalm = news.length === 0 && !monsters.some((each) => distance(each, player) === 1);
  if (isCalm && !isAt(player)(target)) walking = setTimeout(walkTo, STEP_MS, target);
}

/** The side of a tile, in CSS pixels. */
export const tileSize = (): number =>
  Math.floor(Math.min(canvas.clientWidth, canvas.clientHeight) / (2 * SIGHT - 1));

function draw(): void {
  const context = canvas.getContext("2d")!;
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const scale = Math.round(tileSize() * devicePixelRatio);
  context.setTransform(scale, 0, 0, scale, canvas.width - scale >> 1, canvas.height - scale >> 1);
  context.translate(-player.x, -player.y);
  const fill = (at: Point, color: string, side = 1, radius = 0): void => {
    if (!seen[at.y]![at.x]) return;
    [context.fillStyle, context.globalAlpha] = [color, view.has(at) ? 1 : 0.35];
    context.beginPath();
    context.roundRect(at.x + (1 - side) / 2, at.y + (1 - side) / 2, side, side, radius);
    context.fill();
  };
  level.rows.forEach((row, y) =>
    row.forEach((tile, x) => fill({ x, y }, tile === WALL ? "#7d86a3" : "#2e3342"))
  );
  for (const door of listDoors()) fill(door, "#b07d48", map.get(door) === SHUT ? 1 : 0.25);
  level.locks.forEach((lock, index) => {
    const [, color] = LOCKS[index]!;
    for (const tile of lock.tiles) if (map.get(tile) === LOCKED) fill(tile, color);
    if (!keys.has(lock)) fill(lock.key, color, 0.5, 0.1);
  });
  fill(level.goal, "#46d17f", 0.9, 0.1);
  for (const monster of monsters.filter((monster) => view.has(monster))) {
    fill(monster, monster.kind === "goblin" ? "#ef5b5b" : "#b277f5", 0.7, 0.35);
  }
  fill(player, "#ffffff", 0.8, 0.4);
}

function show(): void {
  view = map.visibleFrom(player, { radius: SIGHT });
  for (const { x, y } of view.points) seen[y]![x] = true;
  const held = [...keys].map(nameOf).join(", ") || "none";
  document.querySelector("#score")!.textContent =
    `Level ${depth}. Health: ${health}. Gold: ${gold}. Keys: ${held}.`;
  document.querySelector("#news")!.textContent = [...new Set(news)].join(" ");
  draw();
}

canvas.addEventListener("click", ({ offsetX, offsetY }) => {
  const toTile = (pixels: number, from: number, count: number): number =>
    Math.max(0, Math.min(count - 1, from + Math.round(pixels / tileSize())));
  const x = toTile(offsetX - canvas.clientWidth / 2, player.x, map.width);
  const y = toTile(offsetY - canvas.clientHeight / 2, player.y, map.height);
  if (isAt(player)({ x, y })) takeTurn(wait);
  else walkTo({ x, y });
});
document.querySelector("button")!.addEventListener("click", () => takeTurn(shutDoor));
addEventListener("keydown", (event) => {
  const step = STEPS[event.code];
  const move = step && (() => act({ x: player.x + step.x, y: player.y + step.y }));
  const action = move ?? { KeyC: shutDoor, Period: wait }[event.code];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  takeTurn(action);
});

enterLevel();
show();
new ResizeObserver(draw).observe(canvas);
