import { checkFileSize, namesIn } from "@clew/maze-core/internal";
import { formatError, type GivenFile, READ_FIELDS, readingText } from "@clew/maze-studio";
import type { JSX } from "preact";
import { studio, useStudio } from "../state.ts";
import { Field, TextField } from "./parts.tsx";

type OnFile = (file: GivenFile) => Promise<unknown>;

/** Reads a file, and hands it on. */
export async function readFile(file: File, onFile: OnFile): Promise<void> {
  try {
    checkFileSize(file.size);
    await onFile({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  } catch (error) {
    studio.tell(`${file.name}: ${formatError(error)}`);
  }
}

export function FileField({ label, onFile }: { label: string; onFile: OnFile }): JSX.Element {
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files![0]) readFile(input.files![0], onFile).then(() => input.value = "");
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
  const { file } = useStudio().files;
  return (
    <div class="fields">
      <FileField
        label="Open a maze, a saved run or a config, or drop one here"
        onFile={(file) => studio.files.open(file)}
      />
      {file && <p class="wide quiet">If {file.name} does not say enough:</p>}
      {file &&
        namesIn(READ_FIELDS).map((name) => (
          <TextField
            key={name}
            {...READ_FIELDS[name]}
            value={readingText(file.options, name)}
            onEnter={(text) => studio.files.reopenWith(name, text)}
          />
        ))}
    </div>
  );
}
