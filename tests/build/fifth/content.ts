import { basename, join } from "node:path";
import { readPacks } from "../../../tools/build/packs/index.ts";
import { ROOT } from "../../../tools/build/project.ts";

const packs = readPacks(join(ROOT, "packs"));

/** The built documents of these packs, by slug. */
export function entriesOf(...names) {
  return Object.fromEntries(
    packs
      .filter(({ name }) => names.includes(name))
      .flatMap(({ entries }) => entries)
      .map(({ place, document }) => [basename(place, ".yaml"), document]),
  );
}

export const combatantsOf = ({ id }) => entriesOf(`${id}-heroes`, `${id}-opponents`);

/** An item as a scripted fight takes it. It goes by its name. */
export const carried = ({ name, type, system }) => ({ ...system, type, id: name });

export const cast = ({ type, system, items }) => ({ ...system, type, items: items.map(carried) });
