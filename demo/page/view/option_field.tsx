import { BOARD_OPTIONS, findConflict, OPTIONS } from "@clew/maze-core/internal";
import type { ShapeName } from "@clew/maze-core";
import { solvers } from "@clew/maze-solve";
import {
  generatorOf,
  isNumeric,
  LABELS,
  movedEnds,
  numberOf,
  type PlainOption,
  rangeOf,
  type Studio,
  valueOf,
} from "@clew/maze-studio";
import type { JSX } from "preact";
import { useStudio } from "../state.ts";
import { type Choice, Menu, TextField } from "./parts.tsx";

/** What a menu calls a word, where not by itself. `""` is the option left out. */
const TITLES: Partial<Record<PlainOption, Record<string, string>>> = {
  wrap: { "": "no", x: "left to right", y: "top to bottom", both: "both ways" },
  ends: { "top-bottom": "top to bottom", "left-right": "left to right" },
  difficulty: { "": "any" },
  pick: { "": "mixed" },
};

/** The words of an option's menu, and the one that is chosen. */
function menuOf(
  name: PlainOption,
  { state: { settings, setup } }: Studio,
): [Choice<string>[], string] {
  const [{ kind, words = [], default: fallback }, value] = [OPTIONS[name], settings[name]];
  if (kind === "switch") return [[{ value: "", title: "off" }, { value: "on" }], value ? "on" : ""];
  const generator = generatorOf(setup.settings);
  const choices: Choice<string>[] = words.map((word) => ({
    value: word,
    title: TITLES[name]?.[word],
    reason: name === "shape" && !setup.file &&
      findConflict("generator", { generator, shape: word as ShapeName }) &&
      `not with ${generator.title}`,
  }));
  const isAcross = name === "ends" && (settings.field || settings.mask?.kind === "word");
  if (isAcross || !fallback) {
    choices.unshift({ value: "", title: isAcross ? "across" : TITLES[name]?.[""] ?? "none" });
  }
  const isMoved = name === "ends" && (setup.file || movedEnds(setup.edits).length > 0);
  const chosen = isMoved
    ? undefined
    : choices.find((each) => each.value === (value ?? (isAcross ? "" : fallback ?? "")));
  return chosen
    ? [choices, chosen.value]
    : [[...choices, { value: "given", title: isMoved ? "as placed" : "as given" }], "given"];
}

/** The control of an option, which follows from its kind. One that cannot be used stays in view, with why. */
export function OptionField({ name }: { name: PlainOption }): JSX.Element {
  const studio = useStudio();
  const { state, state: { settings } } = studio;
  const isIdle = name === "maxThreads" &&
    !solvers.some((solver) => solver.threaded && state.solving.solvers!.includes(solver.name));
  const reason = state.reasonAgainst(name) ?? (isIdle && "For threaded solvers.");
  const field = { label: LABELS[name]!, reason, note: state.setAside.get(name) };
  const change = (value: unknown): Promise<boolean> => studio.change({ [name]: value });
  const { kind, default: fallback } = OPTIONS[name];
  if (kind === "text") {
    return <TextField {...field} value={`${settings[name] ?? ""}`} onEnter={change} />;
  }
  if (isNumeric(name)) {
    // Some numbers have no default, but follow from the board if they are left out.
    const isOptional = kind === "whole" && fallback === undefined &&
      !Object.hasOwn(BOARD_OPTIONS, name);
    return (
      <TextField
        {...field}
        value={isOptional && settings[name] === undefined
          ? ""
          : `${numberOf(name, settings[name])}`}
        hint={isOptional ? "default" : undefined}
        range={rangeOf(name)}
        onEnter={(text) =>
          change(isOptional && !text ? undefined : valueOf(name, Number(text || NaN), settings))}
      />
    );
  }
  const [choices, chosen] = menuOf(name, studio);
  const choose = (word: string): unknown =>
    word !== "given" && change(kind === "switch" ? !!word : word || undefined);
  return <Menu {...field} value={chosen} choices={choices} onChoose={choose} />;
}
