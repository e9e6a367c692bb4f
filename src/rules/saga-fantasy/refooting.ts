import * as v from "valibot";
import { acting, encounterOf, turnsOf } from "../core/encounter.ts";
import { refSchema } from "../core/intent.ts";
import { SAGA_TURNS } from "../saga/combat/turn/rules.ts";
import { sagaActor } from "./border.ts";
import { defineStep } from "./step-table.ts";
import type { FantasyActor, FantasyOutcome, FantasyWorld } from "./types.ts";

function isUp(actor: FantasyActor): boolean {
  return SAGA_TURNS.canTakeTurn(sagaActor(actor));
}

/** Whether nobody is left to act in this round after the current turn. */
function isLastTurn(world: FantasyWorld): boolean {
  const [current] = acting(world.encounter);
  if (!world.encounter || !current) return false;
  const turns = turnsOf(world.encounter);
  return turns
    .slice(turns.findIndex((turn) => turn.includes(current)) + 1)
    .flat()
    .every(({ actor, defeated }) => defeated || !world.has(actor) || !isUp(world.actor(actor)));
}

/** It is asked during a round's last turn, so that the next round waits for nobody. */
export function isAskedToRefoot(actor: FantasyActor, world: FantasyWorld): boolean {
  const { ref, system } = actor;
  return (
    system.refooting !== "used" &&
    !!encounterOf(world.encounter, ref) &&
    isUp(actor) &&
    isLastTurn(world)
  );
}

export const setRefooting = defineStep(
  "setRefooting",
  { actor: refSchema, state: v.picklist(["unused", "declared", "used"]) },
  ({ actor, state }): FantasyOutcome => ({ patch: { actor, system: { refooting: state } } }),
);
