/**
 * Says what each step of an algorithm did and why, and what can happen next.
 *
 * @module
 */

export type { Mark, Tone } from "./board/marks.ts";
export { Explainer, type Explanation } from "./explain/explainer.ts";
