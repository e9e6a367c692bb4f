import type { ActorModel } from "../../data/actor-model.ts";
import { say } from "../../host/say.ts";
import { poolOf } from "../../play/pools.ts";
import { refOf, snapshot } from "../../play/snapshot.ts";
import { planAction } from "../../rules/core/drive.ts";
import type { Fields, FieldView } from "./fields.ts";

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
  const percent = max > 0 ? Math.round((100 * value) / max) : 0;
  return { name, label: say(label), value, max, percent, maxField: fields.at(`${name}.max`) };
}

export interface ActionView {
  action: string;
  label: string;
  icon: string;
  /** Why the rules would object just now. The button works all the same. */
  objection: string;
}

export function actionView(
  model: ActorModel,
  action: string,
  label: string,
  icon: string,
): ActionView {
  const { ruleset, parent: actor } = model;
  const intent = { action, actor: refOf(actor), using: "", choices: {}, targets: [] };
  const inWorld = !actor.pack;
  const [reason] = (inWorld && planAction(ruleset, snapshot(ruleset), intent).objections) || [];
  return { action, label: say(label), icon, objection: reason ? say(reason) : "" };
}
