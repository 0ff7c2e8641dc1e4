import { useSignal } from "@preact/signals";
import { messageOf } from "@clew/maze-view/internal";
import type { JSX } from "preact";
import { studio } from "../state.ts";

type Panel = () => JSX.Element;

/** A panel that is folded away, and is loaded when it is first opened. */
export function Drawer({ title, load }: { title: string; load(): Promise<Panel> }): JSX.Element {
  const panel = useSignal<Panel | undefined>(undefined);
  const Panel = panel.value;
  const onToggle = (): unknown =>
    load().then((loaded) => panel.value = loaded, (error) => studio.tell(messageOf(error)));
  return (
    <details onToggle={onToggle}>
      <summary>{title}</summary>
      {Panel && <Panel />}
    </details>
  );
}
