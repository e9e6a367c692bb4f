import { valueAt } from "../../../rules/core/changes.ts";
import { isRecord } from "../../../rules/core/records.ts";
import type { SagaItem } from "../../../rules/saga/model/items.ts";
import { fieldName } from "../../sheets/labels.ts";

/** The values around a field: those of its own row, then of what holds that row. */
type Around = Record<string, unknown>;
type Test = (around: Around) => boolean;

const is =
  (name: string, ...values: unknown[]): Test =>
  (around) =>
    values.includes(valueAt(around, name.split(".")));
const isNot =
  (name: string, ...values: unknown[]): Test =>
  (around) =>
    !is(name, ...values)(around);
const both =
  (...tests: Test[]): Test =>
  (around) =>
    tests.every((test) => test(around));

const ranged = is("kind", "ranged");
const melee = is("kind", "melee");
const repeats = is("repeats", true);
const asks = isNot("asks", "nothing", undefined);
const handled = isNot("handler", "none");
const rolls = isNot("check", "none");
const bestows: Test = ({ effects, handler = "none" }) =>
  [effects].flat().length > 0 || handler !== "none";

/** When each of these fields means something. An activation's and an effect's go by the same names as a power's. */
const MATTERS: Record<string, Test> = {
  damage: is("damageFrom", "dice", undefined),
  mostTimes: isNot("perMetres", 0),
  escape: repeats,
  treatment: repeats,
  persistent: repeats,
  otherEnd: melee,
  stunDamage: isNot("stun", "none"),
  stunRange: both(ranged, isNot("stun", "none")),
  mode: is("stun", "setting"),
  range_pointBlank: ranged,
  range_short: ranged,
  range_medium: ranged,
  range_long: ranged,
  extraReach: melee,
  autofire: ranged,
  rate: is("autofire", "setting"),
  areaSize: is("area", "burst", "cone"),
  shots_value: isNot("shots.max", 0),
  charges_value: isNot("charges.max", 0),
  blast_radius: isNot("blast.damage", ""),
  kept: is("equipped", false),
  stock: ranged,
  carbine: ranged,
  throwable: melee,

  levels: is("owned", true),
  credits_times: isNot("credits.dice", ""),
  takenIn: is("owned", true),
  weaponGroup: is("asks", "nothing", "weaponGroup"),
  skill: is("asks", "skill"),
  subject_key: is("asks", "weaponGroup", "exoticWeapon", "weapon", "power"),
  // It is stored along with the key.
  subject_name: () => false,
  requires_hasForSame: asks,
  requires_proficient: asks,
  requires_talents_trees: isNot("count", 0),

  most: isNot("scale", "fixed"),
  use: isNot("roll", "attack", "damage"),
  needsSight: isNot("who", "self"),
  uses: isNot("per", "always"),
  fromLevel: is("itemType", "class"),
  range: isNot("who", "self"),
  against: both(rolls, isNot("who", "self")),
  halfOnMiss: isNot("against", "none"),
  margin: isNot("against", "none"),
  figure: handled,
  forcePoint_figure: handled,
  destinyPoint_figure: handled,
  results_difficulty: rolls,
  results_damageType: isNot("damage", ""),
  results_againstTarget: both(bestows, isNot("who", "self")),
  results_regainsPower: isNot("itemType", "power"),
  results_tether: both(bestows, isNot("who", "self"), isNot("itemType", "power")),
  results_lasts: bestows,
  results_spentBy: bestows,
};

/** Whether the field at this path means anything, given what else the item holds. */
export function matters({ type, system }: SagaItem, path: string, owned: boolean): boolean {
  if (type === "weapon" && /^mounting\.(?!station)/.test(path))
    return system.mounting.station !== "none";
  const test = MATTERS[fieldName(path).replace(/^(.*effects_|activations_)/, "")];
  if (!test) return true;
  const parts = path.split(".");
  const holders = parts.map((_, depth) => valueAt(system, parts.slice(0, depth))).filter(isRecord);
  return test(
    holders.reduce((outer, inner) => ({ ...outer, ...inner }), { itemType: type, owned }),
  );
}
