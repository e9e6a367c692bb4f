import type { CharacterModel } from "../../data/d6/character-model.ts";
import { localize } from "../../host/localize.ts";
import { signedCode } from "../../rules/core/die-codes.ts";
import { AFFECTED, effectLabel } from "../../rules/d6/character.ts";
import { Fields } from "../sheets/fields.ts";
import { endOf } from "../sheets/timed.ts";
import { attacksOf, attributesOf, gearOf, vitalsOf } from "./views.ts";

export function characterView(model: CharacterModel, appId: string): object {
  const fields = new Fields(model, appId, "D6.Field");
  return {
    ...vitalsOf(model, fields),
    summary: model.stored.template,
    templateField: fields.at("template"),
    attacks: attacksOf(model),
    attributes: attributesOf(model, fields),
    ownSkills: fields.at("ownSkills"),
    timed: model.stored.timed.map((each, index) => ({
      index,
      label: localize(effectLabel(each)),
      details: [`${localize(`${AFFECTED.labels}.${each.affects}`)} ${signedCode(each.pips)}`],
      ends: endOf(each),
    })),
    gear: gearOf(model, appId),
  };
}
