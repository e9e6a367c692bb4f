import * as v from "valibot";
import { acting, clockFor, turnsOf } from "../core/clock.ts";
import { refSchema } from "../core/intent.ts";
import { SAGA_TURNS } from "../saga/combat/turn/rules.ts";
import { sagaFighter } from "./border.ts";
import { defineStep } from "./step-table.ts";
import type { FantasyFighter, FantasyOutcome, FantasyWorld } from "./types.ts";

function isUp(fighter: FantasyFighter): boolean {
  return SAGA_TURNS.canTakeTurn(sagaFighter(fighter));
}

/** Whether nobody is left to act in this round after the current turn. */
function isLastTurn(world: FantasyWorld): boolean {
  const [current] = acting(world.clock);
  if (!world.clock || !current) return false;
  const turns = turnsOf(world.clock);
  return turns
    .slice(turns.findIndex((turn) => turn.includes(current)) + 1)
    .flat()
    .every(({ actor, defeated }) => defeated || !world.has(actor) || !isUp(world.fighter(actor)));
}

/** It is asked during a round's last turn, so that the next round waits for nobody. */
export function isAskedToRefoot(fighter: FantasyFighter, world: FantasyWorld): boolean {
  const { ref, system } = fighter;
  return (
    system.refooting !== "used" &&
    !!clockFor(world.clock, ref) &&
    isUp(fighter) &&
    isLastTurn(world)
  );
}

export const setRefooting = defineStep(
  "setRefooting",
  { actor: refSchema, state: v.picklist(["unused", "declared", "used"]) },
  ({ actor, state }): FantasyOutcome => ({ patch: { actor, system: { refooting: state } } }),
);
