import * as v from "valibot";
import { parseFormula, roll, type Rolling } from "../../core/dice.ts";
import type { Ref } from "../../core/intent.ts";
import { type Line, rollLine } from "../../core/lines.ts";
import type { Step } from "../../core/steps.ts";
import { type Text, text } from "../../core/text.ts";
import { type Landing, resultSteps } from "../activations/results.ts";
import { lastsAfter, timingOf } from "../combat/durations.ts";
import { showLine } from "../combat/lines.ts";
import type { IncomingDamage } from "../combat/schemas.ts";
import { affect } from "../combat/timed-effects.ts";
import { keyOf } from "../model/items.ts";
import { modifier, sum } from "../model/modifiers.ts";
import { timed } from "../model/timed.ts";
import type { SagaActor } from "../model/types.ts";
import { type Result, resultSchema } from "../model/usage.ts";
import type { Facing } from "./aim.ts";
import type { Cast } from "./cast.ts";
import type { Power } from "./suite.ts";

/** A power that has been rolled, as it reaches one target. */
export interface Meeting extends Facing {
  cast: Cast;
  /** Whoever it comes from: its user, unless it was turned back. */
  from: SagaActor;
  result: Result;
  /** By how much the check beat what it had to meet. */
  over: number;
  /** The damage is halved. */
  half: boolean;
}

const PLAIN = v.parse(resultSchema, {});

/** A power that lists no results is just a check, perhaps against a defense. */
export function resultsOf({ system }: Power): Result[] {
  return system.results.length > 0 ? system.results : [PLAIN];
}

export function incomingDamageOf(
  { damageType }: Pick<Result, "damageType">,
  by: Ref,
  amount: number,
): IncomingDamage {
  const types = damageType === "untyped" ? [] : [damageType];
  return { amount, types, stun: false, lightsaber: false, half: false, by };
}

/** How many times the power's margin it won by. */
export function marginsOf({ power, over }: Pick<Meeting, "power" | "over">): number {
  const { margin } = power.system;
  return margin > 0 ? Math.floor(over / margin) : 0;
}

export function landingOf({ user, power, result, target, cast, world }: Meeting): Landing {
  const lasts = lastsAfter(power.system.cost, result.lasts, user.ref, world);
  return {
    user,
    item: power,
    name: power.name,
    result: { ...result, lasts },
    target,
    damage: cast.damage,
  };
}

/** What a power does that has no code of its own. */
export function usualSteps(meeting: Meeting): Step[] {
  const { result, world, half } = meeting;
  const steps = result.steps + (result.steps < 0 ? -1 : 1) * marginsOf(meeting);
  return [
    ...resultSteps(landingOf({ ...meeting, result: { ...result, steps } }), world, half),
    ...sustaining(meeting),
  ];
}

export function sustaining({ user, from, power, target, world }: Meeting): Step[] {
  if (!power.system.sustained || from.ref !== user.ref) return [];
  const mark = timed("sustaining", {
    name: power.name,
    source: power.name,
    detail: keyOf(power),
    other: target.ref,

    ...timingOf("endOfNextTurn", user.ref, target.ref, world),
  });
  return [affect(user.ref, [mark])];
}

export function tell(key: string, args?: Text["args"]): Step {
  return showLine({ line: text(`SAGA.Force.${key}`, args) });
}

export function* rollPowerDamage(actor: Ref, formula: string, lines: Line[]): Rolling<number> {
  const { dice, flat } = parseFormula(formula);
  const rolled = yield* roll("damage", actor, { dice, flat: 0 });
  lines.push(rollLine(actor, text("SAGA.Roll.damage"), rolled, sum([modifier("formula", flat)])));
  return Math.max(0, rolled.total + flat);
}
