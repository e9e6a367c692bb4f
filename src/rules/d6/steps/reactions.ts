import * as v from "valibot";
import type { Rolling } from "../../core/dice.ts";
import { encounterOf } from "../../core/encounter.ts";
import { refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { canAct, NEW_SEGMENT } from "../character.ts";
import { derive, findPool, type Pool } from "../derive.ts";
import type { Weapon } from "../items.ts";
import { isRolling } from "../phases.ts";
import { rollCode } from "../rolls.ts";
import { defineStep } from "../step-table.ts";
import type { D6Actor, D6Outcome } from "../types.ts";
import { type Reaction, reactionSchema } from "./parts.ts";

/** Bare hands turn aside only bare hands. */
export function canParry({ stats }: D6Actor, weapon: Weapon): boolean {
  return stats.armed || weapon.skill === "brawling";
}

export function canReact({ system }: D6Actor, kind: Reaction["kind"]): boolean {
  return canAct(system) && system[kind] === null;
}

export const takeReactions = defineStep(
  "reactions",
  { reactions: v.array(reactionSchema) },
  ({ reactions }): D6Outcome => {
    return {
      branches: reactions.map((reaction) => ({
        about: reaction.actor,
        steps: [react({ ...reaction })],
      })),
    };
  },
);

export const react = defineStep(
  "react",
  reactionSchema.entries,
  function* ({ actor, kind }, world): Rolling<D6Outcome> {
    const defender = world.actor(actor);
    // Things may have changed while the offer stood open.
    if (!canAct(defender.system))
      return { lines: [note(text("D6.Line.outOfAction", { name: defender.name }), "warning")] };
    const { label, sum } = reactionPool(defender, kind);
    const roll = yield* rollCode(kind, actor, label, sum, world);
    // Outside a fight there is no round for reactions to add up in.
    const reactions = defender.system.reactions + (encounterOf(world.encounter, actor) ? 1 : 0);
    const system = { reactions, [kind]: roll.total };
    return { lines: [roll], patch: { actor, system } };
  },
);

/** What the next reaction would roll, being one more skill use. */
export function reactionPool(
  { system, items }: Pick<D6Actor, "system" | "items">,
  kind: Reaction["kind"],
): Pool {
  const stats = derive({ ...system, reactions: system.reactions + 1 }, items);
  const parry = stats.armed ? "meleeParry" : "brawlingParry";
  return findPool(stats, kind === "dodge" ? "dodge" : parry);
}

/** Reactions last for a segment. With no round to last for, so does a Force Point that was used. */
export const release = defineStep(
  "release",
  { actor: refSchema, acted: v.boolean() },
  ({ actor, acted }, world): D6Outcome => {
    const encounter = encounterOf(world.encounter, actor);
    // The tracker's segment ends its own reactions. A roll that is made while it waits must not.
    if (encounter && isRolling(encounter)) return {};
    const { dodge, parry } = world.actor(actor).system;
    const spent = !encounter && (acted || dodge !== null || parry !== null);
    return { patch: { actor, system: { ...NEW_SEGMENT, ...(spent && { usingForce: false }) } } };
  },
);
