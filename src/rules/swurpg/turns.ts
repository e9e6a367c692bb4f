import { isActing } from "../core/clock.ts";
import { total } from "../core/records.ts";
import type { Step } from "../core/steps.ts";
import { disengaging } from "../fifth/actions/basic.ts";
import { deed } from "../fifth/actions/deed.ts";
import { spendingMovement } from "../fifth/actions/movement.ts";
import { allSpentNow, amountNow, isLeft, movementLeft, pay, type Paying } from "../fifth/budget.ts";
import { give } from "../fifth/condition-changes.ts";
import { type Edition, special } from "../fifth/edition.ts";
import { has, held, othersIn, untilTurnEnds } from "../fifth/held.ts";
import { feetBetween } from "../fifth/map/sight.ts";
import type { FifthAction, FifthFighter, FifthWorld } from "../fifth/types.ts";
import { objectIf, say } from "../fifth/words.ts";

const FLEES_WITHIN = 20;
/** Actions whose movement is part of them, or which are declared before moving. */
const BEFORE_MOVING = ["dash", "disengage", "wander"];

/** Acting ends one's own movement. What a trait or an effect grants from then on can be used. */
export function movementCap(fighter: FifthFighter, world: FifthWorld): number {
  const spent = allSpentNow(fighter, world);
  const acted = spent.findIndex(
    ({ kind, on }) => (kind === "action" || kind === "bonus") && !BEFORE_MOVING.includes(on),
  );
  if (acted < 0 || fighter.system.mobile) return Infinity;
  const since = (wanted: string): number =>
    total(spent.slice(acted).map(({ kind, amount }) => (kind === wanted ? amount : 0)));
  return since("granted") - since("moved");
}

/** Movement, then the Action, then the Bonus Action. */
export function order({
  actor,
  world,
  panel,
  action,
  costs,
  moves,
}: Paying): ReturnType<Edition["order"]> {
  if (moves) {
    return {
      objections: [
        ...objectIf(movementCap(actor, world) <= 0, "movesAfterAction", actor),
        ...objectIf(amountNow(actor, world, "still") > 0, "gaveUpMovement", actor),
      ],
    };
  }
  if (costs.includes("reaction"))
    return { objections: objectIf(isActing(world.clock, actor.ref), "reactsInOwnTurn", actor) };
  const early = costs.includes("bonus") && isLeft("action", actor, world) && action !== "disengage";
  if (!early) return { objections: [] };
  return panel.switch("skipsAction")
    ? { objections: [], costs: ["action", ...costs] }
    : { objections: objectIf(true, "bonusFirst", actor) };
}

/** Aiming and bracing each take the whole of the turn's movement. */
function insteadOfMoving(mark: string, line: string): FifthAction {
  return deed({ cost: "free" }, (doing) => {
    const { actor, world } = doing;
    const moved = amountNow(actor, world, "moved") > 0;
    const { objections, steps } = spendingMovement(doing, movementLeft(actor, world));
    return {
      objections: [
        ...objections.filter(({ key }) => !key.endsWith("noSpeed")),
        ...objectIf(moved, "hasMoved", actor),
      ].slice(0, 1),
      steps: [
        ...steps,
        pay(actor.ref, "still"),
        give(actor.ref, held(mark, untilTurnEnds(actor.ref))),
        say(actor, line),
      ],
    };
  });
}

export const aim = insteadOfMoving("aiming", "aims");
export const brace = insteadOfMoving("braced", "braces");

/** With no map, the source of its fear is taken to be near. */
function fleesFrom(fighter: FifthFighter, world: FifthWorld): FifthFighter[] {
  return othersIn(fighter, "frightened", world).filter(
    (source) => (feetBetween(fighter, source, world) ?? 0) <= FLEES_WITHIN,
  );
}

export const disengageOrFlee = deed({ cost: "action" }, (doing) => ({
  ...disengaging(doing),
  costs: [
    has(doing.actor, "frightened") &&
    doing.panel.switch("flees", fleesFrom(doing.actor, doing.world).length > 0)
      ? "bonus"
      : "action",
  ],
}));

export function turnStarts(fighter: FifthFighter, world: FifthWorld): Step[] {
  if (has(fighter, "incapacitated")) return [];
  return [
    ...fleesFrom(fighter, world).map((source) => say(fighter, "mustFlee", { other: source.name })),
    ...(has(fighter, "confused") ? [special("confusion", fighter.ref)] : []),
  ];
}
