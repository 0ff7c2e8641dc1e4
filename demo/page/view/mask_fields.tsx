import { LABELS, MASKS, type Settings } from "@clew/maze-studio";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useStudio } from "../state.ts";
import { FileField } from "./opener.tsx";
import { Menu, TextField } from "./parts.tsx";

const TITLES = { word: "a word", picture: "a picture", typed: "your own" };

/** The menu of masks, and the field that the chosen kind needs. */
export function MaskFields(): JSX.Element {
  const studio = useStudio();
  const { state, state: { setup: { settings, typed }, settings: { mask } }, refusedMask } = studio;
  /** The settings with which "a picture" was chosen. It stays chosen, with no picture yet, only as long as they do. */
  const awaiting = useSignal<Settings | undefined>(undefined);
  const kind = awaiting.value === settings ? "picture" : refusedMask ? "typed" : mask?.kind;
  const chosen = !kind
    ? ""
    : kind !== "ready"
    ? TITLES[kind]
    : mask?.kind === "ready"
    ? mask.name
    : "";
  const reason = state.reasonAgainst("mask");
  const size = mask?.kind === "word" ? mask.size : undefined;
  const useWord = (word: string): Promise<boolean> =>
    studio.change({ mask: { kind: "word", word, size } });
  const choose = (title: string): void => {
    awaiting.value = title === TITLES.picture ? settings : undefined;
    if (title === TITLES.word) useWord(typed.word);
    else if (title === TITLES.typed) studio.typeMask(typed.mask);
    else if (title !== TITLES.picture) {
      studio.change({ mask: title ? { kind: "ready", name: title } : undefined });
    }
  };
  const titles = [...Object.keys(MASKS), ...Object.values(TITLES)];
  return (
    <>
      <Menu
        label={LABELS.mask!}
        value={chosen}
        choices={[{ value: "", title: "none" }, ...titles.map((value) => ({ value }))]}
        reason={reason}
        onChoose={choose}
      />
      {mask && (
        <Menu
          label={LABELS.reveal!}
          value={settings.reveal ? "its solution" : "the maze"}
          choices={[{ value: "the maze" }, {
            value: "its solution",
            reason: !settings.reveal && state.reasonAgainst("reveal"),
          }]}
          note={state.setAside.get("reveal")}
          onChoose={(value) => studio.change({ reveal: value === "its solution" || undefined })}
        />
      )}
      {kind === "word" && mask?.kind === "word" && (
        <TextField wide label="Word" reason={reason} value={mask.word} onEnter={useWord} />
      )}
      {kind === "picture" && !reason && (
        <FileField
          label="A PNG or JPEG of a shape"
          onFiles={([file]) => studio.files.shapeAs(file)}
        />
      )}
      {kind === "typed" && (
        <TextField
          label="Your mask: # is solid, . is open"
          rows={6}
          reason={reason}
          value={refusedMask?.text ?? (mask?.kind === "typed" ? mask.text : typed.mask)}
          fault={refusedMask &&
            `This mask cannot be used, so the board keeps the previous mask. ${refusedMask.fault}`}
          onEnter={(text) => studio.typeMask(text)}
        />
      )}
    </>
  );
}
