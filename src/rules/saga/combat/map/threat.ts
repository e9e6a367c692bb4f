import { isHelpless } from "../../model/creature.ts";
import type { Attack } from "../../model/derive/attacks.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { UNARMED } from "../../model/derive/unarmed.ts";
import type { Weapon } from "../../model/items.ts";
import { hasTimed, timedOf } from "../../model/timed.ts";
import type { SagaActor } from "../../model/types.ts";
import { mayClub } from "../gun-club.ts";

/** The weapons in hand that can make an attack of opportunity. */
export function threateningAttacks({ stats }: SagaActor): Attack[] {
  return stats.attacks.filter(({ weapon }) => {
    if (weapon.id === UNARMED) return hasTrait(stats, "martialArts");
    return weapon.system.equipped && (isHandy(weapon) || mayClub(stats, weapon));
  });
}

/** Whether it is quick enough for that as it is meant to be used. */
export function isHandy({ system }: Weapon): boolean {
  return (
    system.kind === "melee" ||
    system.group === "pistols" ||
    system.carbine ||
    system.stock === "folded"
  );
}

export function isThreatening(actor: SagaActor): boolean {
  const { system } = actor;
  return (
    actor.stats.canAct &&
    actor.stats.crewPosition?.cover !== "total" &&
    !isHelpless(system) &&
    !hasTimed(system, "pinned") &&
    threateningAttacks(actor).length > 0
  );
}

export function forswearsAttacks({ system }: SagaActor): boolean {
  return timedOf(system, "defensive").some(({ detail }) => detail === "total");
}

/** Why this one may not make an attack of opportunity now, as the last part of a key. */
export function opportunityBarred(actor: SagaActor): string | null {
  const { system, stats } = actor;
  const reflexes = hasTrait(stats, "combatReflexes");
  if (!isThreatening(actor)) return "threatensNothing";
  if (system.flatFooted && !reflexes) return "flatFooted";
  if (forswearsAttacks(actor)) return "noAttacks";

  return timedOf(system, "opportunityTaken").length >= stats.opportunities
    ? "noOpportunityLeft"
    : null;
}
