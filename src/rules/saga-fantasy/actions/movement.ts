import { clockFor, isActing } from "../../core/clock.ts";
import { readSpots, spotOf } from "../../core/place.ts";
import { futile } from "../../core/plans.ts";
import type { Area } from "../../core/ruleset.ts";
import { areFoes } from "../../core/sides.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { headingTo, spotAlong } from "../../grid/headings.ts";
import { centerOf, squaresOf, squareUnder } from "../../grid/spaces.ts";
import { lacking } from "../../saga/actions/deed.ts";
import { cannotMove, moving, readSpeed } from "../../saga/actions/movement.ts";
import { standUp } from "../../saga/actions/posture.ts";
import { spentThisTurn } from "../../saga/combat/action-budget.ts";
import { stopIfDown } from "../../saga/combat/attack/opportunity.ts";
import { say } from "../../saga/combat/lines.ts";
import { freshAllowance, movesOnMap } from "../../saga/combat/map/move-budget.ts";
import { readGuards } from "../../saga/combat/map/reach.ts";
import { routeAlong } from "../../saga/combat/movement/route.ts";
import { tumblePast } from "../../saga/combat/movement/tumble.ts";
import { objectIf } from "../../saga/combat/objections.ts";
import { setPosture } from "../../saga/combat/posture.ts";
import { isActive } from "../../saga/combat/sides.ts";
import { payActions } from "../../saga/combat/turn/pay.ts";
import { effect } from "../../saga/model/timed.ts";
import type { SagaFighter, SagaWorld } from "../../saga/model/types.ts";
import { hasFailed } from "../creature.ts";
import { lettingGo } from "../grapples.ts";
import { counting, hasMark, mark, marking } from "../marks.ts";
import { passageDc } from "../passage.ts";
import { slide } from "../shoving.ts";
import type { FantasyAction } from "../types.ts";
import { asked, refuseIf, tell } from "../words.ts";
import { amended, barring, fantasyDeed, followedBy, inherited, objecting } from "./deed.ts";
import { provoking } from "./maneuvers.ts";

const WITHDRAWAL_REFLEX = 2;

function hasMoved(actor: SagaFighter, { clock }: SagaWorld): boolean {
  const spent = clock ? spentThisTurn(actor, clock) : [];
  return spent.some(({ action }) => action === "move" || action === "tumble");
}

/** One square that provokes nothing. On the map, the user points at it. */
export const takeStep = fantasyDeed(
  { cost: "free" },
  ({ actor, intent, world: saga, panel }, world) => {
    const { ref, name, system, space } = actor;
    const { ground, clock } = world;
    const steps: Step[] = [...counting(ref, "stepped", world), tell("steps", { name })];
    const objections = [
      ...objectIf(!!clockFor(clock, ref) && !isActing(clock, ref), "notYourTurn", actor),
      ...cannotMove(actor, "move"),
      ...refuseIf(hasMark(system, "stepped"), "oneStep"),
      ...refuseIf(hasMoved(actor, saga), "stepAndMove"),
    ];
    if (!ground || !space) {
      return {
        steps,
        objections: [
          ...objections,
          ...refuseIf(panel.switch("difficult", false, asked("difficult")), "stepIntoDifficult"),
        ],
      };
    }

    const area: Area = {
      hint: text("FANTASY.Turn.stepHint"),
      at({ x, y }) {
        const point = centerOf(squareUnder({ x, y }));
        return {
          point,
          squares: squaresOf({
            ...space,
            ...spotAlong(space, headingTo(space, squareUnder({ x, y })), 1),
          }),
          caught: [],
        };
      },
    };
    const [point] = readSpots(intent.choices.point);
    if (!point) return { area, steps, objections };
    const heading = headingTo(space, squareUnder(point));
    const going = { ...freshAllowance("move", 1), speed: 1, flying: false };
    const route = routeAlong(
      { ...actor, space },
      [spotOf(space), spotAlong(space, heading, 1)],
      going,
      { ...saga, ground },
    );
    return {
      area,
      steps: [...steps, slide(ref, space, heading, 1)],
      objections: [
        ...objections,
        ...route.objections,
        ...refuseIf(route.cost > 1, "stepIntoDifficult"),
      ],
    };
  },
);

/** A turn with a step in it has no movement by move action. */
export function unlessStepped(action: FantasyAction): FantasyAction {
  return amended(action, (plan, { actor }, world) => {
    const pays = plan.opening.next?.some(
      (step) => payActions.is(step) && step.costs.includes("move"),
    );
    return objecting(
      plan,
      refuseIf(!!pays && hasMark(world.fighter(actor).system, "stepped"), "stepAndMove"),
    );
  });
}

/** With no map to measure by, a grappler who moves lets go. */
export function leavingGrapple(action: FantasyAction): FantasyAction {
  return amended(action, (plan, { actor }, world) => {
    const mover = world.fighter(actor);
    return mover.space ? plan : followedBy(plan, ...lettingGo(mover));
  });
}

export const withdrawal = fantasyDeed({ cost: "full" }, (doing) => {
  const { actor, world, panel } = doing;
  const { ref, name } = actor;
  const wary = marking(
    ref,
    [
      mark("withdrawing", {
        effects: [effect("reflex", WITHDRAWAL_REFLEX)],
        ends: "turnEnd",
        of: ref,
      }),
    ],
    "withdrawing",
  );
  const made = moving(doing, "withdraw", 2 * readSpeed(doing).speed, (squares) => ({
    // Only the squares after the first can provoke.
    steps: [
      ...provoking(ref, squares > 1 ? readGuards(panel, actor, world, []) : []),
      say("withdraws", { name, squares }),
    ],
  }));
  return {
    ...made,
    steps: [
      wary,
      ...made.steps,
      ...(movesOnMap(actor, world) ? [] : [marking(ref, [], "withdrawing")]),
    ],
  };
});

/** Off the map, a move into or through a foe's square. On it, dragging the token rolls the check. */
export const tumbleThrough = fantasyDeed({ cost: "move", targeted: true }, (doing) => {
  const { actor, target, world } = doing;
  const { ref, name } = actor;
  const objections = cannotMove(actor, "move");
  if (movesOnMap(actor, world))
    return moving(doing, "move", readSpeed(doing).speed, () => ({ steps: [] }));
  if (!target) return lacking("target");
  const difficulty = areFoes(actor, target) && isActive(target) ? passageDc(actor, target) : null;
  const check: Step[] =
    difficulty === null
      ? []
      : [tumblePast({ actor: ref, guards: [target.ref], difficulty, squares: 0 })];
  return {
    objections,
    steps: [...check, stopIfDown({ actor: ref }), tell("passes", { name, foe: target.name })],
  };
});

export const dropProne = fantasyDeed({ cost: "free" }, ({ actor }) => ({
  objections: futile(objectIf(actor.system.prone, "alreadyProne", actor)),
  steps: [setPosture({ actor: actor.ref, prone: true })],
}));

export const standIfAble = amended(inherited(standUp), (plan, { actor }, world) => {
  const { name, system } = world.fighter(actor);
  return barring(plan, refuseIf(hasFailed(system, "str"), "tooWeak", { name }));
});
