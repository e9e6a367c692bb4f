import { nameKey } from "../names.ts";
import {
  at,
  listAt,
  numberAt,
  type TheirActor,
  type TheirItem,
  valuesOfKey,
  wordsAt,
} from "./export.ts";

// A species stores the traits of every size and age, each behind a gate that says when it counts.

const DEEPEST = 8;

export function placeOfItem({ system }: TheirActor, item: TheirItem): string {
  const listed = listAt(system, "equippedIds").find((entry) => at(entry, "id") === item.id);
  return wordsAt(listed, "type") || wordsAt(item.system, "equipped").replace(/^false$/, "");
}

/** The traits that count for this actor. */
export function activeTraits(actor: TheirActor): TheirItem[] {
  const traits = actor.items.filter(({ type }) => type === "trait");
  const gateOf = ({ system }: TheirItem): unknown =>
    at(system, "prerequisite.type") ? at(system, "prerequisite") : undefined;
  const namesOf = (items: TheirItem[]): Set<string> =>
    new Set(items.map(({ name }) => nameKey(name)));
  const ungated = traits.filter((trait) => !gateOf(trait));
  const sizes = [
    ...valuesOfKey(ungated, "size"),
    wordsAt(actor.system, "sizeOverride", "size"),
  ].map(nameKey);
  const has = new Set([
    ...namesOf([...ungated, ...actor.items.filter(({ type }) => type !== "trait")]),
    ...sizes,
  ]);
  const equipped = namesOf(
    actor.items.filter((item) => item.type !== "trait" && placeOfItem(actor, item)),
  );
  const age = numberAt(actor.system, "details.age", "age") ?? 0;

  const isOpen = (gate: unknown, depth: number): boolean => {
    const type = wordsAt(gate, "type").toUpperCase();
    const children = depth < DEEPEST ? listAt(gate, "children") : [];
    if (type === "AND") return children.every((child) => isOpen(child, depth + 1));
    if (type === "OR")
      return (
        children.filter((child) => isOpen(child, depth + 1)).length >=
        (numberAt(gate, "count") ?? 1)
      );
    // With no age given, the character is an adult, whose band changes nothing.
    if (type === "AGE")
      return (
        age > 0 &&
        age >= (numberAt(gate, "low") ?? 0) &&
        age <= (numberAt(gate, "high") ?? Infinity)
      );
    return (type === "EQUIPPED" ? equipped : has).has(nameKey(wordsAt(gate, "requirement")));
  };
  return traits.filter((trait) => !gateOf(trait) || isOpen(gateOf(trait), 0));
}
