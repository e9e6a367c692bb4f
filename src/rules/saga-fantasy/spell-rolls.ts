import type { ActionForm } from "../core/action-form.ts";
import { type Formula, parseFormula, writeFormula } from "../core/dice.ts";
import type { Modifier, Sum } from "../core/modifiers.ts";
import { text } from "../core/text.ts";
import { FLANKING, postureModifiers } from "../saga/combat/attack/position.ts";
import { flankingOn } from "../saga/combat/map/reach.ts";
import { Readings } from "../saga/combat/map/readings.ts";
import type { Occasion } from "../saga/model/derive/effects.ts";
import { timedOn } from "../saga/model/derive/timed-modifiers.ts";
import { modifier, MODIFIER_LIMITS } from "../saga/model/modifiers.ts";
import { sagaActor, sagaWorld } from "./border.ts";
import { spellEffects } from "./derive.ts";
import type { Spell } from "./items.ts";
import type { FantasyActor, FantasyWorld } from "./types.ts";
import { term } from "./words.ts";

export interface SpellDamage {
  dice: Formula["dice"];
  terms: Modifier[];
}

/** A spell at one creature within a square is a melee attack. Any other is a ranged one. */
export function isTouch({ area, range }: Spell["system"]): boolean {
  return area === "none" && range <= 1;
}

/** `target` is null unless the spell is aimed at one creature. */
export function readSpellAttack(
  form: ActionForm,
  spell: Spell["system"],
  caster: FantasyActor,
  target: FantasyActor | null,
  world: FantasyWorld,
): Sum {
  const melee = isTouch(spell);
  const attacker = sagaActor(caster);
  const { terms } = caster.stats.spellAttack;
  const occasion: Occasion = { facts: [melee ? "melee" : "ranged"], other: target?.ref ?? null };
  const occasional = [
    ...spellEffects(caster.stats, occasion),
    ...timedOn(attacker.system, attacker.stats, ["attack"], occasion),
  ].filter(({ id }) => !terms.some((usual) => usual.id === id));
  const flanks =
    melee &&
    target &&
    new Readings(form).switch(
      "flanking",
      flankingOn(attacker, sagaActor(target), sagaWorld(world)),
    );
  // Lying down is no shelter from what attacks the mind or the body from afar.
  const aimed = target && (melee || spell.defense === "reflex");
  return form.sum({ id: "attack", label: text("SAGA.Roll.attack"), dice: "1d20" }, [
    ...terms,
    ...occasional,
    ...(aimed ? postureModifiers({ melee }, attacker, sagaActor(target)) : []),
    modifier("flanking", flanks ? FLANKING : 0),
    term("spell", spell.attackBonus),
    modifier("situation", form.number("attackModifier", 0, MODIFIER_LIMITS)),
  ]);
}

export function readSpellDamage(form: ActionForm, formula: string): SpellDamage {
  const { dice, flat } = parseFormula(formula);
  const rolled = dice.length > 0 && { dice: writeFormula({ dice, flat: 0 }) };
  const { terms } = form.sum({ id: "damage", label: text("SAGA.Roll.damage"), ...rolled }, [
    modifier("formula", flat),
    modifier("situation", form.number("damageModifier", 0, MODIFIER_LIMITS)),
  ]);
  return { dice, terms };
}
