import { areFoes, company } from "../../core/sides.ts";
import { isOut } from "../model/creature.ts";
import type { SagaFighter, SagaWorld } from "../model/types.ts";

/** Up and about, and no mere object. */
export function isActive({ system }: SagaFighter): boolean {
  return !isOut(system) && system.nature !== "object";
}

export function standingFoes(fighter: SagaFighter, world: SagaWorld): SagaFighter[] {
  return company(fighter, world).filter((other) => areFoes(fighter, other) && isActive(other));
}

export function alliesOf(fighter: SagaFighter, world: SagaWorld): SagaFighter[] {
  return company(fighter, world).filter(({ side }) => side === fighter.side);
}

/** The dead, and nonheroic NPCs once they are down: nobody stops the game to see them wake. */
export function isDefeated({ hero, system, stats }: SagaFighter): boolean {
  const nameless = !hero && stats.heroicLevel.total === 0 && stats.crew.length === 0;
  return system.dead || (nameless && system.hp.value === 0);
}
