import { checkFileSize, namesIn } from "@clew/maze-core/internal";
import { formatError, type GivenFile, READ_FIELDS, readingText } from "@clew/maze-studio";
import type { ComponentChildren, JSX } from "preact";
import { studio, useStudio } from "../state.ts";
import { Field, TextField } from "./parts.tsx";

type OnFiles = (files: [GivenFile, ...GivenFile[]]) => Promise<unknown>;

/** Reads some files, and hands them on. */
export async function readFiles(list: FileList, onFiles: OnFiles): Promise<void> {
  const files = [...list];
  if (files.length === 0) return;
  try {
    checkFileSize(files.reduce((sum, { size }) => sum + size, 0));
    const given = files.map(async (file) => ({
      name: file.name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    }));
    const [first, ...others] = await Promise.all(given);
    await onFiles([first!, ...others]);
  } catch (error) {
    studio.tell(`${files[0]!.name}: ${formatError(error)}`);
  }
}

interface FileFieldProps {
  readonly label: string;
  readonly multiple?: boolean;
  readonly onFiles: OnFiles;
  readonly children?: ComponentChildren;
}

export function FileField({ label, multiple, onFiles, children }: FileFieldProps): JSX.Element {
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    readFiles(input.files!, onFiles).then(() => input.value = "");
  };
  return (
    <Field
      wide
      label={label}
      control={(wiring) => (
        <>
          <input {...wiring} type="file" multiple={multiple} onChange={onChange} />
          {children}
        </>
      )}
    />
  );
}

export function Opener(): JSX.Element {
  const { file } = useStudio().files;
  return (
    <div class="fields">
      <FileField
        multiple
        label="Open a maze, a saved run, a config, or a map with its tilesets. You can also drop them here."
        onFiles={(files) => studio.files.openAll(files)}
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
