import type { Text } from "../../rules/core/text.ts";
import type { Library } from "../../rules/saga/building/character.ts";
import { type ItemOf, itemsOfType, keyOf, type SagaItem } from "../../rules/saga/model/items.ts";
import { nameKey, skillNamed, wordsOf } from "./names.ts";

/** Other names that the books have for entries of ours, by key. */
const ALSO_CALLED: Record<string, string[]> = {
  "hold-out-blaster": ["hold-out blaster pistol", "holdout blaster", "holdout blaster pistol"],
  "short-range-comlink": ["comlink"],
  "vibro-ax": ["vibroax", "vibroaxe", "vibro-axe"],
  "force-sensitivity": ["force sensitive"],
  club: ["baton", "club/baton"],
  "double-lightsaber": ["double-bladed lightsaber"],
  "stun-gauntlet": ["stunning gauntlet"],
  "vonduun-crabshell": ["vonduun crabshell armor"],
  "jet-pack": ["jetpack"],
  "tool-kit": ["toolkit"],
};

const DEGREES = ["first", "second", "third", "fourth", "fifth"];

export type NamedType = SagaItem["type"] | "skill";

/** Finds the entries of the compendiums and the world by the names that others call them. */
export class Lookup {
  readonly #named = new Map<string, SagaItem>();
  readonly #types = new Map<string, NamedType>();
  readonly #words = new Set(["credit"]);
  readonly #weapons: { weapon: ItemOf<"weapon">; words: string[] }[];

  /** `say` puts into words the few names and notes that an importer has to make up. */
  constructor(
    readonly library: Library,
    readonly say: (words: Text) => string,
  ) {
    for (const entry of library.entries)
      for (const name of [
        ...(Object.hasOwn(ALSO_CALLED, keyOf(entry)) ? (ALSO_CALLED[keyOf(entry)] ?? []) : []),
        entry.name,
      ]) {
        this.#named.set(`${entry.type} ${nameKey(name)}`, entry);
        for (const word of wordsOf(name)) this.#words.add(word);
        if (entry.type !== "tree") this.#types.set(nameKey(name), entry.type);
      }
    this.#weapons = itemsOfType(library.entries, "weapon")
      .map((weapon) => ({ weapon, words: wordsOf(weapon.name) }))
      .sort((a, b) => b.words.length - a.words.length);
  }

  find<T extends SagaItem["type"]>(name: string, ...types: T[]): ItemOf<T> | undefined {
    const key = nameKey(name);
    return types.flatMap((type) =>
      itemsOfType([this.#named.get(`${type} ${key}`) ?? []].flat(), type),
    )[0];
  }

  /** Whether any entry's name has this word, or it is the word for money. */
  hasWord(word: string): boolean {
    return this.#words.has(nameKey(word));
  }

  /** What has this name, if anything does. */
  typeOf(name: string): NamedType | undefined {
    return skillNamed(name) ? "skill" : this.#types.get(nameKey(name));
  }

  /** The weapon of this name or, failing that, the one that it is a kind of, as a Sith lightsaber is. */
  weaponLike(name: string, mounted = false): ItemOf<"weapon"> | undefined {
    const suits = ({ system }: ItemOf<"weapon">): boolean =>
      (system.mounting.station !== "none") === mounted;
    const exact = this.find(name, "weapon");
    if (exact && suits(exact)) return exact;
    const own = wordsOf(name);
    const within = (all: string[]): ItemOf<"weapon"> | undefined =>
      this.#weapons.find(
        ({ weapon, words }) =>
          suits(weapon) && words.length > 0 && words.every((word) => all.includes(word)),
      )?.weapon;
    return (
      within(own) ??
      (mounted ? (within([...own, "medium"]) ?? within([...own, "medium", "cannon"])) : undefined)
    );
  }

  species(name: string): ItemOf<"species"> | undefined {
    const [, digit, word] = /\b(?:([1-5])[a-z]{2}|([a-z]{5,6}))[- ]*degree/i.exec(name) ?? [];
    const degree = digit ? DEGREES[Number(digit) - 1] : word;
    return this.find(degree ? `${degree} degree droid` : name, "species");
  }
}
