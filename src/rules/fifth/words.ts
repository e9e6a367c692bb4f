import type { Choices } from "../core/intent.ts";
import { note, type Tone, type Verdict } from "../core/lines.ts";
import { setByHand, stack, type Modifier, type Stacking, type Sum } from "../core/modifiers.ts";
import { Panel } from "../core/panel.ts";
import type { Offer } from "../core/ruleset.ts";
import { type Named } from "../core/sides.ts";
import { text, type Text } from "../core/text.ts";
import type { Step } from "./steps/step.ts";
import type { Ability } from "./terms.ts";
import type { FifthFighter } from "./types.ts";

const STACKING: Stacking = { addingTypes: [] };

export function sum(modifiers: readonly Modifier[]): Sum {
  return stack(modifiers, STACKING);
}

/** The modifiers, brought to a typed total if there is one. */
export function sumOrTyped(modifiers: Modifier[], typed: number | null): Sum {
  return sum([...modifiers, setByHand(typed, sum(modifiers).total)]);
}

export function panelFor(choices: Choices): Panel {
  return new Panel(choices, "FIFTH.Choice", STACKING);
}

export function modifier(id: string, value: number): Modifier {
  return { id, label: text(`FIFTH.Modifier.${id}`), value };
}

export function abilityModifier(ability: Ability, value: number): Modifier {
  return { id: ability, label: text(`FIFTH.Ability.${ability}`), value };
}

export function conditionName(id: string): Text {
  return text(`FIFTH.Condition.${id}`);
}

/** A sentence about someone, who is its `{name}`. */
export function about(who: Named, key: string, more?: Text["args"]): Text {
  return text(`FIFTH.Line.${key}`, { name: who.name, ...more });
}

export function say(who: Named, key: string, more?: Text["args"]): Step {
  return { type: "say", lines: [note(about(who, key, more))] };
}

export function objectIf(wrong: boolean, reason: string, who: Named, more?: Text["args"]): Text[] {
  return wrong ? [text(`FIFTH.Objection.${reason}`, { name: who.name, ...more })] : [];
}

export function verdictOf(id: string, tone: Tone): Verdict {
  return { text: text(`FIFTH.Verdict.${id}`), tone };
}

export function option(
  id: string,
  steps: Step[],
  args?: Text["args"],
): Offer<Step>["options"][number] {
  return { id, label: text(`FIFTH.Option.${id}`, args), steps };
}

export function offerTo(
  who: FifthFighter,
  kind: string,
  options: Offer<Step>["options"],
  more?: Text["args"],
): Offer<Step> {
  const prompt = text(`FIFTH.Offer.${kind}.prompt`, { name: who.name, ...more });
  return { kind, to: who.ref, prompt, options };
}
