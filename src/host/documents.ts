// For documents whose kind or type is known only at run time, which the type definitions cannot follow.

export function isActor(value: unknown): value is Actor.Implementation {
  return value instanceof Actor.implementation;
}

export function isItem(value: unknown): value is Item.Implementation {
  return value instanceof Item.implementation;
}

/** Calls a method that the type definitions lack. Undefined if there is none. */
export function callOn(target: unknown, method: string, ...args: unknown[]): unknown {
  const isObject = (typeof target === "object" && target !== null) || typeof target === "function";
  const call: unknown = isObject && Reflect.get(target, method);
  return typeof call === "function" ? Reflect.apply(call, target, args) : undefined;
}

/** Writes plain data through a document class, and gives the documents that were written. */
export async function writeAll(
  kind: object,
  method: "createDocuments" | "updateDocuments",
  data: object[],
  options: object = {},
): Promise<unknown[]> {
  const written: unknown = await callOn(kind, method, data, options);
  return Array.isArray(written) ? Array.from<unknown>(written) : [];
}

export async function openSheet(document: { sheet: unknown } | null | undefined): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}
