import type { CharacterModel } from "../../data/d6/character-model.ts";
import { localize } from "../../host/localize.ts";
import { signedCode } from "../../rules/core/die-codes.ts";
import { AFFECTED, effectLabel } from "../../rules/d6/character.ts";
import { Fields, type FieldView } from "../sheets/fields.ts";
import type { ItemListView } from "../sheets/item-lists.ts";
import { endOf } from "../sheets/timed.ts";
import type { AttackRow } from "../sheets/views.ts";
import {
  attacksOf,
  attributesOf,
  type AttributeView,
  type D6VitalsView,
  gearOf,
  vitalsOf,
} from "./views.ts";

export interface CharacterView extends D6VitalsView {
  summary: string;
  templateField: FieldView;
  attacks: AttackRow[];
  attributes: AttributeView[];
  ownSkills: FieldView;
  timed: { index: number; label: string; details: string[]; ends: string }[];
  gear: ItemListView[];
}

export function characterView(model: CharacterModel, appId: string): CharacterView {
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
