import { isActing } from "../core/encounter.ts";
import type { TrackerRow } from "../core/ruleset.ts";
import { text } from "../core/text.ts";
import { attacksLeft, isCounted, isLeft, movementLeft } from "./budget.ts";
import { isDown } from "./creature.ts";
import { isDying } from "./steps/death.ts";
import type { FifthActor, FifthWorld } from "./types.ts";

export function trackerRow(actor: FifthActor, world: FifthWorld): TrackerRow {
  const { ref, system, stats } = actor;
  if (isDown(system))
    return {
      budget: [],
      notes: isDying(actor) ? [text("FIFTH.Standing.dying", system.deathSaves)] : [],
    };
  const ownTurn = isActing(world.encounter, ref);
  const attacks = attacksLeft(actor, world);
  const costs = isCounted(actor, world) ? (["action", "bonus", "reaction"] as const) : [];
  return {
    budget: costs.map((cost) => ({
      label: text(`FIFTH.Budget.${cost}`),
      short: text(`FIFTH.BudgetShort.${cost}`),
      left: !stats.stopped[cost] && isLeft(cost, actor, world),
    })),
    notes: [
      ...(ownTurn && world.settings.countMovement
        ? [text("FIFTH.Standing.feet", { feet: movementLeft(actor, world) })]
        : []),
      ...(attacks > 0 ? [text("FIFTH.Standing.attacks", { attacks })] : []),
      ...(system.hp.value < stats.maximumHp / 2 ? [text("FIFTH.Standing.worn")] : []),
    ],
  };
}
