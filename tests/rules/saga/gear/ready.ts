import { join } from "node:path";
import { buildActor } from "../../../../tools/build/packs/actors.ts";
import { Sources } from "../../../../tools/build/packs/sources.ts";
import { ROOT } from "../../../../tools/build/project.ts";

const sources = new Sources(join(ROOT, "packs"));

/** The addresses of a pack's entries, as `entry` and `ready` take them. */
export const addressesIn = (pack) =>
  sources.addressesIn(`saga-${pack}`).map((address) => address.replace("saga-", ""));

/** A ready hero or opponent, such as `ready("opponents/thug")`, as an actor of a fight. */
export function ready(address) {
  const { type, system, items } = buildActor(sources, `saga-${address}`);
  const owned = items.map((item) => ({
    ...item.system,
    type: item.type,
    name: item.name,
    id: item._id,
  }));
  return { ...system, type, items: owned };
}
