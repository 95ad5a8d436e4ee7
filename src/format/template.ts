// The `{name}` placeholders in the kit's visible text.

/** A placeholder with no value stays as it is. Values are not searched for more. */
export function fillIn(template: string, values: Record<string, string | number> = {}): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}
