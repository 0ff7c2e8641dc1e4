import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { change, open } from "../model/actions.ts";
import { MODES } from "../model/settings.ts";
import { dark, problem, settings, show } from "../model/state.ts";
import { AlgorithmMenus } from "./algorithm_menus.tsx";
import { Boards } from "./boards.tsx";
import { FilesPanel } from "./files_panel.tsx";
import { Lesson } from "./lesson.tsx";
import { MazePanel } from "./maze_panel.tsx";
import { Icon, IconButton } from "./parts.tsx";
import { PlayPanel } from "./play_panel.tsx";
import { RaceTable } from "./race_table.tsx";
import { Transport } from "./transport.tsx";

function useDroppedFiles(): void {
  useEffect(() => {
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      open(file);
    };
  }, []);
}

function Header(): JSX.Element {
  useEffect(() => {
    matchMedia("(prefers-color-scheme: dark)").onchange = (event) => dark.value = event.matches;
    return dark.subscribe((isDark) =>
      document.documentElement.dataset.theme = isDark ? "dark" : "light"
    );
  }, []);
  return (
    <header>
      <h1>
        <Icon name="clew" />Clew
      </h1>
      <div class="segments" role="group" aria-label="Mode">
        {MODES.map((mode) => (
          <button
            type="button"
            key={mode}
            aria-pressed={settings.value.mode === mode}
            onClick={() => change({ mode })}
          >
            {mode[0]!.toUpperCase() + mode.slice(1)}
          </button>
        ))}
      </div>
      <IconButton
        icon="theme"
        label={dark.value ? "Use the light theme" : "Use the dark theme"}
        onClick={() => dark.value = !dark.value}
      />
    </header>
  );
}

function Problem(): JSX.Element {
  return (
    <div role="alert">
      {problem.value && (
        <div class="problem">
          <p>{problem.value}</p>
          <IconButton icon="close" label="Dismiss" onClick={() => problem.value = ""} />
        </div>
      )}
    </div>
  );
}

export function App(): JSX.Element {
  useDroppedFiles();
  const current = show.value;
  return (
    <div class="app">
      <Header />
      <main data-phase={current?.phase}>
        {current && <Boards show={current} />}
        <div class="panel">
          <Problem />
          {current && (
            <>
              {current.walk ? <PlayPanel show={current} /> : <Transport show={current} />}
              <AlgorithmMenus show={current} />
              {current.phase === "race" && <RaceTable show={current} />}
              {(current.phase === "build" || current.phase === "solve") && (
                <Lesson show={current} />
              )}
              <MazePanel />
              <FilesPanel show={current} />
            </>
          )}
        </div>
      </main>
    </div>
  );
}
