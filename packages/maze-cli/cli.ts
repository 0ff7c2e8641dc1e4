import { ClewError, OptionError } from "@clew/maze-core";
import { Command as Parser, CommanderError, Option } from "commander";
import { analyzeCommand } from "./commands/analyze.ts";
import { bookCommand } from "./commands/book.ts";
import { checkCommand } from "./commands/check.ts";
import type { Command } from "./commands/command.ts";
import { convertCommand } from "./commands/convert.ts";
import { generateCommand } from "./commands/generate.ts";
import { levelCommand } from "./commands/level.ts";
import { resumeCommand } from "./commands/resume.ts";
import { runCommand } from "./commands/run.ts";
import { scoreCommand } from "./commands/score.ts";
import { solveCommand } from "./commands/solve.ts";
import type { Host } from "./host.ts";
import { isFileOfCode } from "./input/algorithms.ts";
import { type Flags, listFlagForms } from "./input/flag.ts";
import { createNaming } from "./input/naming.ts";
import { Io } from "./io.ts";
import { VERSION } from "./version.generated.ts";
import { printable } from "./words.ts";

export const COMMANDS: readonly Command[] = [
  generateCommand,
  levelCommand,
  solveCommand,
  resumeCommand,
  runCommand,
  analyzeCommand,
  convertCommand,
  bookCommand,
  checkCommand,
  scoreCommand,
];

const HELP_WIDTH = 80;
const FOOTER = `
"clew COMMAND --help" lists a command's flags. A FILE of - is standard input.
The exit status is 0 when done or paused, 1 with no route or when a solver gives
up, and 2 for bad input.`;

function formatExamples(lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}

/**
 * Joins the words of a value that a shell has split, as in `--from 0 2`. It also refuses a flag whose
 * value is missing, since commander would take the next flag as that value.
 */
function joinValues(words: readonly string[], flags: Flags): string[] {
  const [forms, rest, joined] = [listFlagForms(flags), [...words], [] as string[]];
  while (rest.length > 0 && rest[0] !== "--") {
    const word = rest.shift()!;
    const [, name, inline] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    const flag = forms.find((each) => each.name === name)?.flag;
    if (!flag?.placeholder) joined.push(word);
    else if (inline === undefined && (rest[0]?.startsWith("--") ?? true)) {
      throw new OptionError(`--${name} needs a value: ${flag.placeholder}`);
    } else {
      let text = inline ?? rest.shift()!;
      while (rest.length > 0 && flag.continues?.(text, rest[0]!)) text += ` ${rest.shift()}`;
      joined.push(`--${name}=${text}`);
    }
  }
  return [...joined, ...rest];
}

function createParser(host: Host): Parser {
  return new Parser("clew")
    .description("Clew generates and solves mazes.")
    .version(`clew ${VERSION}`)
    .addHelpText(
      "after",
      `${formatExamples(COMMANDS.map(({ examples }) => examples[0]!))}\n${FOOTER}`,
    )
    .configureHelp({ helpWidth: HELP_WIDTH })
    .configureOutput({
      writeOut: (text) => host.out.write(text),
      writeErr: (text) => host.err.write(text),
      outputError: () => {},
      getOutHasColors: () => false,
      getErrHasColors: () => false,
    })
    .enablePositionalOptions()
    .exitOverride();
}

/** Parses the arguments, and runs the command that they name. Returns the exit status. */
async function dispatch(words: readonly string[], host: Host): Promise<number> {
  const flags = COMMANDS.find(({ name }) => name === words[0])?.flags ?? {};
  const args: Record<string, unknown> = {};
  const io = new Io(host, createNaming(flags, args));
  const parser = createParser(host);
  let status = 0;
  for (const command of COMMANDS) {
    const child = parser.command(`${command.name} ${command.operands ?? ""}`.trim())
      .description(command.summary)
      .addHelpText("after", formatExamples(command.examples))
      .action(async () => void (status = await command.run(args, io, child.args)));
    for (const { name, key, help, flag } of listFlagForms(command.flags)) {
      child.addOption(
        new Option(`--${name}${flag.placeholder ? ` <${flag.placeholder}>` : ""}`, help),
      );
      child.on(`option:${name}`, (text = "") => args[key] = flag.parse(text, key, args[key]));
    }
  }
  try {
    await parser.parseAsync(joinValues(words, flags), { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof ClewError) throw new ClewError(error.worded(io.nameOf));
    if (!(error instanceof CommanderError)) throw error;
    if (/^commander\.(help|version)/.test(error.code)) return error.exitCode && 2;
    throw new ClewError(error.message.replace(/^error: /, "").replace("\n(Did", " (did"));
  }
}

function describeFailure(error: unknown, words: readonly string[]): string {
  if (error instanceof ClewError) return error.message;
  if (words[0] === "check" || !words.some(isFileOfCode)) return `Unexpected failure: ${error}`;
  const hint = /call stack/.test(`${error}`)
    ? "; a large maze needs a stack of your own, not recursion"
    : "";
  return `Your algorithm threw ${error}${hint}`;
}

/** Runs the command line, and returns its exit status. */
export async function runCli(words: readonly string[], host: Host): Promise<number> {
  try {
    return await dispatch(words, host);
  } catch (error) {
    host.err.write(`clew: ${printable(describeFailure(error, words))}\n`);
    return 2;
  }
}
