import type { Choices } from "../../core/intent.ts";
import { UserError } from "../../core/text.ts";
import { readHandling } from "../combat/attack/handling.ts";
import { usualAttack } from "../combat/weapons.ts";
import { routineName } from "../model/derive/routines.ts";
import type { SagaAction } from "../model/types.ts";
import { attack } from "./attack.ts";
import { defineAction } from "./define.ts";
import { volley } from "./full-attack.ts";

/** One attack line of a stat block, as printed. `using` is its place among the actor's routines. */
export const routine: SagaAction = {
  targeted: true,
  plan(intent, world) {
    const actor = world.actor(intent.actor);
    const found = actor.system.routines[Number(intent.using)];
    const [first] = found?.rolls ?? [];
    if (!found || !first) throw new UserError("BB.Problem.weaponGone", { name: actor.name });
    const choicesFor = (roll: number): Choices => ({
      printed: `${intent.using} ${roll}`,
      ...(found.autofire && { rate: "autofire" }),
    });

    const several = defineAction({ cost: "full" }, (context) => {
      const swings = found.rolls.map(({ weapon }, roll) => ({
        attack: usualAttack(context.actor, weapon),
        choices: choicesFor(roll),
      }));
      return volley(
        context,
        swings,
        readHandling(context.form, context.actor, first.weapon, true),
        [],
      );
    });
    const plan = (found.rolls.length > 1 ? several : attack).plan(
      { ...intent, using: first.weapon, choices: { ...intent.choices, ...choicesFor(0) } },
      world,
    );
    return { ...plan, title: routineName(found, actor.stats) };
  },
};
