// The paper, the pictures at the ends, and a booklet of mazes like the one on the board.

import type { GivenFile } from "@clew/maze-studio";
import {
  bookletReason,
  type Look,
  MAX_BOOKLET_MAZES,
  writeBooklet,
} from "@clew/maze-studio/saving";
import type { JSX } from "preact";
import { attempt, download } from "../downloads.ts";
import { changeExport, exportSettings } from "../export_settings.ts";
import { studio, useStudio } from "../state.ts";
import { FileField } from "./opener.tsx";
import { Menu, TextField } from "./parts.tsx";

const ENDS = { startPicture: "start", finishPicture: "finish" } as const;
const PAPERS = { a4: "A4", letter: "Letter", a5: "A5", a3: "A3", "6x9in": "6 x 9 in" };
const MAKING = "Making the booklet…";

export function PaperMenu(): JSX.Element {
  return (
    <Menu
      label="Paper"
      value={exportSettings.value.paper}
      choices={Object.entries(PAPERS).map(([value, title]) => ({ value, title }))}
      onChoose={(paper) => changeExport({ paper })}
    />
  );
}

export function PictureField({ end }: { end: keyof typeof ENDS }): JSX.Element {
  const choose = ({ name, bytes }: GivenFile): Promise<void> =>
    attempt(`Reading ${name}…`, async () => {
      await changeExport({ [end]: { name, ...await studio.jobs.loadPicture(bytes) } });
    });
  const name = exportSettings.value[end]?.name;
  return (
    <FileField
      label={`A picture at the ${ENDS[end]}, for SVG, PDF and PNG`}
      onFiles={([file]) => choose(file)}
    >
      {name && (
        <div class="row">
          <small>At the {ENDS[end]}: {name}</small>
          <button type="button" onClick={() => changeExport({ [end]: undefined })}>Remove</button>
        </div>
      )}
    </FileField>
  );
}

export function BookletFields({ look }: { look: Look }): JSX.Element {
  const [reason, { count }] = [bookletReason(useStudio()), exportSettings.value];
  return (
    <>
      <TextField
        label="Mazes in a booklet"
        reason={reason}
        value={count}
        range={{ min: 1, max: MAX_BOOKLET_MAZES }}
        onEnter={(count) => changeExport({ count })}
      />
      <button
        type="button"
        class="beside"
        disabled={!!reason || studio.busy.some(({ text }) => text === MAKING)}
        onClick={() =>
          download(MAKING, () =>
            writeBooklet(studio, Number(exportSettings.value.count || NaN), look))}
      >
        Save a booklet
      </button>
    </>
  );
}
