import { isActing } from "../core/encounter.ts";
import { total } from "../core/records.ts";
import type { Step } from "../core/steps.ts";
import { disengaging } from "../fifth/actions/basic.ts";
import { defineAction } from "../fifth/actions/define.ts";
import { spendingMovement } from "../fifth/actions/movement.ts";
import { allSpentNow, amountNow, isLeft, movementLeft, pay, type Paying } from "../fifth/budget.ts";
import { give } from "../fifth/condition-changes.ts";
import type { Edition } from "../fifth/edition.ts";
import { has, held, othersIn, untilTurnEnds } from "../fifth/held.ts";
import { feetBetween } from "../fifth/map/sight.ts";
import { special } from "../fifth/steps/special.ts";
import type { FifthAction, FifthActor, FifthWorld } from "../fifth/types.ts";
import { addLine, violationIf } from "../fifth/words.ts";

const FLEES_WITHIN = 20;
/** Actions whose movement is part of them, or which are declared before moving. */
const BEFORE_MOVING = ["dash", "disengage", "wander"];

/** Acting ends one's own movement. What a trait or an effect grants from then on can be used. */
export function movementCap(actor: FifthActor, world: FifthWorld): number {
  const spent = allSpentNow(actor, world);
  const acted = spent.findIndex(
    ({ kind, on }) => (kind === "action" || kind === "bonus") && !BEFORE_MOVING.includes(on),
  );
  if (acted < 0 || actor.system.mobile) return Infinity;
  const since = (wanted: string): number =>
    total(spent.slice(acted).map(({ kind, amount }) => (kind === wanted ? amount : 0)));
  return since("granted") - since("moved");
}

/** Movement, then the Action, then the Bonus Action. */
export function order({
  actor,
  world,
  form,
  action,
  costs,
  moves,
}: Paying): ReturnType<Edition["order"]> {
  if (moves) {
    return {
      violations: [
        ...violationIf(movementCap(actor, world) <= 0, "movesAfterAction", actor),
        ...violationIf(amountNow(actor, world, "still") > 0, "gaveUpMovement", actor),
      ],
    };
  }
  if (costs.includes("reaction"))
    return {
      violations: violationIf(isActing(world.encounter, actor.ref), "reactsInOwnTurn", actor),
    };
  const early = costs.includes("bonus") && isLeft("action", actor, world) && action !== "disengage";
  if (!early) return { violations: [] };
  return form.switch("skipsAction")
    ? { violations: [], costs: ["action", ...costs] }
    : { violations: violationIf(true, "bonusFirst", actor) };
}

/** Aiming and bracing each take the whole of the turn's movement. */
function insteadOfMoving(icon: string, mark: string, line: string): FifthAction {
  return defineAction({ icon, cost: "free" }, (context) => {
    const { actor, world } = context;
    const moved = amountNow(actor, world, "moved") > 0;
    const { violations, steps } = spendingMovement(context, movementLeft(actor, world));
    return {
      violations: [
        ...violations.filter(({ key }) => !key.endsWith("noSpeed")),
        ...violationIf(moved, "hasMoved", actor),
      ].slice(0, 1),
      steps: [
        ...steps,
        pay(actor.ref, "still"),
        give(actor.ref, held(mark, untilTurnEnds(actor.ref))),
        addLine(actor, line),
      ],
    };
  });
}

export const aim = insteadOfMoving("fa-crosshairs", "aiming", "aims");
export const brace = insteadOfMoving("fa-anchor", "braced", "braces");

/** With no map, the source of its fear is taken to be near. */
function fleesFrom(actor: FifthActor, world: FifthWorld): FifthActor[] {
  return othersIn(actor, "frightened", world).filter(
    (source) => (feetBetween(actor, source, world) ?? 0) <= FLEES_WITHIN,
  );
}

export const disengageOrFlee = defineAction(
  { icon: "fa-person-walking-arrow-loop-left", cost: "action" },
  (context) => ({
    ...disengaging(context),
    costs: [
      has(context.actor, "frightened") &&
      context.form.switch("flees", fleesFrom(context.actor, context.world).length > 0)
        ? "bonus"
        : "action",
    ],
  }),
);

export function turnStarts(actor: FifthActor, world: FifthWorld): Step[] {
  if (has(actor, "incapacitated")) return [];
  return [
    ...fleesFrom(actor, world).map((source) => addLine(actor, "mustFlee", { other: source.name })),
    ...(has(actor, "confused") ? [special("confusion", actor.ref)] : []),
  ];
}
