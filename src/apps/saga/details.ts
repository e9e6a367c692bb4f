import type { CreatureModel } from "../../data/saga/creature-model.ts";
import { localize } from "../../host/localize.ts";
import { unarmedWeapon } from "../../rules/saga/model/derive/unarmed.ts";
import { SIZE_TRAITS } from "../../rules/saga/model/sizes.ts";
import type { Fields, SectionView } from "../sheets/fields.ts";

/** The line under the name, such as "Medium Human · Soldier 3". */
export function summaryOf({ stored, stats }: CreatureModel): string {
  const kind = stats.species?.name || stored.species || localize(`SAGA.Nature.${stored.nature}`);
  const classes = stats.classes.map(({ name, system }) => `${name} ${system.levels}`);
  const size = localize(`SAGA.Size.${stored.size}`);
  // "Large Beast · Beast 7" would say it twice.
  const repeats = stats.classes.some(({ name }) => name === kind);
  return [repeats ? size : `${size} ${kind}`, ...classes].join(" · ");
}

/** The sight that counts, which a species or a helmet may give. Blank if it is ordinary. */
export function visionOf({ stats }: CreatureModel): string {
  if (stats.vision === "normal") return "";
  return localize(stats.vision === "dark" ? "SAGA.Trait.darkvision" : "SAGA.Trait.lowLight");
}

export function detailsView(
  { stored, stats }: CreatureModel,
  fields: Fields,
  hero: boolean,
): SectionView[] {
  const typed = (["level", "heroicLevel", "baseAttack", "grapple"] as const).map((id) =>
    fields.at(`overrides.${id}`, {
      label: localize(`SAGA.Stat.${id}`),
      placeholder: stats[id].total,
    }),
  );
  const placeholder = unarmedWeapon(stored, stats).system.damage;
  const opponent = [
    "kind",
    fields.at("overrides.challengeLevel", {
      label: localize("SAGA.Sheet.challengeLevel"),
      placeholder: stats.challengeLevel.total,
    }),
  ];
  return [
    fields.section("SAGA.Section.standing", [...(hero ? [] : opponent), "destiny", "aboard"]),
    fields.section("SAGA.Section.languages", ["languages"]),
    fields.section("SAGA.Section.body", [
      ...(stats.species ? [] : ["species"]),
      "nature",
      "size",
      "vision",
      ...(stored.nature === "droid" ? ["appendage"] : []),
      fields.at("overrides.reach", { placeholder: stats.reach.total }),
      fields.at("overrides.space", { placeholder: SIZE_TRAITS[stored.size].space }),
      "cybernetic",
      ...(stored.nature === "droid" ? ["compressible"] : []),
      "heavyLoad",
    ]),
    fields.section("SAGA.Section.levels", typed),
    fields.section("SAGA.Section.speeds", ["speeds"]),
    fields.section("SAGA.Section.protection", ["naturalArmor", "reductions"]),
    fields.section("SAGA.Section.unarmed", [
      fields.at("unarmedDamage", { placeholder }),
      "overrides.unarmedAttack",
      "overrides.unarmedDamage",
    ]),
    fields.section("SAGA.Section.proficiencies", ["proficiencies"]),
    fields.section("SAGA.Section.uses", ["secondWind", "restedToday"]),
  ];
}
