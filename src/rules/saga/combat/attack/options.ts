import { clamp } from "es-toolkit";
import type { ActionForm } from "../../../core/action-form.ts";
import { ofKind } from "../../../core/effects.ts";
import { encounterOf } from "../../../core/encounter.ts";
import type { Step } from "../../../core/steps.ts";
import type { Creature } from "../../model/creature.ts";
import { type Attack, DAMAGE_TARGETS } from "../../model/derive/attacks.ts";
import { applies, effectsOfKind, scaled, scaleOf } from "../../model/derive/effects.ts";
import type { EffectTarget, TimedModifier } from "../../model/effects.ts";
import { keyOf } from "../../model/items.ts";
import { timed, type TimedEffect, timedOf, untilNextTurn } from "../../model/timed.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";
import { showLine } from "../lines.ts";
import { affect, modifierLine } from "../timed-effects.ts";

/** An option that has been taken for an attack. */
export interface ChosenOption {
  /** Its modifiers, as the attacker has them for this attack. */
  effect: TimedEffect;
  shots: number;
  lasts: boolean;
}

/** Puts the attacker's options in the dialog. One that is still running is not offered again. */
export function readOptions(
  form: ActionForm,
  { ref, system, stats }: SagaActor,
  { weapon, facts }: Attack,
): ChosenOption[] {
  const seen = new Set(timedOf(system, "option").map(({ detail }) => detail));
  const chosen: ChosenOption[] = [];
  for (const { effect, source, name, label } of effectsOfKind(stats, "option", {
    weapon,
    facts: [...facts, "singleShot"],
  })) {
    const id = effect.choice || (source ? keyOf(source) : name);
    const isOpen = !addsDice(chosen) || applies(effect.when, stats, { facts });
    if (seen.has(id) || !isOpen) continue;
    seen.add(id);
    const most = clamp(stats.baseAttack.total, 0, effect.upTo);
    const times =
      effect.upTo > 0
        ? form.number(id, 0, [0, most], { label })
        : Number(form.switch(id, false, { label }));
    if (times === 0) continue;
    const effects = effect.effects.map((each): TimedModifier => ({
      ...each,
      scale: "fixed",
      value: scaled(each, times * (source ? scaleOf(each.scale, source, stats) : 1)),
    }));
    chosen.push({
      effect: timed("option", { name, detail: id, effects, ...untilNextTurn(ref) }),
      shots: effect.shots,
      lasts: effect.lasts,
    });
  }
  return chosen;
}

/** More of a weapon's dice never come from two options at once. */
export function addsDice(options: ChosenOption[]): boolean {
  return options.some(({ effect }) =>
    ofKind(effect.effects, "modifier").some(({ target }) => target === "damageDice"),
  );
}

export function withOptions(creature: Creature, options: ChosenOption[]): Creature {
  return { ...creature, timed: [...creature.timed, ...options.map(({ effect }) => effect)] };
}

/** The steps that make options last. With no tracker there are no further attacks for one to bear on. */
export function lastingOptions(
  { ref, name }: SagaActor,
  options: ChosenOption[],
  world: SagaWorld,
): Step[] {
  const onAttacks: readonly EffectTarget[] = ["attack", ...DAMAGE_TARGETS];
  return options.flatMap(({ effect, lasts }) => {
    const others = ofKind(effect.effects, "modifier").filter(
      ({ target }) => !onAttacks.includes(target),
    );
    if (!lasts || (others.length === 0 && !encounterOf(world.encounter, ref))) return [];
    return [
      affect(ref, [effect]),
      ...others.map((each) => showLine({ line: modifierLine(name, each, "", world) })),
    ];
  });
}
