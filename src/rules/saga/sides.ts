import { areFoes } from "../core/sides.ts";
import { text, verbatim, type Text } from "../core/text.ts";
import { isOut } from "./creature.ts";
import type { SagaFighter, SagaWorld } from "./types.ts";

/** The others about, whom this one's player can be told of. */
export function company(fighter: SagaFighter, world: SagaWorld): SagaFighter[] {
  const others = world.roster().filter((ref) => ref !== fighter.ref);
  return others.map((ref) => world.fighter(ref)).filter(({ hidden }) => !hidden);
}

export interface Named {
  name: string;
  hidden?: boolean;
}

/** What to call someone where every player may read it. */
export function publicName({ name, hidden }: Named): Text {
  return hidden ? text("SAGA.Unseen") : verbatim(name);
}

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
  return system.dead || (!hero && stats.heroicLevel.total === 0 && system.hp.value === 0);
}
