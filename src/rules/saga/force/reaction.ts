import type { Rolling } from "../../core/dice.ts";
import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { usesLeft } from "../combat/limits.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";
import { rollReaction } from "./check.ts";
import { priceOf } from "./price.ts";
import { type Power, powerLimit } from "./suite.ts";

/** A power used as a reaction. The total is null if its last use has gone since it was offered. */
export function* reactWith(
  user: SagaActor,
  power: Power,
  world: SagaWorld,
): Rolling<{ total: number | null; outcome: SagaOutcome }> {
  const { ref: actor, name, items } = user;
  const limit = powerLimit(power, items);
  if (usesLeft(user.system, limit) === 0) {
    return {
      total: null,
      outcome: {
        lines: [note(text("SAGA.Objection.powerSpent", { name, power: power.name }), "warning")],
      },
    };
  }
  const check = yield* rollReaction(user, world);
  const { system, lines, next } = priceOf(
    { limits: [limit], sustains: false },
    { ...user, system: check.system },
    power,
    check.face,
    world,
  );
  return {
    total: check.total,
    outcome: { lines: [...check.lines, ...lines], patch: { actor, system }, next },
  };
}
