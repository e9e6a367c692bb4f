import { ActorModel } from "../../data/actor-model.ts";
import { say } from "../../host/say.ts";
import { poolOf } from "../../play/pools.ts";
import { Fields, type FieldView } from "./fields.ts";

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
