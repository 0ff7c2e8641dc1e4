/**
 * The `clew` command, which generates, solves, measures, converts and prints mazes. Running this
 * module runs the command; it exports nothing. `clew --help` lists what it does.
 *
 * @module
 */

import process from "node:process";
import { runCli } from "./cli.ts";
import { processHost } from "./system/process_host.ts";

const host = processHost();
const status = await runCli(process.argv.slice(2), host);
await host.out.drain();
process.exitCode ||= status;
