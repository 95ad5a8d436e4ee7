// Puts a floating box (a menu, a tooltip) beside what it belongs to, inside the window.

const GAP = 8;

export function placeBeside(floater: HTMLElement, anchor: Element, align: "start" | "centre"): void {
  const { clientWidth, clientHeight } = document.documentElement;
  const { style } = floater;
  const around = anchor.getBoundingClientRect();
  const roomBelow = clientHeight - around.bottom - 2 * GAP;
  const roomAbove = around.top - 2 * GAP;
  style.left = style.maxHeight = "";
  const { width, height } = floater.getBoundingClientRect();
  const goesBelow = height <= roomBelow || roomBelow >= roomAbove;
  const left = align === "start" ? around.left - 4 : around.left + (around.width - width) / 2;
  style.maxHeight = `${goesBelow ? roomBelow : roomAbove}px`;
  style.left = `${Math.max(GAP, Math.min(left, clientWidth - width - GAP))}px`;
  style.top = `${goesBelow ? around.bottom + GAP : Math.max(GAP, around.top - GAP - height)}px`;
}
