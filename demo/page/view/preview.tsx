import { type FormatName, outputFormats } from "@clew/maze-draw";
import { figure, inPageWords } from "@clew/maze-studio";
import { type Look, writeMaze } from "@clew/maze-studio/saving";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { studio } from "../state.ts";

/** A larger maze would keep the worker from saving it. */
const MAX_CELLS = 100_000;
const MAX_CHARACTERS = 20_000;

interface Shown {
  readonly picture?: Blob;
  readonly text?: string;
  readonly caption: string;
}

/** Writes the file that saving would, and turns it into something that a page can show. */
async function createPreview(format: FormatName, look: Look): Promise<Shown> {
  if (studio.state.board.cellCount > MAX_CELLS) return { caption: "It is too large to preview." };
  const { files, size, warnings } = await writeMaze(
    studio,
    format,
    look,
    true,
  );
  const contents = Object.values(files)[0]!;
  const sides = size && [size.width, size.height].map((side) => figure(Math.round(side)));
  const caption = [
    sides && `${sides.join(" × ")} ${size.unit === "px" ? "pixels" : "mm"}.`,
    ...warnings,
  ];
  const shown = format === "pdf"
    ? { picture: await (await import("../pdf_picture.ts")).renderPdf(contents as Uint8Array) }
    : size
    ? {
      picture: new Blob([contents as BlobPart], {
        type: format === "png" ? "image/png" : "image/svg+xml",
      }),
    }
    : { text: `${contents}`.slice(0, MAX_CHARACTERS) };
  return { ...shown, caption: caption.filter(Boolean).join(" ") };
}

/** Previews are made one at a time, and one that is out of date before its turn is skipped. */
let queue: Promise<unknown> = Promise.resolve();

/** What "Save the maze" will give. It is made again when any of `inputs` changes. */
export function Preview(
  { format, look, inputs }: { format: FormatName; look: Look; inputs: unknown[] },
): JSX.Element {
  const [shown, isBusy] = [useSignal<Shown & { url?: string }>({ caption: "" }), useSignal(true)];
  useEffect(() => {
    let isWanted = true;
    isBusy.value = true;
    queue = queue.then(async () => {
      if (!isWanted) return;
      const next: Shown = await createPreview(format, look).catch((error) => ({
        caption: inPageWords(error),
      }));
      if (!isWanted) return;
      URL.revokeObjectURL(shown.value.url ?? "");
      shown.value = { ...next, url: next.picture && URL.createObjectURL(next.picture) };
      isBusy.value = false;
    });
    return () => isWanted = false;
  }, inputs);
  useEffect(() => () => URL.revokeObjectURL(shown.value.url ?? ""), []);
  const { url, text, caption } = shown.value;
  const isPicture = format === "pdf" || !!outputFormats[format].measure;
  return (
    <figure
      class={`wide preview ${isPicture ? "picture" : ""}`}
      aria-label="Preview"
      aria-busy={isBusy.value}
    >
      <div>
        {url && <img src={url} alt="The file, as it will be saved" />}
        {text && <pre tabIndex={0}>{text}</pre>}
      </div>
      <p class="quiet" aria-live="polite">{caption}</p>
    </figure>
  );
}
