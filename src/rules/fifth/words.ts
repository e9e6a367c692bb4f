import * as v from "valibot";
import { ActionForm } from "../core/action-form.ts";
import { type Choices, refSchema } from "../core/intent.ts";
import { lineSchema, note, type Tone, type Verdict, verdictSchema } from "../core/lines.ts";
import { type Modifier, setByHand, stack, type Stacking, type Sum } from "../core/modifiers.ts";
import { offerSchema, stepsSchema } from "../core/progress.ts";
import type { Offer } from "../core/ruleset.ts";
import type { Named } from "../core/sides.ts";
import type { Step } from "../core/steps.ts";
import { text, type Text } from "../core/text.ts";
import { defineStep } from "./step-table.ts";
import type { Ability } from "./terms.ts";
import type { FifthActor, FifthOutcome } from "./types.ts";

const STACKING: Stacking = { addingTypes: [] };

export function sum(modifiers: readonly Modifier[]): Sum {
  return stack(modifiers, STACKING);
}

/** The modifiers, brought to a typed total if there is one. */
export function sumOrTyped(modifiers: Modifier[], typed: number | null): Sum {
  return sum([...modifiers, setByHand(typed, sum(modifiers).total)]);
}

export function formFor(choices: Choices): ActionForm {
  return new ActionForm(choices, "FIFTH.Choice", STACKING);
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

export function addLine(who: Named, key: string, more?: Text["args"]): Step {
  return addLines({ lines: [note(about(who, key, more))] });
}

export function violationIf(
  wrong: boolean,
  reason: string,
  who: Named,
  more?: Text["args"],
): Text[] {
  return wrong ? [text(`FIFTH.Objection.${reason}`, { name: who.name, ...more })] : [];
}

export function verdictOf(id: string, tone: Tone): Verdict {
  return { text: text(`FIFTH.Verdict.${id}`), tone };
}

export function option(id: string, steps: Step[], args?: Text["args"]): Offer["options"][number] {
  return { id, label: text(`FIFTH.Option.${id}`, args), steps };
}

export function offerTo(
  who: FifthActor,
  kind: string,
  options: Offer["options"],
  more?: Text["args"],
): Offer {
  const prompt = text(`FIFTH.Offer.${kind}.prompt`, { name: who.name, ...more });
  return { kind, to: who.ref, prompt, options };
}

export const addLines = defineStep(
  "say",
  { lines: v.array(lineSchema), verdict: v.optional(verdictSchema) },
  ({ lines, verdict }): FifthOutcome => ({ lines, ...(verdict && { verdict }) }),
);

export const makeOffer = defineStep("ask", { offer: offerSchema }, ({ offer }): FifthOutcome => ({
  offer,
}));

export const branchOut = defineStep(
  "each",
  { branches: v.array(v.object({ about: v.nullable(refSchema), steps: stepsSchema })) },
  ({ branches }): FifthOutcome => ({ branches }),
);
