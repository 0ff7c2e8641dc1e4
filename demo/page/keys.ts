// Who gets the keys: the control in focus, or the board.

import { gestures } from "./state.ts";

const TEXT_FIELD = "input:not([type=range], [type=checkbox], [type=file])";

/** Whether a control has a use of its own for a key. */
function usesKey(control: Element, key: string): boolean {
  const owners = key === " "
    ? ", button, summary, [type=checkbox], [type=file]"
    : key === "Enter"
    ? ", button, summary, a"
    : key.startsWith("Arrow")
    ? ", [type=range]"
    : "";
  return control.matches(`textarea, select, ${TEXT_FIELD}${owners}`);
}

function focusBoard(): void {
  document.querySelector("canvas")?.focus({ preventScroll: true });
}

/** Gives the board every key that the control in focus has no use for, and the focus once a control is done. */
export function routeKeys(): void {
  let isPointing = false;
  addEventListener("pointerdown", () => isPointing = true, true);
  addEventListener("keydown", (event) => {
    const [target, { key, isComposing }] = [event.target as Element, event];
    isPointing = false;
    if (key === "Enter" && !isComposing && target.matches(TEXT_FIELD)) focusBoard();
    else if (!usesKey(target, key) && gestures.key(event)) event.preventDefault();
  });
  addEventListener("keyup", (event) => gestures.keyUp(event));
  addEventListener("blur", () => gestures.keyUp());
  // Someone who works the controls by keys keeps their place among them.
  for (const [type, controls] of [["click", "button, summary"], ["change", "select"]] as const) {
    addEventListener(
      type,
      ({ target }) => isPointing && (target as Element).closest(controls) && focusBoard(),
      true,
    );
  }
}
