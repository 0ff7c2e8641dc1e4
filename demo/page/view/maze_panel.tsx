import { isRound, namesIn, type OptionName } from "@clew/maze-core/internal";
import { LABELS, type PlainOption } from "@clew/maze-studio";
import type { JSX } from "preact";
import { useStudio } from "../state.ts";
import { MaskFields } from "./mask_fields.tsx";
import { OptionField } from "./option_field.tsx";

/** A field for each option that has a label, in the order of the labels. */
export function MazePanel(): JSX.Element {
  const { state: { settings: { shape, mask, reveal } }, refusedMask } = useStudio();
  const moot: OptionName[] = isRound(shape) ? ["width", "height"] : ["rings"];
  moot.push("reveal"); // It is among the mask's fields.
  if (reveal || mask?.kind !== "typed" && !refusedMask) moot.push("bridge");
  const names = namesIn(LABELS).filter((name) => LABELS[name] && !moot.includes(name));
  return (
    <div class="fields">
      {names.map((name) =>
        name === "mask"
          ? <MaskFields key={name} />
          : <OptionField key={name} name={name as PlainOption} />
      )}
    </div>
  );
}
