// The tables for TileMap.

import { basename } from "node:path";
import { COST_QUERIES } from "./changing_maps.ts";
import { each, ratioTable } from "./changing_tables.ts";
import { loadMap, mapNames } from "./maps.ts";
import { type Entry, measure, table } from "./measure.ts";
import { timeSlices, VIEWS } from "./tile_maps.ts";

const PEER_QUERIES = 20;

export function eightWay(): void {
  const heads = [
    "Four-way, µs",
    "Eight-way, µs",
    "`prepare()` for eight, ms",
    "Eight against four",
  ];
  ratioTable("Prepared, on even ground", heads, (name) => {
    const [four, eight] = each(loadMap(name).queries.length, ["prepared", name], [
      "prepared",
      name,
      "diagonals",
    ]) as [number, number];
    return {
      costs: [four, eight, measure("prepare", name, "diagonals").ms],
      ratios: [eight / four],
    };
  });
}

export function tileMap(): void {
  const heads = [
    "Unprepared, µs",
    "Prepared, µs",
    "PathFinding.js, µs",
    "easystarjs, µs",
    "Unprepared is faster by",
    "Prepared is faster by",
  ];
  ratioTable("TileMap, four-way, returning points", heads, (name) => {
    const costs = each(
      PEER_QUERIES,
      ...["unprepared", "prepared"].map((state): Entry => ["tile map", name, PEER_QUERIES, state]),
      ["pathfinding points", name, PEER_QUERIES],
      ["easystarjs points", name, PEER_QUERIES],
    );
    return { costs, ratios: costs.slice(0, 2).map((ours) => Math.min(...costs.slice(2)) / ours) };
  });
}

export function obstacles(): void {
  const kinds = ["none", "scattered", "shut in by blocked", "shut in by set"];
  const heads = ["No obstacle, µs", "200 `blocked`", "Shut in by `blocked`", "Shut in by `set`"];
  ratioTable("Obstacles, prepared, with costs and diagonals", heads, (name) => {
    const [none, ...others] = each(
      COST_QUERIES,
      ...kinds.map((kind): Entry => ["obstacles", name, kind]),
    );
    return { costs: [none!], ratios: others.map((time) => time / none!) };
  });
}

export function views(): void {
  for (const radius of [10, 40]) {
    ratioTable(
      `A field of view of radius ${radius}`,
      ["Clew, µs", "rot.js, µs", "Faster by"],
      (name) => {
        const [ours, ...theirs] = each(
          VIEWS,
          ...["clew", "recursive", "precise"].map((who): Entry => ["view", name, who, radius]),
        );
        return { costs: [ours!, Math.min(...theirs)], ratios: [Math.min(...theirs) / ours!] };
      },
    );
  }
}

export async function slices(): Promise<void> {
  const row = table("The slices of `findAsync`", ["Map", "95th percentile, ms"]);
  for (const name of mapNames()) row(basename(name, ".map"), await timeSlices(name));
}
