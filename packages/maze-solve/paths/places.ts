// From the places in a query to its cells.

import type { AnyPlace } from "@clew/maze-core";
import { listOfPlaces, refuse, show } from "@clew/maze-core/internal";
import type { Goals } from "./query.ts";

/** Gives the cell at a place, or throws the error for the argument or option that is named. */
export type Locate = (place: AnyPlace, name: string) => number;

/**
 * A goal. Its `cost` is added to the cost of reaching it, so a goal with a lower cost attracts
 * units from farther away.
 */
export type Goal = AnyPlace | AnyPlace & { readonly cost?: number };

/** The largest `cost` of a goal, either way. A move must still change a sum that holds it. */
const MAX_VALUE = 1e12;

export function resolveGoals(given: Goal | Iterable<Goal>, name: string, locate: Locate): Goals {
  const places = listOfPlaces(given) as (AnyPlace & { cost?: number })[];
  const goals = places.map((place) => locate(place, name));
  if (
    places.every((place) =>
      typeof place === "number" || place.cost === undefined || place.cost === 0
    )
  ) return { goals };
  const values = new Map<number, number>();
  places.forEach((place, index) => {
    const [{ cost = 0 }, cell] = [place, goals[index]!];
    if (typeof cost !== "number" || !(Math.abs(cost) <= MAX_VALUE)) {
      refuse(
        "cost",
        cost,
        `a number from -${MAX_VALUE} to ${MAX_VALUE}, for the goal ${show(place)}`,
      );
    }
    values.set(cell, Math.min(cost, values.get(cell) ?? cost));
  });
  return { goals, values };
}
