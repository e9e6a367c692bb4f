import { type Encounter, encounterOf, isActing, roundOf, SURPRISE } from "../../core/encounter.ts";
import type { StepOf } from "../../core/steps.ts";
import { type Text, text } from "../../core/text.ts";
import type { Creature } from "../model/creature.ts";
import { constantOf } from "../model/derive/adjustments.ts";
import type { Policy } from "../model/policy.ts";
import { type Cost, COSTS } from "../model/terms.ts";
import { type TimedEffect, timedOf } from "../model/timed.ts";
import type { SagaActor, SagaWorld } from "../model/types.ts";
import type { payActions } from "./turn/pay.ts";

type Spent = Creature["spent"];

/** Everyone has one turn a round, so the round names it. */
function turnOf(encounter: Encounter): string {
  return `${encounter.id} ${roundOf(encounter)}`;
}

export function spentThisTurn({ system }: SagaActor, encounter: Encounter): Spent {
  return system.spent.filter(({ turn }) => turn === turnOf(encounter));
}

export function spending(
  actor: SagaActor,
  encounter: Encounter,
  { action, attacks: attack }: StepOf<typeof payActions>,
  costs: Cost[],
): Spent {
  const more = costs.map((cost) => ({ turn: turnOf(encounter), cost, action, attack }));
  return [...spentThisTurn(actor, encounter), ...more];
}

/** A standard action can be traded for a move and a move for a swift, but never the other way. */
function fitInTurn(costs: Cost[], { phase }: Encounter, policy: Policy): boolean {
  const count = (...kinds: Cost[]): number => costs.filter((cost) => kinds.includes(cost)).length;
  const all = count("full", "standard", "move", "swift");
  if (phase === SURPRISE) return all <= 1 && count("full") === 0;
  if (count("full") > 0)
    return all === 1 || (policy.swiftAfterFullRound && all === 2 && count("swift") === 1);
  return count("standard") <= 1 && count("standard", "move") <= 2 && all <= 3;
}

function endsTurn({ action, cost }: Spent[number]): boolean {
  return action === "charge" && cost === "standard";
}

export function fitsOwnTurn(
  actor: SagaActor,
  costs: Cost[],
  encounter: Encounter,
  policy: Policy,
): boolean {
  const spent = spentThisTurn(actor, encounter);
  return (
    isActing(encounter, actor.ref) &&
    !spent.some(endsTurn) &&
    fitInTurn([...spent.map(({ cost }) => cost), ...costs], encounter, policy)
  );
}

/** An action that was paid for earlier and covers these costs. One for an "attack" covers no other. */
export function prepaidFor(
  { system }: SagaActor,
  costs: Cost[],
  action: string,
): TimedEffect | undefined {
  const [cost, ...more] = costs;
  if (!cost || cost === "free" || more.length > 0) return undefined;
  const size = (each: string): number => COSTS.values.findIndex((value) => value === each);
  return timedOf(system, "prepaid").find(({ detail }) =>
    detail === "attack" ? action === "attack" : size(detail) >= size(cost),
  );
}

export function budgetViolations(
  actor: SagaActor,
  costs: Cost[],
  world: SagaWorld,
  action: string,
): Text[] {
  const { ref, name, system } = actor;
  const encounter = encounterOf(world.encounter, ref);
  if (!encounter || !world.settings.countActions || costs.length === 0) return [];
  const because = (reason: string): Text[] => [text(`SAGA.Objection.${reason}`, { name })];

  if (costs.every((cost) => cost === "free"))
    return system.flatFooted ? because("noFreeActions") : [];
  if (prepaidFor(actor, costs, action)) return [];
  if (!isActing(encounter, ref)) return because("notYourTurn");
  if (spentThisTurn(actor, encounter).some(endsTurn)) return because("chargeEndsTurn");
  if (fitsOwnTurn(actor, costs, encounter, world.settings.policy)) return [];
  return because(encounter.phase === SURPRISE ? "surpriseTurn" : "noActionLeft");
}

/** Which of the turn's three actions are left, once those spent have been traded down for. */
export function actionsLeft(
  actor: SagaActor,
  encounter: Encounter,
  policy: Policy,
): Record<"standard" | "move" | "swift", boolean> {
  const spent = spentThisTurn(actor, encounter).filter(({ cost }) => cost !== "free");
  const count = (kind: Cost): number => spent.filter(({ cost }) => cost === kind).length;
  const over = spent.some(endsTurn) || (count("full") > 0 && !policy.swiftAfterFullRound);
  if (over || (encounter.phase === SURPRISE && spent.length > 0))
    return { standard: false, move: false, swift: false };
  if (count("full") > 0) return { standard: false, move: false, swift: count("swift") === 0 };
  const moves = count("move") + Math.max(0, count("swift") - 1);
  return {
    standard: count("standard") === 0 && moves < 2,
    move: moves === 0,
    swift: count("swift") === 0,
  };
}

/** The swift actions that recovering a step or recharging a shield takes. */
export const SWIFTS_NEEDED = 3;

export function swiftsToRecover({ stats }: SagaActor): number {
  return constantOf(stats, "swiftsToRecover");
}
