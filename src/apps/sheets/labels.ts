/** A field's path without the numbers of its rows: `effects.0.value` is `effects_value`. */
export function fieldName(path: string): string {
  return path.replace(/\.\d+/g, "").replaceAll(".", "_");
}

/** The keys that may name a field, best first. One that recurs in several groups is named once. */
export function labelKeys(path: string, labels: string[]): string[] {
  const parts = fieldName(path).split("_");
  return parts.flatMap((_, from) => labels.map((each) => `${each}.${parts.slice(from).join("_")}`));
}
