// The generators that choose among many cells or walls at each step.

import { cellPart, DisjointSets, listed, sidePart } from "@clew/maze-core/internal";
import type { PickRule } from "@clew/maze-gen";
import type { Mark } from "../../board/marks.ts";
import { counted, figure } from "../../words.ts";
import { ENDED, label, type Narrator, ring, type Site } from "../narrator.ts";
import { unvisitedBefore, unvisitedBeside } from "./walkers.ts";

export function kruskal(site: Site, openCount: number): Narrator {
  const { shape } = site;
  const sets = new DisjointSets(shape.cellCount);
  let walls: Int32Array = new Int32Array();
  let [tried, opened] = [0, 0];
  const cellsOf = (
    wall: number,
  ): [number, number] => [cellPart(wall), shape.across(cellPart(wall), sidePart(wall))];
  const partsSets = (wall: number): boolean =>
    sets.find(cellsOf(wall)[0]) !== sets.find(cellsOf(wall)[1]);
  return {
    pseudocode: {
      sets: "make each cell a set of its own",
      order: "for each wall, in a shuffled order:",
      keep: "  if one set is on both sides, keep it",
      carve: "  else open it, and join the two sets",
    },
    hear: (note: { walls: Int32Array }) => walls = note.walls,
    follow({ from, cell }) {
      const first = tried;
      while (!partsSets(walls[tried++]!));
      const [a, b, kept] = [sets.sizeOf(from), sets.sizeOf(cell), tried - first - 1];
      sets.join(from, cell);
      opened++;
      const before = kept > 0
        ? `After keeping ${counted(kept, "wall")} with one set on both sides, it`
        : "It";
      return () => [
        "carve",
        `${before} opens ${site.between(from, cell)}, because that joins a set of ${
          counted(a, "cell")
        } to a set of ${counted(b, "cell")}.`,
      ];
    },
    outlook() {
      if (opened === openCount - 1) return ENDED;
      const skipped = walls.subarray(tried).findIndex(partsSets);
      const kept = site.isSmall
        ? [...walls.subarray(0, tried)].filter((wall) =>
          !site.maze.isOpen(cellPart(wall), sidePart(wall))
        )
        : [];
      const coming = [...walls.subarray(tried, tried + skipped + 1)];
      const [from, cell] = cellsOf(coming.at(-1)!);
      const marks: Mark[] = [
        ...kept.map((wall) => site.wallMark("ruled-out", ...cellsOf(wall))),
        ...coming.map((wall) => site.wallMark("next", ...cellsOf(wall))),
      ];
      const keeps = skipped > 0
        ? `Of the next ${skipped + 1} walls in the order, ${skipped} ${
          skipped === 1 ? "has" : "have"
        } one set on both sides; the last`
        : "The following wall in the shuffled order";
      return {
        next: `${keeps}, ${site.between(from, cell)}, separates two sets, and so is opened.`,
        choices: [cell],
        marks,
        facts: {
          "Walls opened": opened,
          "Walls tried and kept": tried - opened,
          "Walls not yet tried": walls.length - tried,
        },
      };
    },
  };
}

export function prim(site: Site): Narrator {
  const frontier = new Set<number>();
  const add = (cell: number): void =>
    unvisitedBeside(site, cell).forEach((next) => frontier.add(next));
  return {
    pseudocode: {
      start: "put a random cell in the maze",
      loop: "while some cells touch the maze:",
      take: "  take a random cell of that frontier",
      carve: "  join it to a random neighbour in the maze",
    },
    follow({ from, cell }) {
      if (frontier.size === 0) site.maze.adjacent(from).forEach((next) => frontier.add(next));
      const size = frontier.size;
      frontier.delete(cell);
      add(cell);
      return () => {
        const inMaze = site.maze.adjacent(cell).filter((next) => site.layout.cells[next] !== 0);
        const how = inMaze.length === 1
          ? "the only side on which it touches the maze"
          : `drawn at random from the sides on which it touches the maze (${
            site.ways(cell, inMaze)
          })`;
        return [
          "carve",
          `It draws ${site.at(cell)} from a frontier of ${counted(size, "cell")}, and opens ${
            site.barrier(cell, from)
          }, ${how}.`,
        ];
      };
    },
    outlook: () =>
      frontier.size === 0 ? ENDED : ({
        next: frontier.size === 1
          ? "It joins the only frontier cell to the maze."
          : `It draws one of the ${
            figure(frontier.size)
          } frontier cells, each as likely as another, and joins it to the maze.`,
        choices: [...frontier],
        facts: { "Cells on the frontier": frontier.size },
      }),
  };
}

export function growingTree(site: Site): Narrator {
  const active = new Set<number>();
  let noted: { rule: PickRule; weights: Record<PickRule, number> };
  return {
    pseudocode: {
      start: "make a random cell active",
      loop: "while some cells are active:",
      pick: "  pick the newest, the oldest or a random one",
      carve: "  carve to an unvisited neighbour, now active too",
      erase: "  if there is none, it is active no more",
    },
    hear: (note: typeof noted) => noted = note,
    follow({ type, from, cell }) {
      if (type === "erase") active.delete(cell);
      else active.add(from).add(cell);
      const picked = (at: number): string =>
        `It picks ${noted.rule === "random" ? "a random" : `the ${noted.rule}`} active cell, ${
          site.at(at)
        },`;
      return () => [
        type,
        type === "erase"
          ? `${picked(cell)} which has no unvisited neighbour, and so is active no more.`
          : `${picked(from)} and carves ${site.way(from, cell)}, ${
            site.chosen(from, unvisitedBefore(site, from, cell), "unvisited neighbour")
          }.`,
      ];
    },
    outlook() {
      if (active.size === 0) return ENDED;
      const [all, { weights }] = [[...active], noted];
      const pickable = { newest: all.slice(-1), oldest: all.slice(0, 1), random: all };
      const rules = (["newest", "oldest", "random"] as const).filter((rule) => weights[rule] > 0);
      const total = weights.newest + weights.oldest + weights.random;
      const odds = rules.map((rule) =>
        `${rule === "random" ? "a random one" : `the ${rule}`} (${
          Math.round(100 * weights[rule] / total)
        }%)`
      );
      const outcomes = (cell: number): number[] => {
        const onward = unvisitedBeside(site, cell);
        return onward.length > 0 ? onward : [cell];
      };
      return {
        next: `Of the active cells it picks ${
          listed(odds, "or")
        }, and carves from it or, if it cannot, retires it.`,
        choices: [...new Set(rules.flatMap((rule) => pickable[rule]).flatMap(outcomes))],
        marks: rules.filter((rule) => rule !== "random").flatMap((
          rule,
        ) => [
          ring("next", pickable[rule][0]!),
          label("next", pickable[rule][0]!, rule.slice(0, 3)),
        ]),
        facts: { "Active cells": active.size },
      };
    },
  };
}
