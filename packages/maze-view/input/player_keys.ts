import type { Player } from "../play/player.ts";
import type { Hand } from "./gestures.ts";

/** The keys of a board that is watched: space plays and pauses, comma and full stop step. */
export function playerKeys(player: Player): Hand {
  return {
    help: "Space plays and pauses; comma and full stop step.",
    key(key, _pointer, { ctrlKey, metaKey, altKey }): boolean {
      if (ctrlKey || metaKey || altKey || ![" ", ",", "."].includes(key)) return false;
      if (key === " ") player.toggle();
      else player.step(key === "." ? 1 : -1);
      return true;
    },
  };
}
