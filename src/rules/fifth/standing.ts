import { isActing } from "../core/clock.ts";
import type { Standing } from "../core/ruleset.ts";
import { text } from "../core/text.ts";
import { attacksLeft, isCounted, isLeft, movementLeft } from "./budget.ts";
import { isDown } from "./creature.ts";
import { isDying } from "./steps/death.ts";
import type { FifthFighter, FifthWorld } from "./types.ts";

export function standing(fighter: FifthFighter, world: FifthWorld): Standing {
  const { ref, system, stats } = fighter;
  if (isDown(system))
    return {
      budget: [],
      notes: isDying(fighter) ? [text("FIFTH.Standing.dying", system.deathSaves)] : [],
    };
  const ownTurn = isActing(world.clock, ref);
  const attacks = attacksLeft(fighter, world);
  const costs = isCounted(fighter, world) ? (["action", "bonus", "reaction"] as const) : [];
  return {
    budget: costs.map((cost) => ({
      label: text(`FIFTH.Budget.${cost}`),
      short: text(`FIFTH.BudgetShort.${cost}`),
      left: !stats.stopped[cost] && isLeft(cost, fighter, world),
    })),
    notes: [
      ...(ownTurn && world.settings.countMovement
        ? [text("FIFTH.Standing.feet", { feet: movementLeft(fighter, world) })]
        : []),
      ...(attacks > 0 ? [text("FIFTH.Standing.attacks", { attacks })] : []),
      ...(system.hp.value < stats.maximumHp / 2 ? [text("FIFTH.Standing.worn")] : []),
    ],
  };
}
