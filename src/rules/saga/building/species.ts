import { isPicked, type ItemOf, itemsOfType, type SagaItem } from "../model/items.ts";
import {
  type Character,
  copyOf,
  gearFor,
  judge,
  type Library,
  withItems,
  withKey,
  withStored,
} from "./character.ts";
import { granted, takenIn } from "./choices.ts";

export type Species = ItemOf<"species">;

/** A character of this species, with its body and what it grants, in place of any other. */
export function withSpecies(character: Character, entry: Species, library: Library): Character {
  const bare = withoutSpecies(character);
  const { nature, size, speeds, languages, feats, startingGear } = entry.system;
  const who = judge(bare, library);
  const grants = feats.flatMap((grant) => granted(grant, who, library));
  const gear = startingGear.filter((key) => !withKey(bare.items, key));
  const known = [...new Set([...languages, ...bare.creature.languages])];
  return withItems(
    withStored(bare, { species: entry.name, nature, size, speeds, languages: known }),
    [
      copyOf(entry, library),
      ...grants.map((feat) => takenIn(entry, feat, library)),
      ...gearFor(gear, library),
    ],
  );
}

/** Its feats and languages go with it. Gear stays, as it may have been sold or changed. */
function withoutSpecies({ creature, items }: Character): Character {
  const old = itemsOfType(items, "species");
  const spoken = old.flatMap(({ system }) => system.languages);
  const isGrant = (item: SagaItem): boolean =>
    isPicked(item) && !!withKey(old, item.system.takenIn);
  return {
    creature: {
      ...creature,
      languages: creature.languages.filter((each) => !spoken.includes(each)),
    },
    items: items.filter((item) => item.type !== "species" && !isGrant(item)),
  };
}
