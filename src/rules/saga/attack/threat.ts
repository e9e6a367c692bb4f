import type { Ref } from "../../core/intent.ts";
import type { Panel } from "../../core/panel.ts";
import { text } from "../../core/text.ts";
import { isHelpless } from "../creature.ts";
import type { Attack } from "../derive/attacks.ts";
import { hasTrait } from "../derive/traits.ts";
import { UNARMED } from "../derive/unarmed.ts";
import type { Weapon } from "../items.ts";
import { hasOpening } from "../map/melee.ts";
import { standingFoes } from "../sides.ts";
import { hasTimed, timedOf } from "../timed.ts";
import type { SagaFighter, SagaWorld } from "../types.ts";
import { mayClub } from "./gun-club.ts";

/** The weapons in hand that can make an attack of opportunity. */
export function threateningAttacks({ stats }: SagaFighter): Attack[] {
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

export function isThreatening(fighter: SagaFighter): boolean {
  const { system } = fighter;
  return (
    fighter.stats.canAct &&
    fighter.stats.berth?.cover !== "total" &&
    !isHelpless(system) &&
    !hasTimed(system, "pinned") &&
    threateningAttacks(fighter).length > 0
  );
}

export function forswearsAttacks({ system }: SagaFighter): boolean {
  return timedOf(system, "defensive").some(({ detail }) => detail === "total");
}

/** Why this one may not make an attack of opportunity now, as the last part of a key. */
export function opportunityBarred(fighter: SagaFighter): string | null {
  const { system, stats } = fighter;
  const reflexes = hasTrait(stats, "combatReflexes");
  if (!isThreatening(fighter)) return "threatensNothing";
  if (system.flatFooted && !reflexes) return "flatFooted";
  if (forswearsAttacks(fighter)) return "noAttacks";

  return timedOf(system, "opportunityTaken").length >= stats.opportunities
    ? "noOpportunityLeft"
    : null;
}

/** Who has the chance of an attack on someone who drops their guard. `near` are known to be close. */
export function readGuards(panel: Panel, actor: SagaFighter, world: SagaWorld, near: Ref[]): Ref[] {
  if (!world.settings.offerOpportunities) return [];
  const threatens = (guard: SagaFighter): boolean => {
    const { ref, name } = guard;
    const label = text("SAGA.Choice.threatenedBy", { name });
    const close =
      actor.space && guard.space
        ? hasOpening(guard, actor, actor.space, world)
        : near.includes(ref) && !actor.hidden;
    // A stored key may hold no dots.
    return panel.switch(`threat-${ref.replaceAll(".", "-")}`, close, { label, folded: !close });
  };
  return standingFoes(actor, world)
    .filter(isThreatening)
    .filter(threatens)
    .map(({ ref }) => ref);
}
