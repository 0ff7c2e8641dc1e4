import { render } from "preact";
import { arrive, dark, gestures } from "./state.ts";
import { App } from "./view/app.tsx";
import { openFile } from "./view/opener.tsx";

dark.subscribe((isDark) => document.documentElement.dataset.theme = isDark ? "dark" : "light");
addEventListener("popstate", arrive);
// The board has every key that the control in focus has no use for.
addEventListener("keydown", (event) => {
  const isPress = event.key === " " || event.key === "Enter";
  const isTaken = (event.target as Element).matches(
    `input, select, textarea${isPress ? ", button, summary" : ""}`,
  );
  if (!isTaken && gestures.key(event)) event.preventDefault();
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  openFile(file);
});
await arrive();
render(<App />, document.body);
