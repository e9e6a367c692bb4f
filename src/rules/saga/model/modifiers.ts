import { ActionForm } from "../../core/action-form.ts";
import type { Choices } from "../../core/intent.ts";
import { type Modifier, setByHand, stack, type Stacking, type Sum } from "../../core/modifiers.ts";
import { text } from "../../core/text.ts";
import type { BonusType } from "./effects.ts";
import type { Ability } from "./terms.ts";
import { trackPenalty } from "./track.ts";

const STACKING: Stacking = { addingTypes: ["untyped", "dodge", "circumstance"] };

export function sum(modifiers: readonly Modifier[]): Sum {
  return stack(modifiers, STACKING);
}

export function formFor(choices: Choices): ActionForm {
  return new ActionForm(choices, "SAGA.Choice", STACKING);
}

export function modifier(id: string, value: number, type?: BonusType): Modifier {
  return { id, label: text(`SAGA.Modifier.${id}`), value, type };
}

export function abilityModifier(ability: Ability, value: number): Modifier {
  return { id: ability, label: text(`SAGA.Ability.${ability}`), value };
}

export function trackModifier(step: number): Modifier {
  return modifier("track", trackPenalty(step));
}

/** The line that brings a derived total to one from a stat block or a box, which are stored alike. */
export function toTotal(typed: number | null, derived: number, id?: string): Modifier {
  return { ...setByHand(typed, derived, id), label: text("SAGA.Modifier.givenTotal") };
}

/** The modifiers, and the line that brings them to a typed total if there is one. */
export function overridden(modifiers: Modifier[], typed: number | null, id?: string): Modifier[] {
  return typed === null ? modifiers : [...modifiers, toTotal(typed, sum(modifiers).total, id)];
}

export const MODIFIER_LIMITS: [number, number] = [-99, 99];
