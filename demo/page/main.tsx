import { render } from "preact";
import { followUrl, start } from "./model/actions.ts";
import { App } from "./view/app.tsx";

start(JSON.parse(document.getElementById("launch")!.textContent!));
addEventListener("hashchange", followUrl);
render(<App />, document.body);
