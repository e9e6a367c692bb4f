import type { CreatureModel } from "../../data/saga/creature-model.ts";
import { localize } from "../../host/localize.ts";
import { actorStateOf } from "../../play/actors.ts";
import { hasFallen } from "../../rules/saga/combat/rolls/dark-side.ts";
import { experienceFor, hasEarnedLevel, HIGHEST_LEVEL } from "../../rules/saga/model/experience.ts";
import type { Fields, FieldView } from "../sheets/fields.ts";
import { percentOf, poolView } from "../sheets/views.ts";
import { scoreView, type SumView } from "../sums.ts";
import { usesTheForce } from "./force.ts";

export interface HitPointsView {
  name: string;
  label: string;
  value: number;
  max: number;
  percent: number;
  maxField: FieldView;
  sum?: SumView;
}

/** A built character's maximum is derived, so what is typed there overrides it. */
export function hitPointsView(model: CreatureModel, fields: Fields): HitPointsView {
  const pool = poolView(model, fields, "hp", "SAGA.Field.hp");
  if (model.stored.history.length === 0) return pool;
  const sum = scoreView("SAGA.Field.hp_max", model.stats.hitPoints);
  return {
    ...pool,
    sum,
    maxField: fields.at("overrides.hitPoints", { label: sum.label, placeholder: pool.max }),
  };
}

export interface CounterView {
  field: FieldView;
}

/** The small numbers beside the hit points. Those that mean nothing to someone show only for editing. */
export function countersView(
  model: CreatureModel,
  fields: Fields,
  editing: boolean,
): CounterView[] {
  const { forcePoints, destiny, destinyPoints, darkSide, bonusHitPoints } = model.stored;
  const counter = (path: string, shown: boolean, more: object = {}): CounterView[] =>
    shown || editing ? [{ field: { ...fields.at(path), arithmetic: true }, ...more }] : [];
  return [
    ...counter("bonusHitPoints", bonusHitPoints > 0),
    ...counter("forcePoints", forcePoints > 0 || model.stats.heroicLevel.total > 0),
    ...counter("destinyPoints", !!destiny || destinyPoints > 0, { note: destiny }),
    ...counter("darkSide", darkSide > 0 || usesTheForce(model), {
      note: localize("SAGA.Sheet.fallsAt", { wisdom: model.stats.scores.wis.total }),
      alarming: hasFallen(actorStateOf(model)),
    }),
  ];
}

export interface ExperienceView {
  field: FieldView;
  percent: number;
  text: string;
  state?: string | false;
}

export function experienceView({ stored, stats }: CreatureModel, fields: Fields): ExperienceView {
  const field = { ...fields.at("experience"), arithmetic: true };
  const level = stats.level.total;
  if (level >= HIGHEST_LEVEL)
    return { field, percent: 100, text: localize("SAGA.Sheet.highestLevel") };
  const next = Math.max(1, level) + 1;
  const [from, to] = [experienceFor(next - 1), experienceFor(next)];
  return {
    field,
    percent: percentOf(stored.experience - from, to - from),
    text: localize("SAGA.Sheet.nextLevel", {
      level: next,
      experience: to.toLocaleString(game.i18n.lang),
    }),
    state: hasEarnedLevel(stored.experience, level) && localize("SAGA.Sheet.levelEarned"),
  };
}
