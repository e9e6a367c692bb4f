import { join } from "node:path";
import { buildItem } from "../../../tools/build/packs/items.ts";
import { Sources } from "../../../tools/build/packs/sources.ts";
import { ROOT } from "../../../tools/build/project.ts";

const sources = new Sources(join(ROOT, "packs"));

/** A compendium entry, such as `entry("feats/dodge")`, as an item of a fight. Its id is its key. */
export function entry(address, more = {}) {
  const { type, name, system } = buildItem(sources, `saga-${address}`);
  return { ...system, type, name, id: system.key, ...more };
}
