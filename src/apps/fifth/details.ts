import { FifthModel } from "../../data/fifth/creature-model.ts";
import { actorStateOf } from "../../play/actors.ts";
import { spaceOfSize } from "../../rules/fifth/terms.ts";
import { Fields } from "../sheets/fields.ts";
import type { Outline } from "./sections.ts";

export function detailsOutline(model: FifthModel, fields: Fields): Outline {
  const { stored, stats } = model;
  return {
    level: [
      "className",
      // As a bare name it would count as a power's level, which not every game has.
      fields.at("level"),
      fields.at("overrides.proficiency", { placeholder: stats.proficiency.total }),
      "hitDice",
    ],
    casting: ["castingAbility.force", "castingAbility.tech"],
    body: [
      "species",
      "nature",
      "size",
      "vision",
      "reach",
      fields.at("overrides.space", { placeholder: spaceOfSize(stored.size) }),
    ],
    combat: [
      "attacks",
      "reactions",
      "criticalRange",
      "mobile",
      !actorStateOf(model).hero && "notable",
      !actorStateOf(model).hero && "printedDamage",
    ],
    speeds: ["speeds", "hover"],
    otherBonuses: ["bonuses"],
    protection: [
      "resistances",
      "immunities",
      "vulnerabilities",
      "conditionImmunities",
      "reductions",
    ],
  };
}
