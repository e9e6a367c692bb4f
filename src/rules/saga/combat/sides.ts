import { areFoes, company } from "../../core/sides.ts";
import { isOut } from "../model/creature.ts";
import type { SagaActor, SagaWorld } from "../model/types.ts";

/** Up and about, and no mere object. */
export function isActive({ system }: SagaActor): boolean {
  return !isOut(system) && system.nature !== "object";
}

export function standingFoes(actor: SagaActor, world: SagaWorld): SagaActor[] {
  return company(actor, world).filter((other) => areFoes(actor, other) && isActive(other));
}

export function alliesOf(actor: SagaActor, world: SagaWorld): SagaActor[] {
  return company(actor, world).filter(({ side }) => side === actor.side);
}

/** The dead, and nonheroic NPCs once they are down: nobody stops the game to see them wake. */
export function isDefeated({ hero, system, stats }: SagaActor): boolean {
  const nameless = !hero && stats.heroicLevel.total === 0 && stats.crew.length === 0;
  return system.dead || (nameless && system.hp.value === 0);
}
