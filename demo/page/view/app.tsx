import { MODES } from "@clew/maze-studio";
import type { JSX } from "preact";
import { dark, launch, media, switchTheme, useStudio } from "../state.ts";
import { AlgorithmMenus } from "./algorithm_menus.tsx";
import { Boards } from "./boards.tsx";
import { Drawer } from "./drawer.tsx";
import { EditPad, WalkPad } from "./pads.tsx";
import { Explanation, Lesson } from "./lesson.tsx";
import { Opener } from "./opener.tsx";
import { Icon, IconButton, Segments } from "./parts.tsx";
import { RaceTable } from "./race_table.tsx";
import { Pace, Transport } from "./transport.tsx";

/** Whether there is room for a column on each side of the board. */
const isWide = media("(width >= 1200px) and (aspect-ratio >= 7/4)");

/** Whether the header has room to say what Clew is. Otherwise its links go below the settings. */
const isTall = media("(height >= 640px)");

function Links(): JSX.Element {
  return (
    <nav class="row quiet" aria-label="More of Clew">
      {launch.hasManual && <a href="manual/index.html">Manual</a>}
      {launch.hasManual && <a href="api/index.html">API</a>}
      <a href="game.html">Example game</a>
    </nav>
  );
}

export function App(): JSX.Element {
  const studio = useStudio();
  const { state: { settings: { mode } }, notice, stage: { walker, editor, player, status } } =
    studio;
  const teaching = (
    <>
      <RaceTable />
      <Explanation />
    </>
  );
  return (
    <div class={`app ${isWide.value ? "wide" : ""}`}>
      <header class={isTall.value ? "tall" : ""}>
        <h1>
          <Icon name="clew" />
          <span>Clew</span>
        </h1>
        {isTall.value && (
          <>
            <Links />
            <p class="quiet">Generate, solve and print mazes, step by step.</p>
          </>
        )}
        <Segments
          label="Mode"
          values={MODES}
          value={mode}
          onChoose={(mode) => studio.change({ mode })}
        />
        <IconButton
          icon="theme"
          label={`Use the ${dark.value ? "light" : "dark"} theme`}
          onClick={switchTheme}
        />
      </header>
      <main
        data-phase={walker
          ? "play"
          : editor
          ? "edit"
          : player.lanes.length > 1
          ? "race"
          : player.phase}
      >
        <Boards />
        {isWide.value && (
          <div class="column aside" role="group" tabIndex={0} aria-label="About the board">
            {teaching}
            <Lesson />
          </div>
        )}
        <div class="column panel">
          <section
            class="transport"
            aria-label="Controls"
            data-done={player.done}
            data-step={player.seeking ? undefined : player.position}
          >
            {walker
              ? <WalkPad walker={walker} />
              : editor
              ? <EditPad editor={editor} />
              : <Transport />}
            <p role="status" class="status">{status}</p>
          </section>
          <div class="column">
            {/* It stands above the explanation, which comes and goes while the speed is dragged. */}
            <section aria-label="Speed and zoom">
              <Pace />
            </section>
            {!isWide.value && teaching}
            <section aria-label="Algorithms">
              <AlgorithmMenus />
            </section>
            {!isWide.value && <Lesson />}
            <Drawer
              title="Maze settings"
              load={async () => (await import("./maze_panel.tsx")).MazePanel}
            />
            <Drawer
              title="Open, save and share"
              load={async () => (await import("./files_panel.tsx")).FilesPanel}
            >
              <Opener />
            </Drawer>
            {!isTall.value && <Links />}
          </div>
        </div>
        <div role="alert">
          {notice && (
            <div class="problem">
              <p>{notice.text}</p>
              <IconButton icon="close" label="Dismiss" onClick={() => studio.dismiss()} />
              {notice.offer && (
                <button type="button" onClick={notice.offer.accept}>{notice.offer.label}</button>
              )}
            </div>
          )}
        </div>
      </main>
    </div>
  );
}
