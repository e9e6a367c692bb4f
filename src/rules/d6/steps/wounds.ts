import * as v from "valibot";
import type { Rolling } from "../../core/dice.ts";
import { DIE } from "../../core/die-codes.ts";
import { encounterOf } from "../../core/encounter.ts";
import { refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { isConscious, type Wound, WOUNDS } from "../character.ts";
import { rollCode, rollPips } from "../rolls.ts";
import { defineStep } from "../step-table.ts";
import type { D6Outcome } from "../types.ts";
import { verdict } from "./verdicts.ts";

type Result = "stunned" | "wounded" | "incapacitated" | "mortallyWounded";

const DEATH_ROLL = 2 * DIE;

function resultOf(damage: number, strength: number): Result {
  if (damage < strength) return "stunned";
  if (damage < 2 * strength) return "wounded";
  return damage < 3 * strength ? "incapacitated" : "mortallyWounded";
}

function woundAfter(before: Wound, result: Result): Wound {
  if (result === "stunned") return before;
  if (before === "incapacitated") return "mortallyWounded";
  if (before === "wounded" && result === "wounded") return "incapacitated";
  return WOUNDS.values.indexOf(before) > WOUNDS.values.indexOf(result) ? before : result;
}

/** The victim's Strength against the damage. */
export const resist = defineStep(
  "resist",
  { actor: refSchema, damage: v.number() },
  function* ({ actor, damage }, world): Rolling<D6Outcome> {
    const { name, system, stats } = world.actor(actor);
    if (system.wound === "dead") return { lines: [note(text("D6.Result.dead", { name }))] };
    const strength = yield* rollCode(
      "strength",
      actor,
      text("D6.Line.resists", { name }),
      stats.resistance,
      world,
    );
    return { lines: [strength], next: [takeWound({ actor, damage, strength: strength.total })] };
  },
);

/** Every hit knocks its victim down and, in a fight, costs them the rest of the round. */
export const takeWound = defineStep(
  "wound",
  { actor: refSchema, damage: v.number(), strength: v.number() },
  ({ actor, damage, strength }, world): D6Outcome => {
    const { name, system } = world.actor(actor);
    if (system.wound === "dead") return { lines: [note(text("D6.Result.dead", { name }))] };
    const result = resultOf(damage, strength);
    const wound = woundAfter(system.wound, result);
    const told = wound !== system.wound ? wound : isConscious(system) ? "stunned" : "noWorse";
    return {
      lines: [note(text(`D6.Result.${told}`, { name }), "harm")],
      patch: {
        actor,
        system: { wound, prone: true, stunned: encounterOf(world.encounter, actor) !== null },
      },
      dealt: { to: actor, amount: damage },
    };
  },
);

export const rollForDeath = defineStep(
  "deathRoll",
  { actor: refSchema },
  function* ({ actor }, world): Rolling<D6Outcome> {
    const {
      name,
      system: { roundsDying: rounds },
    } = world.actor(actor);
    const rolled = yield* rollPips("death", actor, DEATH_ROLL, false);
    const line = { ...note(text("D6.Line.deathRoll", { rounds })), ...rolled };
    if (rolled.total >= rounds) {
      return {
        lines: [line],
        verdict: verdict("lives", "success"),
        patch: { actor, system: { roundsDying: rounds + 1 } },
      };
    }
    return {
      lines: [line, note(text("D6.Result.dead", { name }), "harm")],
      verdict: verdict("dies", "harm"),
      patch: { actor, system: { wound: "dead", roundsDying: 0 } },
    };
  },
  { isEffect: true },
);
