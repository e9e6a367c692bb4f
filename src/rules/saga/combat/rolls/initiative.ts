import * as v from "valibot";
import { applyChanges, changeSchema, diff } from "../../../core/changes.ts";
import type { Rolling } from "../../../core/dice.ts";
import type { CombatantState } from "../../../core/encounter.ts";
import { type Choices, refSchema } from "../../../core/intent.ts";
import { text } from "../../../core/text.ts";
import type { InitiativeRoll } from "../../../core/turn-rules.ts";
import { creatureSchema } from "../../model/creature.ts";
import type { Saga, SagaOutcome, SagaWorld } from "../../model/types.ts";
import { defineStep } from "../step-table.ts";
import { afterCheck } from "./attempt.ts";
import { rollOrReroll } from "./rerolls.ts";

/** Several roll on one card, so each one's reroll is a choice of its own, named after the seat. */
export function* rollInitiativeDie(
  { id, actor }: CombatantState,
  choices: Choices | undefined,
  world: SagaWorld,
): Rolling<InitiativeRoll<Saga>> {
  const roller = world.actor(actor);
  const choice = `reroll-${id}`;
  const wanted = String(choices?.[choice] ?? "");
  const rolled = yield* rollOrReroll(id, roller, { roll: "initiative", use: "any", wanted }, world);
  const checked = afterCheck(
    { ...roller, system: rolled.system },
    "initiative",
    rolled.die.total,
    world,
  );
  const changes = diff(roller.system, checked.system);
  const buttons = rolled.buttons.map((button) => ({
    ...button,
    label: text("SAGA.Button.whose", { name: roller.name, button: button.label }),
    choices: { [choice]: button.choices.reroll ?? "" },
  }));
  return {
    die: rolled.die,
    lines: [...rolled.lines, ...checked.lines],
    buttons: choices ? buttons : [],
    next: changes.length > 0 ? [settleRoll({ actor, changes })] : [],
  };
}

/** A step can change only one actor, so each pays for their initiative roll in a step of their own. */
export const settleRoll = defineStep(
  "settleRoll",
  { actor: refSchema, changes: v.array(changeSchema) },
  ({ actor, changes }, world): SagaOutcome => {
    const system = v.parse(creatureSchema, applyChanges(world.actor(actor).system, changes));
    return { patch: { actor, system } };
  },
);
