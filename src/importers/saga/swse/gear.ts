import { clamp } from "es-toolkit";
import { writeFormula } from "../../../rules/core/dice.ts";
import { total } from "../../../rules/core/records.ts";
import { LARGEST_NUMBER } from "../../../rules/core/schema.ts";
import { verbatim } from "../../../rules/core/text.ts";
import type { Armor, SagaItem, Weapon } from "../../../rules/saga/model/items.ts";
import { SIZES } from "../../../rules/saga/model/sizes.ts";
import { ARMOR_WEIGHTS, DAMAGE_TYPES } from "../../../rules/saga/model/terms.ts";
import { Draft } from "../draft.ts";
import { groupNamed, mentioned } from "../names.ts";
import { readDamage } from "../statblock/attack-lines.ts";
import {
  listAt,
  numberAt,
  numberIn,
  numberOfKey,
  type TheirActor,
  type TheirItem,
  valuesOfKey,
  wordsAt,
} from "./export.ts";
import { placeOfItem } from "./gates.ts";

const USUAL_MODES = /^(?:single-? ?shot|autofire|stun)$/i;

/** The keys that are read here, or that only describe. */
const READ = [
  "cost",
  "weight",
  "availability",
  "damage",
  "damageType",
  "ammo",
  "toHitModifier",
  "special",
  "stunDamage",
  "armorType",
  "armorReflexDefenseBonus",
  "reflexDefenseBonus",
  "equipmentFortitudeDefenseBonus",
  "maximumDexterityBonus",
];

/** What these say comes by way of traits, or from our own rules. */
const IDLE = [
  "droidPart",
  "takeMultipleTimes",
  "baseSpeed",
  "appendages",
  "appendageType",
  "droidUnarmedDamage",
];

function whole(value: number | undefined, otherwise: number, most = LARGEST_NUMBER): number {
  return clamp(Math.round(value ?? otherwise), 0, most);
}

/** Adds a weapon, armor or anything else that is carried or installed. */
export function addTheirGear(draft: Draft, actor: TheirActor, theirs: TheirItem): SagaItem {
  const place = placeOfItem(actor, theirs);
  const isGun = theirs.type === "vehicleSystem" && valuesOfKey([theirs], "damage").length > 0;
  const item =
    theirs.type === "weapon" || theirs.type === "beastAttack" || isGun
      ? weapon(draft, theirs, isGun && place)
      : theirs.type === "armor"
        ? armor(draft, theirs)
        : draft.addNamed("equipment", theirs.name);
  const { system } = item;
  const quantity = whole(numberAt(theirs.system, "quantity"), 1);
  system.equipped = place !== "" || theirs.type === "beastAttack";
  system.price = whole(
    numberOfKey([theirs], "cost") ?? numberAt(theirs.system, "cost"),
    system.price,
  );
  system.mass = clamp(
    numberOfKey([theirs], "weight") ?? numberAt(theirs.system, "weight") ?? system.mass,
    0,
    LARGEST_NUMBER,
  );
  if ("quantity" in system) system.quantity = quantity;
  else if ("shots" in system && system.ammunition === "itself")
    system.shots = { value: quantity, max: Math.max(1, quantity) };
  else if (quantity > 1) draft.warn("notCarried", verbatim(theirs.name), `quantity ${quantity}`);

  reportChanges(draft, theirs, item.type === "equipment" ? READ.slice(0, 3) : READ);
  const modes = [...theirs.effects, ...listAt(theirs.system, "modes")].map((mode) =>
    wordsAt(mode, "name", "label"),
  );
  for (const mode of modes.filter((name) => name && !USUAL_MODES.test(name)))
    draft.warn("notCarried", verbatim(theirs.name), mode);
  return item;
}

