/**
 * Tests a generator or a solver of your own, as `clew check` does, and scores predicted routes, as
 * `clew score` does.
 *
 * @module
 */

export { checkAlgorithm, type CheckOptions } from "./check_algorithm.ts";
export type { Requirement } from "./examine/examine.ts";
export type { Counterexample, Finding, Report } from "./examine/report.ts";
export { type Claim, CLAIMS } from "./examine/trials.ts";
export type { MazeLine } from "./score/from_line.ts";
export { type Prediction, type RouteScore, scoreRoute } from "./score/score_route.ts";
