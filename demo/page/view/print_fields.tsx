// What a saved picture has at its ends, and a booklet of mazes like the one on the board.

import { type EndPictures, type FigureOptions, loadPicture, toBooklet } from "@clew/maze-draw";
import type { GivenFile } from "@clew/maze-studio";
import { bookletReason, MAX_BOOKLET_MAZES, seriesLike } from "@clew/maze-studio/saving";
import { computed, type ReadonlySignal, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { download, report, warnings } from "../downloads.ts";
import { useStudio } from "../state.ts";
import { FileField } from "./opener.tsx";
import { Menu, TextField } from "./parts.tsx";

const ENDS = { startPicture: "start", finishPicture: "finish" } as const;
const PAPERS = { a4: "A4", letter: "Letter", a5: "A5", a3: "A3", "6x9in": "6 x 9 in" };

type End = keyof typeof ENDS;

const chosen = signal<{ [end in End]?: { name: string; picture: EndPictures[End] } }>({});

export const pictures: ReadonlySignal<EndPictures> = computed(() => ({
  startPicture: chosen.value.startPicture?.picture,
  finishPicture: chosen.value.finishPicture?.picture,
}));

function PictureField({ end }: { end: End }): JSX.Element {
  const choose = async ({ name, bytes }: GivenFile): Promise<void> => {
    const picture = await loadPicture(bytes);
    chosen.value = { ...chosen.value, [end]: { name, picture } };
  };
  const name = chosen.value[end]?.name;
  if (!name) {
    return (
      <FileField
        label={`A picture at the ${ENDS[end]}, for SVG, PDF and PNG`}
        onFiles={([file]) => choose(file)}
      />
    );
  }
  return (
    <div class="wide row">
      <small>At the {ENDS[end]}: {name}</small>
      <button type="button" onClick={() => chosen.value = { ...chosen.value, [end]: undefined }}>
        Remove
      </button>
    </div>
  );
}

export function PictureFields(): JSX.Element {
  return (
    <>
      <PictureField end="startPicture" />
      <PictureField end="finishPicture" />
    </>
  );
}

export function BookletFields({ look }: { look: FigureOptions }): JSX.Element {
  const studio = useStudio();
  const [count, paper, isBusy] = [useSignal("12"), useSignal("a4"), useSignal(false)];
  const reason = bookletReason(studio);
  const save = async (): Promise<void> => {
    isBusy.value = true;
    const puzzles = seriesLike(studio, Number(count.value || NaN));
    const options = { ...look, paper: paper.value, onWarning: warnings() };
    download({ "booklet.pdf": await toBooklet(puzzles, options) });
  };
  return (
    <>
      <TextField
        label="Mazes in a booklet"
        reason={reason}
        value={count.value}
        range={{ min: 1, max: MAX_BOOKLET_MAZES }}
        onEnter={(text) => (count.value = text, Promise.resolve(true))}
      />
      <Menu
        label="Paper"
        value={paper.value}
        choices={Object.entries(PAPERS).map(([value, title]) => ({ value, title }))}
        onChoose={(value) => paper.value = value}
      />
      <button
        type="button"
        class="wide"
        disabled={!!reason || isBusy.value}
        onClick={() => save().catch(report).finally(() => isBusy.value = false)}
      >
        {isBusy.value ? "Making the booklet…" : "Save a booklet of mazes like this one"}
      </button>
    </>
  );
}
