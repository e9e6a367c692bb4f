import { squaresTo } from "../../core/on-map.ts";
import type { Panel } from "../../core/panel.ts";
import { threatens } from "../../grid/melee.ts";
import type { Attack } from "../derive/attacks.ts";
import { classLevelFor } from "../derive/levels.ts";
import { groupOf } from "../derive/sources.ts";
import { hasTrait } from "../derive/traits.ts";
import { alliesOf, isActive } from "../sides.ts";
import type { Strike } from "../steps/parts.ts";
import type { Step } from "../steps/step.ts";
import { effect, untilNextTurn } from "../timed.ts";
import type { SagaFighter, SagaWorld } from "../types.ts";
import { boon } from "./boons.ts";
import { lineUp } from "./shot.ts";

// Cover that allies give one another.

const COVER_FIRE_RANGE = 6;
const MOST_ADJACENT = 99;

export function adjacentAllies(fighter: SagaFighter, world: SagaWorld): SagaFighter[] {
  const [{ ground }, { space }] = [world, fighter];
  if (!ground || !space) return [];
  return alliesOf(fighter, world).filter(
    (ally) => isActive(ally) && ally.space && threatens(ground, ally.space, 1, space),
  );
}

/** Command Cover: 1 for each adjacent ally, up to half the levels of the class that gives it. */
export function readCommandCover(
  panel: Panel,
  target: SagaFighter | null,
  world: SagaWorld,
): number {
  if (!target) return 0;
  const { stats } = target;
  const levels = (stats.traits.get("commandCover") ?? []).map((source) =>
    source ? classLevelFor(source, stats) : stats.heroicLevel.total,
  );
  const most = Math.floor(Math.max(0, ...levels) / 2);
  if (most === 0) return 0;
  return Math.min(
    most,
    panel.number("adjacentAllies", adjacentAllies(target, world).length, [0, MOST_ADJACENT]),
  );
}

/** Cover Fire: a shot from a pistol or a rifle helps the allies nearby. Off the map, all are. */
export function coverFire(
  shooter: SagaFighter,
  { melee, weapon }: Attack,
  world: SagaWorld,
): Step[] {
  const { ref, stats } = shooter;
  if (
    melee ||
    !hasTrait(stats, "coverFire") ||
    !["pistols", "rifles"].includes(groupOf(stats, weapon))
  )
    return [];
  const bestowed = boon(shooter, "coverFire", {
    effects: [effect("reflex", 1)],
    ...untilNextTurn(ref),
  });
  return alliesOf(shooter, world)
    .filter((ally) => isActive(ally) && (squaresTo(shooter, ally, world) ?? 0) <= COVER_FIRE_RANGE)
    .map((ally) => ({ type: "bestow", actor: ally.ref, bestowed }));
}

export function coverFireAfter([first]: Strike[], world: SagaWorld): Step[] {
  const shooter = first && world.fighter(first.attacker);
  if (!shooter || !hasTrait(shooter.stats, "coverFire")) return [];
  return coverFire(shooter, lineUp(first, world).attack, world);
}
