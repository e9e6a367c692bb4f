import { recordOf } from "../../core/records.ts";
import type { Text } from "../../core/text.ts";
import { awaitsChoice } from "../model/choice.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { isPicked, itemsOfType, keyOf, type Picked, type SagaItem } from "../model/items.ts";
import { type Skill, SKILLS } from "../model/skills.ts";
import { beforeClass, startingFeatsOf } from "./advance.ts";
import { judge, type Judged, withKey } from "./character.ts";
import { isAmong, isNatural, variantsOf } from "./choices.ts";
import { bonusFeatsOf, forceTrees, isBeast, treesOf } from "./classes.ts";
import type { Slot } from "./draft.ts";
import { type Plan, standingWith, withRoom } from "./plan.ts";
import { barsOn, barsOnClass, barsOnTraining, needs, unless } from "./requirements.ts";

export interface Variant {
  item: SagaItem;
  /** Why it cannot be chosen. */
  bars: Text[];
}

/** An entry as a list shows it. One that asks for a weapon, skill or power has a variant for each. */
export interface Offered extends Variant {
  variants: Variant[];
}

export type Listed = Exclude<Slot, "skills"> | "species" | "class";

const TYPE_FOR = {
  startingFeat: "feat",
  feat: "feat",
  bonusFeat: "feat",
  skills: "feat",
  talent: "talent",
  technique: "technique",
  secret: "secret",
  power: "power",
  naturalWeapon: "weapon",
  species: "species",
  class: "class",
} as const;

export function typeFor(step: Listed | Slot): SagaItem["type"] {
  return TYPE_FOR[step];
}

/** What a step lists, with what qualifies first. */
export function offersFor(step: Listed, plan: Plan): Offered[] {
  const offers =
    step === "species" || step === "class" ? originsFor(step, plan) : picksFor(step, plan);
  const barred = ({ bars }: Offered): number => Number(bars.length > 0);
  const rank = step === "talent" ? rankByTree(plan) : (): number => 0;
  return offers.toSorted(
    (a, b) => barred(a) - barred(b) || rank(a.item) - rank(b.item) || a.bars.length - b.bars.length,
  );
}

/** Talents stand tree by tree: the class's, the Force's, then others. Those of a tradition come last. */
function rankByTree({ draft, library }: Plan): (item: SagaItem) => number {
  const own = draft.class ? treesOf(draft.class, library) : [];
  const trees = [
    ...own,
    ...forceTrees(library),
    ...itemsOfType(library.entries, "tree").map(keyOf),
  ];
  return (item) =>
    item.type === "talent"
      ? trees.indexOf(item.system.tree) + (item.system.requires.judgement ? trees.length : 0)
      : 0;
}

function originsFor(step: "species" | "class", plan: Plan): Offered[] {
  const { before, draft, library } = plan;
  const own = itemsOfType(before.items, step);
  const listed = itemsOfType(library.entries, step).toSorted((a, b) => rarity(a) - rarity(b));
  const others = listed.filter((entry) => !withKey(own, keyOf(entry)));
  const chosen = draft[step];
  const unlisted = chosen && !withKey([...own, ...others], keyOf(chosen)) ? [chosen] : [];
  const beasts = step === "species" ? itemsOfType(library.entries, "class").filter(isBeast) : [];
  const who = judge(beforeClass(before, draft, library), library);
  return [...unlisted, ...own, ...others, ...beasts].map((item) => ({
    item,
    bars: step === "class" && item.type === "class" ? barsOnClass(item, who, library) : [],
    variants: [],
  }));
}

/** What most heroes want comes first: the living before droids, heroic classes before the rest. */
function rarity(item: SagaItem): number {
  if (item.type === "species") return Number(item.system.nature !== "living");
  return item.type === "class" ? Number(!item.system.heroic) + Number(isBeast(item)) : 0;
}

function picksFor(slot: Slot, plan: Plan): Offered[] {
  const { library, draft } = plan;
  const who = standingWith(plan, withRoom(plan, slot));
  const barsOf = barsIn(slot, who, plan);
  const starting = draft.class?.system.startingFeats.map(({ key }) => key) ?? [];
  return library.entries
    .filter((entry) => entry.type === TYPE_FOR[slot])
    .filter((entry) =>
      entry.type === "weapon"
        ? isNatural(entry)
        : slot !== "startingFeat" || starting.includes(keyOf(entry)),
    )
    .map((item) => {
      if (!isPicked(item) || !awaitsChoice(item)) return { item, bars: barsOf(item), variants: [] };
      const variants = variantsOf(item, who, library)
        .map((each) => ({ item: each, bars: barsOf(each) }))
        .sort((a, b) => a.bars.length - b.bars.length);
      return { item, bars: variants[0]?.bars ?? [needs("nothingToChoose")], variants };
    });
}

/** Tells why an item cannot fill a slot, for a character who stands as it would without that item. */
export function barsIn(
  slot: Slot,
  who: Judged,
  { draft, library }: Plan,
): (item: SagaItem) => Text[] {
  const { class: entry } = draft;
  if (!entry) return () => [];
  const name = entry.name;
  const [trees, ofTheForce] = [treesOf(entry, library), forceTrees(library)];
  const grants = slot === "bonusFeat" ? bonusFeatsOf(entry, library) : startingFeatsOf(entry, who);
  const listed = new Set(library.entries.map(keyOf));

  const offList = (item: Picked): Text[] => {
    // What is not listed is taken on trust.
    if (!listed.has(keyOf(item))) return [];
    if (slot === "bonusFeat" || slot === "startingFeat")
      return unless(isAmong(grants, item), slot, { name });
    if (item.type !== "talent" || !item.system.tree) return [];
    return ofTheForce.includes(item.system.tree)
      ? unless(hasTrait(who.basis, "forceSensitive"), "forceSensitive")
      : unless(trees.includes(item.system.tree), "tree", { name });
  };
  return (item) => (isPicked(item) ? [...offList(item), ...barsOn(item, who, library)] : []);
}

/** Why each skill cannot be one of this level's trained skills. */
export function barsOnSkills(plan: Plan): Record<Skill, Text[]> {
  const who = standingWith(plan, { ...plan.draft, skills: [] });
  return recordOf(SKILLS.values, (skill) => barsOnTraining(skill, who));
}
