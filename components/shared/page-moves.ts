// The <stk-move> tags of the page, which serve every rig and stage in it.

import type { ReactiveControllerHost } from "lit";
import type { Move, MoveLibrary } from "../../src/format/move.ts";

interface PageMoves {
  /** How to read each connected tag. */
  tags: Map<Element, () => Promise<Move>>;
  listeners: Set<() => void>;
}

// On the global object, since the copy of the kit that defined <stk-move> may not be this one.
export const pageMoves = (globalThis as { [key: symbol]: PageMoves })[Symbol.for("stk-kit.moves")] ??= {
  tags: new Map(),
  listeners: new Set(),
};

/** Of two tags with one name, the one that was added or changed last wins. */
export function pageLibrary(): MoveLibrary {
  const named = Array.from(
    pageMoves.tags,
    ([tag, read]) => [tag.getAttribute("name")?.trim() ?? "", read] as const,
  );
  return new Map(named.filter(([name]) => name));
}

/** Calls back when a move is added or changed, while the host is in the page. */
export function followPageMoves(host: ReactiveControllerHost, listener: () => void): void {
  host.addController({
    hostConnected: () => pageMoves.listeners.add(listener),
    hostDisconnected: () => pageMoves.listeners.delete(listener),
  });
}
