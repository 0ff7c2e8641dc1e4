import { render } from "preact";
import { arrive, dark, studio } from "./state.ts";
import { App } from "./view/app.tsx";
import { routeKeys } from "./keys.ts";
import { readFiles } from "./view/opener.tsx";

dark.subscribe((isDark) => document.documentElement.dataset.theme = isDark ? "dark" : "light");
addEventListener("popstate", arrive);
routeKeys();
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  const { files } = event.dataTransfer;
  // A field for one picture takes what is dropped on it or on its label.
  const field = (event.target as Element).closest(".field")?.querySelector(
    "[type=file]:not([multiple])",
  );
  if (field) Object.assign(field, { files }).dispatchEvent(new Event("change"));
  else readFiles(files, (given) => studio.files.openAll(given, true));
});
await arrive();
render(<App />, document.body);
