// Reorders the rows of a list by dragging a handle. Pointer events, since a finger cannot drag and drop.

/** CSS pixels that a press moves before it is a drag. */
const SLOP = 5;

/** Call it on a handle's `pointerdown`. `move` is given the place among its siblings at which the row is dropped. */
export function dragToReorder(press: PointerEvent, move: (to: number) => void): void {
  const handle = press.currentTarget as HTMLElement;
  const row = handle.closest("li")!;
  const rows = [...row.parentElement!.children] as HTMLElement[];
  const boxes = rows.map((each) => each.getBoundingClientRect());
  const from = rows.indexOf(row);
  const dragging = new AbortController();
  const { signal } = dragging;
  let to: number | undefined;

  const follow = ({ clientY }: PointerEvent): void => {
    const shift = clientY - press.clientY;
    if (to === undefined && Math.abs(shift) < SLOP) return;
    const place = to = Math.max(0, boxes.findLastIndex(({ top }) => top <= clientY));
    row.toggleAttribute("data-dragged", true);
    for (const [index, each] of rows.entries()) {
      const givesWay = index > from && index <= place ? -1 : index < from && index >= place ? 1 : 0;
      each.style.translate = `0 ${each === row ? shift : givesWay * boxes[from].height}px`;
    }
  };
  const end = ({ type }: Event): void => {
    row.removeAttribute("data-dragged");
    for (const each of rows) each.style.removeProperty("translate");
    // The click that follows a drag comes in the same task, and is swallowed below.
    setTimeout(() => dragging.abort());
    if (type === "pointerup" && to !== undefined) move(to);
  };

  handle.setPointerCapture(press.pointerId);
  handle.addEventListener("pointermove", follow, { signal });
  handle.addEventListener("pointerup", end, { signal });
  handle.addEventListener("pointercancel", end, { signal });
  row.addEventListener("click", (event) => to === undefined || event.stopPropagation(), {
    signal,
    capture: true,
  });
}
