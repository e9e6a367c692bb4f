import * as v from "valibot";
import { choicesSchema, type Choices, type Intent } from "../intent.ts";
import { Panel } from "../panel.ts";
import type { Action, Outcome, Plan, RulesetTypes, Sequel, World } from "../ruleset.ts";
import { step } from "../steps.ts";

const actor = v.string();

/** The steps that every ruleset has for the party's sake. */
export const PARTY_STEPS = [
  step("earn", { actor, what: v.picklist(["experience", "credits"]), amount: v.number() }),
  step("countReward", { actor }),
  step("takeIn", { actor, from: actor, item: v.string(), count: v.number() }),
  step("giveUp", { actor, item: v.string(), count: v.number() }),
  step("dealOut", {
    actor,
    formula: v.string(),
    heals: v.boolean(),
    choices: choicesSchema,
    targets: v.array(v.object({ ref: actor, half: v.boolean() })),
  }),
] as const;

export type PartyStep = v.InferOutput<(typeof PARTY_STEPS)[number]>;
export type PartyStepOf<Type extends PartyStep["type"]> = Extract<PartyStep, { type: Type }>;

/** It fits any ruleset that has the `PARTY_STEPS`. */
export interface PartyOutcome<T extends RulesetTypes>
  extends Omit<Outcome<T>, keyof Sequel<never>>, Sequel<T["step"] | PartyStep> {}

export interface PartyAction<T extends RulesetTypes> extends Omit<Action<T>, "plan"> {
  plan(intent: Intent, world: World<T>): Omit<Plan<T>, "opening"> & { opening: PartyOutcome<T> };
}

export function partyPanel(choices: Choices): Panel {
  return new Panel(choices, "BB.Party.Choice", { addingTypes: [] });
}
