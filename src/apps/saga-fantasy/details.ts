import type { FantasyModel } from "../../data/saga-fantasy/fantasy-model.ts";
import { localize } from "../../host/localize.ts";
import { currentSize } from "../../rules/saga-fantasy/sizes.ts";
import { SIZE_TRAITS } from "../../rules/saga/model/sizes.ts";
import { ABILITIES } from "../../rules/saga/model/terms.ts";
import type { Fields, FieldView, SectionView } from "../sheets/fields.ts";

export function fantasyDetails({ stored, stats }: FantasyModel, fields: Fields): SectionView[] {
  const perAbility = (path: string): FieldView[] =>
    ABILITIES.values.map((id) =>
      fields.at(`${path}.${id}`, { label: localize(`SAGA.Ability.${id}`) }),
    );
  return [
    fields.section("FANTASY.Section.level", [
      "level",
      fields.at("hitDice", { placeholder: stored.level }),
      "baseAttack",
      "heroic",
      "printedDamage",
    ]),
    fields.section("FANTASY.Section.body", [
      "species",
      "size",
      "vision",
      fields.at("overrides.reach", { placeholder: stats.reach.total }),
      fields.at("overrides.space", { placeholder: SIZE_TRAITS[currentSize(stored)].space }),
      "mechanical",
      "cybernetic",
      "heavyLoad",
    ]),
    fields.section("FANTASY.Section.magic", [
      "castingAbility",
      "resistsSpells",
      fields.at("overrides.spellResistance", { placeholder: stats.spellResistance?.total ?? "" }),
    ]),
    fields.section("FANTASY.Section.protection", ["naturalArmor", "damageReductions", "energies"]),
    fields.section("FANTASY.Section.regeneration", [
      "regeneration.value",
      "regeneration.suspendedTurns",
      "regeneration.suspendedBy",
    ]),
    fields.section("FANTASY.Section.abilityDamage", perAbility("abilityDamage")),
    fields.section("FANTASY.Section.abilityDrain", perAbility("abilityDrain")),
    fields.section("SAGA.Section.speeds", ["speeds"]),
    fields.section("SAGA.Section.uses", ["refooting", "secondWind", "restedToday"]),
  ];
}
