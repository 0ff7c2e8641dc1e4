import { type FileContents, OptionError, type Point } from "@clew/maze-core";
import { solve } from "@clew/maze-solve";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { open } from "../model/actions.ts";
import type { Format } from "../model/save_file.ts";
import type { Show } from "../model/show.ts";
import { problem, report, source } from "../model/state.ts";
import { Field, Menu } from "./parts.tsx";

const FORMATS: Record<Format, string> = {
  text: "Text",
  json: "JSON",
  svg: "SVG",
  pdf: "PDF",
  png: "PNG",
  ascii: "Line art",
  csv: "CSV",
  tiled: "Tiled map",
};
const ANY_SHAPE = ["json", "svg", "pdf"];

function download(name: string, contents: FileContents): void {
  const href = URL.createObjectURL(new Blob([contents as BlobPart]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function pointIn(name: string, text: string): Point | undefined {
  const [, x, y] = /^\(?(\d+) *, *(\d+)\)?$/.exec(text) ?? [];
  if (text !== "" && !x) throw new OptionError(`Cannot use "${text}" for ${name}: it must be x, y`);
  return x ? { x: Number(x), y: Number(y) } : undefined;
}

function Opener(): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const openChosen = (event: Event): void => {
    event.preventDefault();
    const data = new FormData(form.current!);
    const [file, text] = [
      data.get("file") as File,
      (name: string): string => `${data.get(name)}`.trim(),
    ];
    try {
      const ends = { from: pointIn("from", text("from")), to: pointIn("to", text("to")) };
      if (file.name) {
        open(file, {
          ...ends,
          wall: text("wall") || undefined,
          width: Number(text("width")) || undefined,
        });
      }
    } catch (error) {
      report(error);
    }
  };
  const hints = { from: "x, y", to: "x, y", wall: "0, white, #", width: "columns" };
  return (
    <form ref={form} class="fields" onChange={openChosen} onSubmit={openChosen}>
      <div class="wide">
        <Field
          label="Open a maze, a saved run or a config, or drop one here"
          control={(wiring) => (
            <input
              {...wiring}
              type="file"
              name="file"
              onClick={(event) => event.currentTarget.value = ""}
            />
          )}
        />
      </div>
      <details class="wide">
        <summary>If the file does not say enough</summary>
        <div class="fields">
          {Object.entries(hints).map(([name, hint]) => (
            <Field
              key={name}
              label={`Its “${name}”`}
              control={(wiring) => <input {...wiring} name={name} placeholder={hint} />}
            />
          ))}
        </div>
      </details>
    </form>
  );
}

export function FilesPanel({ show }: { show: Show }): JSX.Element {
  const [chosen, solution, heatMap, copied] = [
    useSignal<Format>("text"),
    useSignal(false),
    useSignal(false),
    useSignal(false),
  ];
  const square = show.lanes[0]!.scene.maze.shape.name === "square";
  const format = square || ANY_SHAPE.includes(chosen.value) ? chosen.value : "json";
  const choices = Object.entries(FORMATS).map(([value, title]) => ({
    value: value as Format,
    title,
    reason: !square && !ANY_SHAPE.includes(value) && "square cells only",
  }));

  const saveMaze = async (): Promise<void> => {
    const maze = show.lanes[0]!.scene.maze.clone();
    const options = {
      route: solution.value ? solve(maze).route : undefined,
      heatMap: heatMap.value,
    };
    const files = await (await import("../model/save_file.ts")).filesFor(maze, format, options);
    for (const [name, contents] of Object.entries(files)) download(name, contents);
  };
  const copyLink = async (): Promise<void> => {
    await navigator.clipboard.writeText(location.href);
    copied.value = true;
    setTimeout(() => copied.value = false, 2000);
  };
  const tick = (label: string, box: typeof solution, usable: boolean): JSX.Element => (
    <label class="tick">
      <input
        type="checkbox"
        disabled={!usable}
        checked={usable && box.value}
        onChange={(event) => box.value = event.currentTarget.checked}
      />
      {usable ? label : `${label} (not in ${FORMATS[format]})`}
    </label>
  );
  const saveable = show.phase === "build" || show.phase === "solve";
  return (
    <details>
      <summary>Open, save and share</summary>
      <Opener />
      <div class="fields">
        <Menu
          label="Format"
          value={format}
          choices={choices}
          onChoose={(value) => chosen.value = value}
        />
        <button type="button" class="beside" onClick={() => saveMaze().catch(report)}>
          Save the maze
        </button>
        {tick("Solution", solution, format !== "json" && format !== "csv")}
        {tick("Heat map", heatMap, format === "svg" || format === "pdf")}
        <button
          type="button"
          disabled={!saveable}
          onClick={() => download("run.json", `${JSON.stringify(show.timeline!.run)}\n`)}
        >
          {saveable ? "Save the run" : "Runs save in Watch"}
        </button>
        <button
          type="button"
          disabled={!!source.value}
          aria-live="polite"
          onClick={() =>
            copyLink().catch(() =>
              problem.value = "The link cannot be copied here. It is in the address bar."
            )}
        >
          {source.value ? "Files have no link" : copied.value ? "Copied" : "Copy the link"}
        </button>
      </div>
    </details>
  );
}
