import { type Clock, clockFor, isActing, roundOf, SURPRISE } from "../../core/clock.ts";
import type { StepOf } from "../../core/steps.ts";
import { type Text, text } from "../../core/text.ts";
import type { Creature } from "../model/creature.ts";
import { hasTrait } from "../model/derive/traits.ts";
import type { Policy } from "../model/policy.ts";
import { type Cost, COSTS } from "../model/terms.ts";
import { type Timed, timedOf } from "../model/timed.ts";
import type { SagaFighter, SagaWorld } from "../model/types.ts";
import type { payActions } from "./turn/pay.ts";

type Spent = Creature["spent"];

/** Everyone has one turn a round, so the round names it. */
function turnOf(clock: Clock): string {
  return `${clock.id} ${roundOf(clock)}`;
}

export function spentThisTurn({ system }: SagaFighter, clock: Clock): Spent {
  return system.spent.filter(({ turn }) => turn === turnOf(clock));
}

export function spending(
  fighter: SagaFighter,
  clock: Clock,
  { action, attacks: attack }: StepOf<typeof payActions>,
  costs: Cost[],
): Spent {
  const more = costs.map((cost) => ({ turn: turnOf(clock), cost, action, attack }));
  return [...spentThisTurn(fighter, clock), ...more];
}

/** A standard action can be traded for a move and a move for a swift, but never the other way. */
function fitInTurn(costs: Cost[], { phase }: Clock, policy: Policy): boolean {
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
  fighter: SagaFighter,
  costs: Cost[],
  clock: Clock,
  policy: Policy,
): boolean {
  const spent = spentThisTurn(fighter, clock);
  return (
    isActing(clock, fighter.ref) &&
    !spent.some(endsTurn) &&
    fitInTurn([...spent.map(({ cost }) => cost), ...costs], clock, policy)
  );
}

/** An action that was paid for earlier and covers these costs. One for an "attack" covers no other. */
export function prepaidFor(
  { system }: SagaFighter,
  costs: Cost[],
  action: string,
): Timed | undefined {
  const [cost, ...more] = costs;
  if (!cost || cost === "free" || more.length > 0) return undefined;
  const size = (each: string): number => COSTS.values.findIndex((value) => value === each);
  return timedOf(system, "prepaid").find(({ detail }) =>
    detail === "attack" ? action === "attack" : size(detail) >= size(cost),
  );
}

export function budgetObjections(
  fighter: SagaFighter,
  costs: Cost[],
  world: SagaWorld,
  action: string,
): Text[] {
  const { ref, name, system } = fighter;
  const clock = clockFor(world.clock, ref);
  if (!clock || !world.settings.countActions || costs.length === 0) return [];
  const because = (reason: string): Text[] => [text(`SAGA.Objection.${reason}`, { name })];

  if (costs.every((cost) => cost === "free"))
    return system.flatFooted ? because("noFreeActions") : [];
  if (prepaidFor(fighter, costs, action)) return [];
  if (!isActing(clock, ref)) return because("notYourTurn");
  if (spentThisTurn(fighter, clock).some(endsTurn)) return because("chargeEndsTurn");
  if (fitsOwnTurn(fighter, costs, clock, world.settings.policy)) return [];
  return because(clock.phase === SURPRISE ? "surpriseTurn" : "noActionLeft");
}

/** Which of the turn's three actions are left, once those spent have been traded down for. */
export function actionsLeft(
  fighter: SagaFighter,
  clock: Clock,
  policy: Policy,
): Record<"standard" | "move" | "swift", boolean> {
  const spent = spentThisTurn(fighter, clock).filter(({ cost }) => cost !== "free");
  const count = (kind: Cost): number => spent.filter(({ cost }) => cost === kind).length;
  const over = spent.some(endsTurn) || (count("full") > 0 && !policy.swiftAfterFullRound);
  if (over || (clock.phase === SURPRISE && spent.length > 0))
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

export function swiftsToRecover({ stats }: SagaFighter): number {
  return hasTrait(stats, "shakeItOff") ? 2 : SWIFTS_NEEDED;
}
