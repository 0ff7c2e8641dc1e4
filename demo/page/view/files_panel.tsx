import { type FormatName, outputFormats } from "@clew/maze-draw";
import { FORMAT_NAMES, formatReason, saveMaze, saveRun } from "@clew/maze-studio/saving";
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { download, report, warnings } from "../downloads.ts";
import { useStudio } from "../state.ts";
import { Menu } from "./parts.tsx";
import { BookletFields, PictureFields, pictures } from "./print_fields.tsx";

export function FilesPanel(): JSX.Element {
  const studio = useStudio();
  const { state: { settings: { mode }, subject: { board } }, address } = studio;
  const [chosen, solution, heatMap, tubes, copied] = [
    useSignal<FormatName>("text"),
    useSignal(false),
    useSignal(false),
    useSignal(false),
    useSignal(false),
  ];
  const format = formatReason(chosen.value, board) ? "json" : chosen.value;
  const choices = FORMAT_NAMES.map((value) => ({
    value,
    title: outputFormats[value].title,
    reason: formatReason(value, board),
  }));
  const { title, options } = outputFormats[format];
  const look = {
    ...pictures.value,
    heatMap: heatMap.value || undefined,
    style: tubes.value ? "tubes" as const : undefined,
  };
  const downloadMaze = (): unknown =>
    saveMaze(studio, format, { ...look, withSolution: solution.value, onWarning: warnings() }).then(
      download,
      report,
    );
  const downloadRun = (): unknown =>
    saveRun(studio).then((run) => download({ "run.json": `${JSON.stringify(run)}\n` }), report);
  const copyLink = async (): Promise<void> => {
    await navigator.clipboard.writeText(new URL(address.fragment, location.href).href);
    copied.value = true;
    setTimeout(() => copied.value = false, 2000);
  };
  const tick = (label: string, box: Signal<boolean>, usable: boolean): JSX.Element => (
    <label class="tick">
      <input
        type="checkbox"
        disabled={!usable}
        checked={usable && box.value}
        onChange={() => box.value = !box.value}
      />
      {usable ? label : `${label} (not in ${title})`}
    </label>
  );
  return (
    <div class="fields">
      <Menu
        label="Format"
        value={format}
        choices={choices}
        onChoose={(value) => chosen.value = value}
      />
      <button type="button" class="beside" onClick={downloadMaze}>Save the maze</button>
      {tick("Solution", solution, options.includes("route"))}
      {tick("Heat map", heatMap, options.includes("heatMap"))}
      <div class="wide">{tick("Tubes", tubes, options.includes("style"))}</div>
      <PictureFields />
      <BookletFields look={look} />
      <button type="button" disabled={mode !== "watch"} onClick={downloadRun}>
        {mode === "watch" ? "Save the run" : "Runs save in Watch"}
      </button>
      <button
        type="button"
        disabled={!address.isLink}
        aria-live="polite"
        onClick={() =>
          copyLink().catch(() =>
            report("The link cannot be copied here. It is in the address bar.")
          )}
      >
        {!address.isLink ? "No link holds this" : copied.value ? "Copied" : "Copy the link"}
      </button>
      <a class="wide quiet" href="licenses.txt">The licences of what this page is built with</a>
    </div>
  );
}
