import { clockFor } from "../../core/clock.ts";
import type { Rolling } from "../../core/dice.ts";
import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { canAct } from "../character.ts";
import { derive, findPool, type Pool } from "../derive.ts";
import type { Weapon } from "../items.ts";
import { rollCode } from "../rolls.ts";
import type { D6Fighter, D6Outcome, D6World } from "../types.ts";
import type { Reaction, StepOf } from "./step.ts";

/** Bare hands turn aside only bare hands. */
export function canParry({ stats }: D6Fighter, weapon: Weapon): boolean {
  return stats.armed || weapon.skill === "brawling";
}

export function canReact({ system }: D6Fighter, kind: Reaction["kind"]): boolean {
  return canAct(system) && system[kind] === null;
}

export function takeReactions({ reactions }: StepOf<"reactions">): D6Outcome {
  return {
    branches: reactions.map((reaction) => ({
      about: reaction.actor,
      steps: [{ type: "react", ...reaction }],
    })),
  };
}

export function* react({ actor, kind }: StepOf<"react">, world: D6World): Rolling<D6Outcome> {
  const defender = world.fighter(actor);
  // Things may have changed while the offer stood open.
  if (!canAct(defender.system))
    return { lines: [note(text("D6.Line.outOfAction", { name: defender.name }), "warning")] };
  const { label, sum } = reactionPool(defender, kind);
  const roll = yield* rollCode(kind, actor, label, sum, world);
  // Outside a fight there is no round for reactions to add up in.
  const reactions = defender.system.reactions + (clockFor(world.clock, actor) ? 1 : 0);
  const system = { reactions, [kind]: roll.total };
  return { lines: [roll], patch: { actor, system } };
}

/** What the next reaction would roll, being one more skill use. */
export function reactionPool(
  { system, items }: Pick<D6Fighter, "system" | "items">,
  kind: Reaction["kind"],
): Pool {
  const stats = derive({ ...system, reactions: system.reactions + 1 }, items);
  const parry = stats.armed ? "meleeParry" : "brawlingParry";
  return findPool(stats, kind === "dodge" ? "dodge" : parry);
}
