// Tells when a window is being printed. Chromium and Safari send `beforeprint` with the screen's layout, and then
// change the media query with the paper's. Firefox prints a copy of the page as it is after `beforeprint`.

/** `onChange` may be told the same thing twice, the second time with a new layout. */
export function followPrinting(view: Window, onChange: (isPrinting: boolean) => void): () => void {
  const query = view.matchMedia("print");
  let isAnnounced = false;
  const listener = ({ type }: Event): void => {
    if (type !== "change") isAnnounced = type === "beforeprint";
    onChange(isAnnounced || query.matches);
  };
  const sources = [[view, "beforeprint"], [view, "afterprint"], [query, "change"]] as const;
  for (const [target, type] of sources) target.addEventListener(type, listener);
  return () => sources.forEach(([target, type]) => target.removeEventListener(type, listener));
}
