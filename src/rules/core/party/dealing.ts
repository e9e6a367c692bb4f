import * as v from "valibot";
import { labelled } from "../action-form.ts";
import { type Formula, parseFormula, roll, type Rolling, writeFormula } from "../dice.ts";
import { DIE, pipsOf } from "../die-codes.ts";
import { choicesSchema, distinctTargets, refSchema } from "../intent.ts";
import { note } from "../lines.ts";
import type { Action, Outcome, RulesetTypes, World } from "../ruleset.ts";
import { options } from "../schema.ts";
import { declareStep, type StepOf } from "../steps.ts";
import { text, verbatim } from "../text.ts";
import { partyPanel } from "./panel.ts";
import type { PartyRules } from "./rules.ts";

const EFFECTS = options("BB.Party.Effect", ["damage", "healing"]);

/** A formula such as 3d6+2, or a die code such as 4D+1. */
export function readAmount(written: string): Formula {
  const pips = /d/i.test(written) ? pipsOf(written) : null;
  return pips
    ? { dice: [{ count: Math.floor(pips / DIE), sides: 6 }], flat: pips % DIE }
    : parseFormula(written);
}

/** The GM's tool: one roll, which goes through the ruleset's damage or healing for each target. */
export function harmOrHeal<T extends RulesetTypes>(rules: PartyRules<T>): Action<T> {
  return {
    reserved: "gm",
    targeted: true,
    asks: true,
    plan(intent, world) {
      const { actor, choices } = intent;
      const form = partyPanel(choices);
      const formula = writeFormula(readAmount(form.text("amount", "1d6")));
      const heals = form.pick("effect", labelled(EFFECTS), "damage") === "healing";
      const kind = rules.formFor(choices);
      if (!heals) rules.readHarm(kind, world);
      form.include(kind);

      const aims = distinctTargets(intent);
      const each = aims.map(({ ref, choices }) => {
        const own = partyPanel(choices);
        return { own, ref: world.actor(ref).ref, half: own.switch("half") };
      });
      return {
        title: text(`${EFFECTS.labels}.${heals ? "healing" : "damage"}`),
        impersonal: true,
        form,
        aims,
        targets: each.map(({ own }) => own),
        missing: aims.length === 0 ? text("BB.Party.Missing.nobody") : undefined,
        opening: {
          next: [
            dealOut({
              actor,
              formula,
              heals,
              choices,
              targets: each.map(({ ref, half }) => ({ ref, half })),
            }),
          ],
        },
      };
    },
  };
}

export const dealOut = declareStep("dealOut", {
  actor: refSchema,
  formula: v.string(),
  heals: v.boolean(),
  choices: choicesSchema,
  targets: v.array(v.object({ ref: refSchema, half: v.boolean() })),
});

export function* runDealOut<T extends RulesetTypes>(
  rules: PartyRules<T>,
  { actor, formula, heals, choices, targets }: StepOf<typeof dealOut>,
  world: World<T>,
): Rolling<Outcome<T>> {
  const rolled = yield* roll("amount", actor, parseFormula(formula));
  const whole = Math.max(0, rolled.total);
  const harm = rules.readHarm(rules.formFor(choices), world);
  return {
    lines: [{ ...note(verbatim(formula)), total: whole, dice: rolled.dice }],
    branches: targets.map(({ ref, half }) => {
      const amount = half ? Math.floor(whole / 2) : whole;
      return { about: ref, steps: heals ? rules.mend(ref, amount, world) : harm(ref, amount) };
    }),
  };
}
