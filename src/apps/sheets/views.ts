import type { ActorModel } from "../../data/actor-model.ts";
import { localize } from "../../host/localize.ts";
import { poolOf } from "../../play/pools.ts";
import type { SumView } from "../sums.ts";
import { Fields, type FieldView } from "./fields.ts";

/** A weapon or a power beside the sheet's tabs, as the partial `bb.attack` draws it. */
export interface AttackRow {
  id: string;
  itemId?: string;
  name: string;
  img: string;
  /** What its two buttons are called. */
  verb: string;
  options: string;
  figures: { id: string; shown: string; sum: SumView; dice?: string }[];
  tags: string[];
  /** Small buttons for other actions with it, such as reloading. */
  extras?: { action: string; shown: string | number; label: string }[];
}

export interface PoolView {
  name: string;
  label: string;
  value: number;
  max: number;
  percent: number;
  maxField: FieldView;
}

export function poolView(model: ActorModel, fields: Fields, name: string, label: string): PoolView {
  const { value, max } = poolOf(model, name) ?? { value: 0, max: 0 };
  const percent = percentOf(value, max);
  return { name, label: localize(label), value, max, percent, maxField: fields.at(`${name}.max`) };
}

/** How full a bar is. */
export function percentOf(value: number, max: number): number {
  return max > 0 ? Math.max(0, Math.min(100, Math.round((100 * value) / max))) : 0;
}

export interface PurseView {
  fields: FieldView[];
  trades: boolean;
}

/** Credits and experience, for the partial `bb.purse`. */
export function purseView(model: ActorModel, appId: string): PurseView {
  const { rules: ruleset, parent } = model;
  const fields = new Fields(model, appId, []);
  const hero = ruleset.actorTypes[parent.type]?.hero;
  const field = (id: "credits" | "experience"): FieldView => ({
    ...fields.at(id, { label: localize(ruleset.party.words[id]) }),
    arithmetic: true,
  });
  return {
    fields: [field("credits"), ...(hero ? [field("experience")] : [])],
    trades: parent.isOwner && !parent.pack,
  };
}
