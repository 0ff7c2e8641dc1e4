/**
 * Checks other people's algorithms. Each submission runs in a Deno process of its own, which can read
 * that submission's files and nothing else. This process judges the steps that come back.
 *
 * @module
 */

export type { Result } from "../examine/examine.ts";
export { type Assignment, checkSubmission, type Outcome } from "./check_submission.ts";
export { LIBRARIES } from "./protocol.ts";
export { SandboxError, type Submission } from "./sandbox.ts";
