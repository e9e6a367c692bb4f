import { FifthModel } from "../../data/fifth/creature-model.ts";
import { actorAt, nameOf } from "../../data/refs.ts";
import { rulingsFor } from "../../data/settings.ts";
import { localize } from "../../host/localize.ts";
import { actorStateOf, isHidden } from "../../play/actors.ts";
import type { ConditionRule } from "../../rules/fifth/conditions.ts";
import type { Held } from "../../rules/fifth/held.ts";
import { attemptName } from "../../rules/fifth/steps/tests.ts";
import { endOf } from "../sheets/timed.ts";

export interface SwitchView {
  id: string;
  label: string;
  active: boolean;
  choices: string;
}

export function switchViews(model: FifthModel): SwitchView[] {
  const { ruleset } = model;
  const held = ruleset.conditionsOf(actorStateOf(model));
  return ruleset.conditions
    .filter(({ switchable }) => switchable)
    .map(({ id, label }) => {
      const active = held.includes(id);
      return { id, label: localize(label), active, choices: JSON.stringify({ active: !active }) };
    })
    .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
}

export interface HeldView {
  index: number;
  label: string;
  details: (string | null | false)[];
  ends: string;
}

/** The conditions and marks that it has now, each with where it came from and when it ends. */
export function heldViews({ stored, ruleset }: FifthModel): HeldView[] {
  const { conditions } = rulingsFor(ruleset).edition;
  return stored.conditions.map((each, index) => ({
    index,
    label: localize(`FIFTH.Condition.${each.id}`),
    details: detailsOf(each, conditions[each.id] ?? {}).filter(Boolean),
    ends: endOf(each),
  }));
}

function detailsOf(held: Held, rule: ConditionRule): (string | false | null)[] {
  const { name, other, level, difficulty, damage } = held;
  const save = held.save || rule.repeatsSave;
  const actor = game.user.isGM || !isHidden(other) ? actorAt(other) : null;
  return [
    !!rule.levels && localize("FIFTH.Line.level", { level }),
    name,
    actor ? nameOf(actor) : null,
    damage && localize("FIFTH.Sheet.eachRound", { damage }),
    !!save &&
      difficulty > 0 &&
      localize("FIFTH.Sheet.saveEnds", {
        save: attemptName({ kind: "save", name: save }),
        difficulty,
      }),
  ];
}
