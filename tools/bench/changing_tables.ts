// The tables for maps that have doors or costs.

import { basename } from "node:path";
import { COST_QUERIES, DOOR_QUERIES, EDITS, RANGE_QUERIES } from "./changing_maps.ts";
import { HARD, mapNames } from "./maps.ts";
import { compareBriefly, type Entry, geometricMean, measure, table, times } from "./measure.ts";

/** The microseconds that each of some contestants takes for one of its `count` jobs. */
export function each(count: number, ...entries: Entry[]): number[] {
  return compareBriefly(...entries).map((ms) => 1000 * ms / count);
}

/** Prints a row for each map, of times and then of ratios, and the means of the ratios. */
export function ratioTable(
  title: string,
  heads: string[],
  rowOf: (name: string) => { costs: number[]; ratios: number[] },
): void {
  const row = table(title, ["Map", ...heads]);
  const all = mapNames().map((name) => {
    const { costs, ratios } = rowOf(name);
    row(basename(name, ".map"), ...costs, ...ratios.map(times));
    return ratios;
  });
  const means = all[0]!.map((_, column) => times(geometricMean(all.map((of) => of[column]!))));
  row("Geometric mean", ...heads.slice(means.length).map(() => ""), ...means);
}

export function costs(): void {
  const heads = ["Unprepared, µs", "Prepared, µs", "easystarjs, µs", "Prepared is faster by"];
  ratioTable("Costs and diagonals", heads, (name) => {
    const costs = each(COST_QUERIES, ["costs", name], ["costs", name, "prepared"], [
      "easystarjs costs",
      name,
    ]);
    return { costs, ratios: [costs[2]! / costs[1]!] };
  });
}

export function doors(): void {
  const heads = ["A door, then a query, µs", "Costs, 20 doors shut since `prepare()`, µs"];
  const row = table("Doors", ["Map", ...heads]);
  for (const name of mapNames()) {
    const times = [
      ...each(DOOR_QUERIES, ["doors", name]),
      ...each(COST_QUERIES, ["costs", name, "prepared", "shut"]),
    ];
    row(basename(name, ".map"), ...times);
  }
}

export function edits(): void {
  const row = table("An edit, and then a query of one move", [
    "Map",
    "Unprepared, µs",
    "Prepared, µs",
    "Prepared, with costs and diagonals, µs",
  ]);
  for (const name of mapNames()) {
    const kinds = ["unprepared", "prepared", "costs"];
    row(
      basename(name, ".map"),
      ...each(EDITS, ...kinds.map((kind): Entry => ["edit", name, kind])),
    );
  }
  const sides = [128, 512, 2048];
  const limited = table("`maxCost: 20` on open ground with costs", [
    "Query",
    ...sides.map((side) => `${side} x ${side}, µs`),
  ]);
  for (const query of ["find", "rangeFrom", "flowTo"]) {
    limited(query, ...each(RANGE_QUERIES, ...sides.map((side): Entry => ["limited", query, side])));
  }
}

export function hard(): void {
  const row = table("`prepare()` where many routes tie", [
    "Map",
    "512 x 512, ms",
    "1024 x 1024, ms",
  ]);
  for (const name of Object.keys(HARD)) {
    row(name, ...[512, 1024].map((side) => measure("prepare hard", name, side).ms));
  }
}
