import { isData } from "../common/objects.ts";

/** Names that promises, JSON and debuggers try on any object. */
const PROBES = ["then", "toJSON"];

/** Wraps an object so that reading a name it lacks throws, rather than giving undefined. */
export function strict<T extends object>(name: string, object: T): T {
  return new Proxy(object, {
    get(target, key, receiver): unknown {
      if (typeof key === "symbol" || key in target || PROBES.includes(key)) {
        return Reflect.get(target, key, receiver);
      }
      throw new Error(`${name}.${key} is not on the practice table, or not yet.`);
    },
  });
}

/** Makes a namespace and every namespace inside it strict. */
export function strictTree<T extends object>(name: string, tree: T): T {
  for (const [key, value] of Object.entries(tree)) {
    if (isData(value)) Reflect.set(tree, key, strictTree(`${name}.${key}`, value));
  }
  return strict(name, tree);
}

/** Throws on what JSON would quietly turn into something else, such as a Set or a document. */
export function assertJson(value: unknown, path: string): void {
  if (Array.isArray(value) || isData(value)) {
    for (const [key, inner] of Object.entries(value)) assertJson(inner, `${path}.${key}`);
  } else if (value !== null && ["object", "function", "symbol"].includes(typeof value)) {
    throw new Error(`${path} is not plain JSON.`);
  }
}
