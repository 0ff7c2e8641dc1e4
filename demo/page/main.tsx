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
  readFiles(event.dataTransfer.files, (files) => studio.files.openAll(files, true));
});
await arrive();
render(<App />, document.body);
