import { useSignal } from "@preact/signals";
import { formatError } from "@clew/maze-studio";
import type { ComponentChildren, JSX } from "preact";
import { studio } from "../state.ts";

type Panel = () => JSX.Element;

/** A panel that is folded away, and that is loaded, but for its children, when it is first opened. */
export function Drawer(
  { title, load, children }: {
    title: string;
    load(): Promise<Panel>;
    children?: ComponentChildren;
  },
): JSX.Element {
  const panel = useSignal<Panel | undefined>(undefined);
  const isOpen = useSignal(false);
  const Panel = panel.value;
  const onToggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }): void => {
    isOpen.value = currentTarget.open;
    load().then((loaded) => panel.value = loaded, (error) => studio.tell(formatError(error)));
  };
  return (
    <details onToggle={onToggle} aria-busy={!Panel}>
      <summary>{title}</summary>
      {children}
      {Panel && isOpen.value && <Panel />}
    </details>
  );
}
