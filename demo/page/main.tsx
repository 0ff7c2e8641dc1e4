import { render } from "preact";
import { arrive, dark, gestures } from "./state.ts";
import { App } from "./view/app.tsx";
import { openFile } from "./view/opener.tsx";

dark.subscribe((isDark) => document.documentElement.dataset.theme = isDark ? "dark" : "light");
addEventListener("popstate", arrive);
// The board has every key that the control in focus has no use for.
addEventListener("keydown", (event) => {
  const { key, target } = event;
  const owners = key === " "
    ? ", select, button, summary, [type=checkbox], [type=file]"
    : key === "Enter"
    ? ", select, button, summary"
    : key.startsWith("Arrow")
    ? ", select, [type=range]"
    : ", select";
  const isTaken = (target as Element).matches(
    `textarea, input:not([type=range], [type=checkbox], [type=file])${owners}`,
  );
  if (!isTaken && gestures.key(event)) event.preventDefault();
});
// A menu that was chosen from with the pointer gives the keys back.
let isPointing = false;
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => isPointing = type === "pointerdown", true);
}
addEventListener(
  "change",
  ({ target }) => isPointing && target instanceof HTMLSelectElement && target.blur(),
);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  openFile(file);
});
await arrive();
render(<App />, document.body);
