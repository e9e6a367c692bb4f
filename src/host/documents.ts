// For documents whose kind or type is known only at run time, which the type definitions cannot follow.

export function isActor(value: unknown): value is Actor.Implementation {
  return value instanceof Actor.implementation;
}

export function isItem(value: unknown): value is Item.Implementation {
  return value instanceof Item.implementation;
}

/** Writes plain data through a document class, and gives the documents that were written. */
export async function writeAll(
  kind: object,
  method: "createDocuments" | "updateDocuments",
  data: object[],
  options: object = {},
): Promise<unknown[]> {
  const call: unknown = Reflect.get(kind, method);
  const written: unknown =
    typeof call === "function" && (await Reflect.apply(call, kind, [data, options]));
  return Array.isArray(written) ? Array.from<unknown>(written) : [];
}
