import { outputFormats } from "@clew/maze-draw";
import {
  FORMAT_NAMES,
  formatReason,
  type Look,
  MAX_WIDTH,
  saveRun,
  writeMaze,
} from "@clew/maze-studio/saving";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { attempt, download } from "../downloads.ts";
import { changeExport, exportSettings } from "../export_settings.ts";
import { useStudio } from "../state.ts";
import { Menu, TextField } from "./parts.tsx";
import { Preview } from "./preview.tsx";
import { BookletFields, PaperMenu, PictureField } from "./print_fields.tsx";

function ShareButtons(): JSX.Element {
  const studio = useStudio();
  const { state: { settings: { mode } }, address } = studio;
  const copied = useSignal(false);
  const downloadRun = (): unknown =>
    download("Saving the run…", async () => ({
      files: { "run.json": `${JSON.stringify(await saveRun(studio))}\n` },
      warnings: [],
    }));
  const copyLink = async (): Promise<string[] | void> => {
    try {
      await navigator.clipboard.writeText(new URL(address.fragment, location.href).href);
    } catch {
      return ["The link cannot be copied here. It is in the address bar."];
    }
    copied.value = true;
    setTimeout(() => copied.value = false, 2000);
  };
  return (
    <>
      <button type="button" disabled={mode !== "watch"} onClick={downloadRun}>
        {mode === "watch" ? "Save the run" : "Save the run (in Watch)"}
      </button>
      <button
        type="button"
        disabled={!address.isLink}
        aria-live="polite"
        onClick={() => attempt("Copying…", copyLink)}
      >
        {!address.isLink ? "No link available" : copied.value ? "Copied" : "Copy the link"}
      </button>
    </>
  );
}

export function FilesPanel(): JSX.Element {
  const studio = useStudio();
  const { subject, subject: { board }, setup: { edits, settings } } = studio.state;
  const chosen = exportSettings.value;
  const format = formatReason(chosen.format, board) ? "json" : chosen.format;
  const { title, options, measure } = outputFormats[format];
  const unit = format === "stl" || format === "cut" ? "mm" : "px";
  const { withSolution, startPicture, finishPicture, paper } = chosen;
  const look: Look = {
    ...{ withSolution, startPicture, finishPicture, paper },
    heatMap: chosen.heatMap || undefined,
    style: chosen.tubes ? "tubes" : undefined,
    width: measure && chosen[unit],
  };
  const tick = (
    label: string,
    key: "withSolution" | "heatMap" | "tubes",
    usable: boolean,
  ): JSX.Element => (
    <label class="tick">
      <input
        type="checkbox"
        disabled={!usable}
        checked={usable && !!chosen[key]}
        onChange={() => changeExport({ [key]: !chosen[key] })}
      />
      {usable ? label : `${label} (not in ${title})`}
    </label>
  );
  return (
    <div class="fields">
      <Menu
        label="Format"
        value={format}
        choices={FORMAT_NAMES.map((value) => ({
          value,
          title: outputFormats[value].title,
          reason: formatReason(value, board),
        }))}
        onChoose={(format) => changeExport({ format })}
      />
      <button
        type="button"
        class="beside"
        onClick={() => download("Saving the maze…", () => writeMaze(studio, format, look))}
      >
        Save the maze
      </button>
      <Preview format={format} look={look} inputs={[chosen, subject, edits, settings]} />
      {measure && (
        <TextField
          label={`File width, ${unit === "px" ? "pixels" : "mm"}`}
          hint="automatic"
          value={`${chosen[unit] ?? ""}`}
          range={{ min: 10, max: MAX_WIDTH }}
          onEnter={(text) => changeExport({ [unit]: text ? Number(text) : undefined })}
        />
      )}
      <PaperMenu />
      <div class="wide ticks">
        {tick("Solution", "withSolution", options.includes("route"))}
        {tick("Heat map", "heatMap", options.includes("heatMap"))}
        {tick("Tubes", "tubes", options.includes("style"))}
      </div>
      <PictureField end="startPicture" />
      <PictureField end="finishPicture" />
      <BookletFields look={look} />
      <ShareButtons />
      <a class="wide quiet" href="licenses.txt">The licences of what this page is built with</a>
    </div>
  );
}
