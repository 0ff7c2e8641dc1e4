/**
 * What the demo's server and Clew's tools need from this package. It promises nothing.
 *
 * @module
 */

export { COMMANDS } from "./cli.ts";
export { Args } from "./input/args.ts";
