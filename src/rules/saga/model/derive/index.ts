import type { Sum } from "../../../core/modifiers.ts";
import type { Creature } from "../creature.ts";
import { itemsOfType, type SagaItem } from "../items.ts";
import { modifier, overridden, sum } from "../modifiers.ts";
import type { SagaSettings } from "../settings.ts";
import type { Skill } from "../skills.ts";
import type { Ability, Movement } from "../terms.ts";
import { type Attack, deriveAttack } from "./attacks.ts";
import { type Basis, deriveBasis } from "./basis.ts";
import { deriveReductions, deriveVision } from "./body.ts";
import { deriveAbilityChecks, deriveGrapple, deriveSkills } from "./checks.ts";
import { type Defenses, deriveDefenses } from "./defenses.ts";
import { amountOf } from "./effects.ts";
import { deriveChallengeLevel } from "./levels.ts";
import { deriveHitPoints } from "./scores.ts";
import { ON_FOOT } from "./sources.ts";
import { deriveSpeeds } from "./speed.ts";
import { deriveSturdiness } from "./sturdiness.ts";
import { hasTrait } from "./traits.ts";
import { fitted, unarmedWeapon } from "./unarmed.ts";
import { deriveCrewed } from "./vehicle.ts";

export interface Stats extends Basis, Defenses {
  challengeLevel: Sum;
  hitPoints: Sum;
  reductions: Creature["reductions"];
  vision: Creature["vision"];
  speeds: Record<Movement, Sum>;
  skills: Record<Skill, Sum>;
  abilityChecks: Record<Ability, Sum>;
  grapple: Sum;
  reach: Sum;
  breakDc: Sum;
  /** The heavy load that it can bear, in kilograms. */
  loadLimit: Sum;
  /** One for each weapon, then the unarmed attack. */
  attacks: Attack[];
  secondWindsPerDay: number;
  /** False if something that Saga does not know of keeps it from acting. */
  canAct: boolean;
  /** How many attacks of opportunity it may make in a round. */
  opportunities: number;
}

export function derive(
  creature: Creature,
  items: SagaItem[],
  settings: SagaSettings,
  aboard = ON_FOOT,
): Stats {
  const basis = deriveBasis(creature, items, settings, aboard);
  const weapons = [
    ...(aboard.crewPosition?.guns ?? []),
    ...itemsOfType(items, "weapon").map((weapon) => fitted(creature, basis, weapon)),
    unarmedWeapon(creature, basis),
  ];
  const secondWinds = Number(basis.heroicLevel.total > 0) + amountOf(basis, "secondWinds");
  let attacks: Attack[] | undefined;

  const stats: Stats = {
    ...basis,
    ...deriveDefenses(creature, basis, settings),
    challengeLevel: deriveChallengeLevel(creature, basis),
    hitPoints: deriveHitPoints(creature, basis),
    reductions: deriveReductions(creature, basis),
    vision: deriveVision(creature, basis),
    speeds: deriveSpeeds(creature, basis),
    skills: deriveSkills(creature, basis),
    abilityChecks: deriveAbilityChecks(creature, basis),
    grapple: deriveGrapple(creature, basis),
    reach: sum(
      overridden(
        [modifier("base", settings.policy.reach(creature.size))],
        creature.overrides.reach,
      ),
    ),
    ...deriveSturdiness(creature, basis),
    // Each weapon reads every effect, and most actors are prepared far more often than they attack.
    get attacks() {
      return (attacks ??= weapons.map((weapon) => deriveAttack(creature, basis, weapon)));
    },
    secondWindsPerDay: creature.nature === "object" ? 0 : secondWinds,
    canAct: true,
    opportunities:
      1 +
      (hasTrait(basis, "combatReflexes")
        ? Math.max(settings.policy.fewestExtraOpportunities, basis.abilities.dex)
        : 0),
  };
  const { vehicle } = creature;
  return vehicle ? { ...stats, ...deriveCrewed(creature, vehicle, items, basis) } : stats;
}
