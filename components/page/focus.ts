// Where the reader's focus is, and whether a tour may take it.

/** The element that has the focus, inside any shadow root. Null when that is only the page. */
export function focusedElement(): HTMLElement | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element === document.body ? null : element as HTMLElement | null;
}

export function isTyping(): boolean {
  const element = focusedElement();
  const fields = "textarea, select, input:not([type=button], [type=submit], [type=checkbox], [type=radio])";
  return !!element && (element.isContentEditable || element.matches(fields));
}

/** Not from the page around a frame. */
export function mayTakeFocus(): boolean {
  return (self === top || document.hasFocus()) && !isTyping();
}
