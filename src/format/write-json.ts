// JSON laid out for people and for diffs: what is short stays on one line.

const LINE_WIDTH = 100;

function layOut(value: unknown, indent: string): string {
  if (!value || typeof value !== "object") return JSON.stringify(value) ?? "null";
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const items = isList ? value.map((item) => layOut(item, inner)) : Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `${JSON.stringify(key)}: ${layOut(item, inner)}`);
  const [open, close] = isList ? "[]" : "{}";
  if (!items.length) return open + close;
  const width = items.reduce((sum, item) => sum + item.length + 2, indent.length);
  if (width > LINE_WIDTH) return `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`;
  return isList ? `[${items.join(", ")}]` : `{ ${items.join(", ")} }`;
}

/** The layout is given up when it alone could take the file past what its reader accepts. */
export function writeJson(value: object, maxBytes: number): string {
  const text = layOut(value, "") + "\n";
  // No UTF-16 unit takes more than three bytes.
  return 3 * text.length > maxBytes ? JSON.stringify(value) : text;
}
