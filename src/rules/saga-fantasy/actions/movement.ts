import { encounterOf, isActing } from "../../core/encounter.ts";
import { readSpots, spotOf } from "../../core/place.ts";
import { futile } from "../../core/plans.ts";
import type { Area } from "../../core/ruleset.ts";
import { areFoes } from "../../core/sides.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { headingTo, spotAlong } from "../../grid/headings.ts";
import { centerOf, squaresOf, squareUnder } from "../../grid/spaces.ts";
import { lacking } from "../../saga/actions/define.ts";
import { cannotMove, moving, readSpeed } from "../../saga/actions/movement.ts";
import { standUp } from "../../saga/actions/posture.ts";
import { spentThisTurn } from "../../saga/combat/action-budget.ts";
import { stopIfDown } from "../../saga/combat/attack/opportunity.ts";
import { addLine } from "../../saga/combat/lines.ts";
import { freshMoveBudget, movesOnMap } from "../../saga/combat/map/move-budget.ts";
import { readGuards } from "../../saga/combat/map/reach.ts";
import { routeAlong } from "../../saga/combat/movement/route.ts";
import { tumblePast } from "../../saga/combat/movement/tumble.ts";
import { setPosture } from "../../saga/combat/posture.ts";
import { isActive } from "../../saga/combat/sides.ts";
import { payActions } from "../../saga/combat/turn/pay.ts";
import { violationIf } from "../../saga/combat/violations.ts";
import { effect } from "../../saga/model/timed.ts";
import type { SagaActor, SagaWorld } from "../../saga/model/types.ts";
import { hasFailed } from "../creature.ts";
import { lettingGo } from "../grapples.ts";
import { counting, hasMark, mark, marking } from "../marks.ts";
import { passageDc } from "../passage.ts";
import { slide } from "../shoving.ts";
import { tell } from "../steps/report.ts";
import type { FantasyAction } from "../types.ts";
import { asked, refuseIf } from "../words.ts";
import {
  amended,
  barring,
  defineFantasyAction,
  followedBy,
  inherited,
  objecting,
} from "./define.ts";
import { provoking } from "./maneuvers.ts";

const WITHDRAWAL_REFLEX = 2;

function hasMoved(actor: SagaActor, { encounter }: SagaWorld): boolean {
  const spent = encounter ? spentThisTurn(actor, encounter) : [];
  return spent.some(({ action }) => action === "move" || action === "tumble");
}

/** One square that provokes nothing. On the map, the user points at it. */
export const takeStep = defineFantasyAction(
  { icon: "fa-person-walking", cost: "free" },
  ({ actor, intent, world: saga, form }, world) => {
    const { ref, name, system, space } = actor;
    const { ground, encounter } = world;
    const steps: Step[] = [...counting(ref, "stepped", world), tell("steps", { name })];
    const violations = [
      ...violationIf(
        !!encounterOf(encounter, ref) && !isActing(encounter, ref),
        "notYourTurn",
        actor,
      ),
      ...cannotMove(actor, "move"),
      ...refuseIf(hasMark(system, "stepped"), "oneStep"),
      ...refuseIf(hasMoved(actor, saga), "stepAndMove"),
    ];
    if (!ground || !space) {
      return {
        steps,
        violations: [
          ...violations,
          ...refuseIf(form.switch("difficult", false, asked("difficult")), "stepIntoDifficult"),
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
    if (!point) return { area, steps, violations };
    const heading = headingTo(space, squareUnder(point));
    const going = { ...freshMoveBudget("move", 1), speed: 1, flying: false };
    const route = routeAlong(
      { ...actor, space },
      [spotOf(space), spotAlong(space, heading, 1)],
      going,
      { ...saga, ground },
    );
    return {
      area,
      steps: [...steps, slide(ref, space, heading, 1)],
      violations: [
        ...violations,
        ...route.violations,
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
      refuseIf(!!pays && hasMark(world.actor(actor).system, "stepped"), "stepAndMove"),
    );
  });
}

/** With no map to measure by, a grappler who moves lets go. */
export function leavingGrapple(action: FantasyAction): FantasyAction {
  return amended(action, (plan, { actor }, world) => {
    const mover = world.actor(actor);
    return mover.space ? plan : followedBy(plan, ...lettingGo(mover));
  });
}

export const withdrawal = defineFantasyAction(
  { icon: "fa-person-walking-arrow-loop-left", cost: "full" },
  (context) => {
    const { actor, world, form } = context;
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
    const made = moving(context, "withdraw", 2 * readSpeed(context).speed, (squares) => ({
      // Only the squares after the first can provoke.
      steps: [
        ...provoking(ref, squares > 1 ? readGuards(form, actor, world, []) : []),
        addLine("withdraws", { name, squares }),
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
  },
);

/** Off the map, a move into or through a foe's square. On it, dragging the token rolls the check. */
export const tumbleThrough = defineFantasyAction(
  { icon: "fa-rotate", cost: "move", targeted: true },
  (context) => {
    const { actor, target, world } = context;
    const { ref, name } = actor;
    const violations = cannotMove(actor, "move");
    if (movesOnMap(actor, world))
      return moving(context, "move", readSpeed(context).speed, () => ({ steps: [] }));
    if (!target) return lacking("target");
    const difficulty = areFoes(actor, target) && isActive(target) ? passageDc(actor, target) : null;
    const check: Step[] =
      difficulty === null
        ? []
        : [tumblePast({ actor: ref, guards: [target.ref], difficulty, squares: 0 })];
    return {
      violations,
      steps: [...check, stopIfDown({ actor: ref }), tell("passes", { name, foe: target.name })],
    };
  },
);

export const dropProne = defineFantasyAction(
  { icon: "fa-person-falling", cost: "free" },
  ({ actor }) => ({
    violations: futile(violationIf(actor.system.prone, "alreadyProne", actor)),
    steps: [setPosture({ actor: actor.ref, prone: true })],
  }),
);

export const standIfAble = amended(inherited(standUp), (plan, { actor }, world) => {
  const { name, system } = world.actor(actor);
  return barring(plan, refuseIf(hasFailed(system, "str"), "tooWeak", { name }));
});
