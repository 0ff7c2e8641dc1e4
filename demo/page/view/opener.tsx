import { checkFileSize } from "@clew/maze-core/internal";
import { fieldText, messageOf, READ_FIELDS } from "@clew/maze-view/internal";
import type { JSX } from "preact";
import { studio, useStudio } from "../state.ts";
import { Field, TextField } from "./parts.tsx";

/** Reads a file, and hands it to the studio to open, or to take its shape. */
export async function openFile(file: File, use: "open" | "shapeAs" = "open"): Promise<void> {
  try {
    checkFileSize(file.size);
    await studio[use]({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  } catch (error) {
    studio.tell(`${file.name}: ${messageOf(error)}`);
  }
}

export function FileField({ label, use }: { label: string; use?: "shapeAs" }): JSX.Element {
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files![0]) openFile(input.files![0], use).then(() => input.value = "");
  };
  return (
    <Field
      wide
      label={label}
      control={(wiring) => <input {...wiring} type="file" onChange={onChange} />}
    />
  );
}

export function Opener(): JSX.Element {
  const { refused, setup } = useStudio();
  const file = refused ?? setup.file;
  return (
    <div class="fields">
      <FileField label="Open a maze, a saved run or a config, or drop one here" />
      {file && <p class="wide quiet">If {file.name} does not say enough:</p>}
      {file &&
        Object.entries(READ_FIELDS).map(([name, { label, hint }]) => (
          <TextField
            key={name}
            label={label}
            hint={hint}
            value={fieldText(file.options, name)}
            onEnter={(text) => studio.reopenWith(name, text)}
          />
        ))}
    </div>
  );
}