/** Lists the keys and values that nothing has read. */
export function reportChanges(draft: Draft, { name, changes }: TheirItem, read: string[]): void {
  const unread = changes.filter(({ key }) => !read.includes(key) && !IDLE.includes(key));
  if (unread.length > 0)
    draft.warn(
      "notCarried",
      verbatim(name),
      unread
        .slice(0, 20)
        .map(({ key, value }) => `${key} ${value}`)
        .join(", "),
    );
}

function weapon(draft: Draft, theirs: TheirItem, place: string | false): Weapon {
  const subtype = wordsAt(theirs.system, "subtype");
  const like = draft.lookup.weaponLike(theirs.name, place !== false);
  const item = like ? draft.add(like) : draft.addPlain("weapon", theirs.name);
  const { system } = item;
  item.name = theirs.name;
  if (!like) {
    const isNatural = theirs.type === "beastAttack";
    system.kind = isNatural || /melee|lightsaber/i.test(subtype) ? "melee" : "ranged";
    system.group = isNatural
      ? "natural"
      : /exotic/i.test(subtype)
        ? "exotic"
        : (groupNamed(subtype) ?? "simple");
    system.size = mentioned(SIZES, wordsAt(theirs.system, "size")) ?? system.size;
    system.types = valuesOfKey([theirs], "damageType").flatMap(
      (value) => mentioned(DAMAGE_TYPES, value) ?? [],
    );
    const shots = whole(numberIn(valuesOfKey([theirs], "ammo")[0]?.split(":")[1]), 0);
    if (shots > 0)
      Object.assign(system, { shots: { value: shots, max: shots }, ammunition: "powerPack" });
    const modes = [...theirs.effects, ...listAt(theirs.system, "modes")].map((mode) =>
      wordsAt(mode, "name", "label").toLowerCase(),
    );
    if (modes.includes("stun")) system.stun = "setting";
    if (modes.includes("autofire")) system.autofire = "setting";
  }
  const written = valuesOfKey([theirs], "damage").at(-1);
  const [first, second] = (written ?? "").split("/").map((end) => readDamage(end.trim()).damage);
  if (first) {
    Object.assign(system, {
      damage: writeFormula(first),
      otherEnd: second ? writeFormula(second) : system.otherEnd,
    });
    system.mounting.multiplier = first.times;
    if (system.damageFrom !== "unarmed") system.damageFrom = "dice";
  } else if (written || !like) draft.warn("damage", verbatim(theirs.name), written ?? "");
  system.attackBonus =
    clamp(
      Math.round(
        total(valuesOfKey([theirs], "toHitModifier").map((value) => numberIn(value) ?? 0)),
      ),
      -99,
      99,
    ) || system.attackBonus;
  system.reminder ||= valuesOfKey([theirs], "special").join(" ");
  if (place !== false)
    Object.assign(system, {
      group: "heavy",
      mounting: {
        ...system.mounting,
        station: /^copilot/.test(place)
          ? "copilot"
          : /^pilot/.test(place)
            ? "pilot"
            : place
              ? "gunner"
              : "none",
      },
    });
  return item;
}

function armor(draft: Draft, theirs: TheirItem): Armor {
  const item = draft.addNamed("armor", theirs.name);
  const { system } = item;
  const weight = /light|medium|heavy/i
    .exec(
      valuesOfKey([theirs], "armorType")[0] ?? wordsAt(theirs.system, "armorType", "subtype"),
    )?.[0]
    .toLowerCase();
  const most = numberOfKey([theirs], "maximumDexterityBonus");
  system.weight = ARMOR_WEIGHTS.values.find((each) => each === `${weight}Armor`) ?? system.weight;
  system.reflex = whole(
    numberOfKey([theirs], "armorReflexDefenseBonus", "reflexDefenseBonus"),
    system.reflex,
    99,
  );
  system.fortitude = whole(
    numberOfKey([theirs], "equipmentFortitudeDefenseBonus"),
    system.fortitude,
    99,
  );
  system.maxDexterity = most === undefined ? system.maxDexterity : whole(most, 0, 99);
  return item;
}
