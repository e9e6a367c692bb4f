import { labelled } from "../../core/action-form.ts";
import { encounterOf, isActing } from "../../core/encounter.ts";
import { isPlaced, requireWalkable } from "../../core/on-map.ts";
import { readSpots, type Spot } from "../../core/place.ts";
import { futile } from "../../core/plans.ts";
import { LARGEST_NUMBER } from "../../core/schema.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import { distance } from "../../grid/distance.ts";
import { movementLeft, pay, speedFor, stoppedFrom } from "../budget.ts";
import { give, lift } from "../condition-changes.ts";
import { sizesAbove } from "../edition.ts";
import { has, held, othersIn } from "../held.ts";
import { type MoveOptions, routeAlong } from "../map/route.ts";
import { activeFoes } from "../map/sight.ts";
import { mayPunish } from "../map/threat.ts";
import { provoke } from "../steps/opportunity.ts";
import { carry, checkHolds, walkTo } from "../steps/space.ts";
import { type Movement, MOVEMENTS } from "../terms.ts";
import type { FifthActor } from "../types.ts";
import { about, addLine, violationIf } from "../words.ts";
import { type ActionContext, type ActionPlan, defineAction, lacking } from "./define.ts";

function isMovementCounted({ actor, world }: ActionContext): boolean {
  return world.settings.countMovement && encounterOf(world.encounter, actor.ref) !== null;
}

/** Takes so many feet out of the turn's movement, and says what stands against that. */
export function spendingMovement(
  context: ActionContext,
  feet: number,
  movement: Movement = "walk",
): ActionPlan & { violations: Text[] } {
  const { actor, world, form, intent } = context;
  const stopped = stoppedFrom("movement", actor);
  const left = movementLeft(actor, world, movement);
  const still = violationIf(speedFor(actor, movement) === 0, "noSpeed", actor);
  if (!isMovementCounted(context))
    return { violations: [...stopped, ...still].slice(0, 1), steps: [] };
  const disorder = world.settings.edition.order({
    actor,
    world,
    form,
    action: intent.action,
    costs: [],
    moves: true,
  });
  return {
    violations: [
      ...stopped,
      ...still,
      ...(left > 0 || isActing(world.encounter, actor.ref)
        ? []
        : [text("BB.Turn.notYours", { name: actor.name })]),
      ...disorder.violations,
      ...violationIf(feet > left, "tooFar", actor, { feet, left }),
    ].slice(0, 1),
    steps: [pay(actor.ref, "moved", intent.action, feet)],
  };
}

export function halfSpeed({ stats }: FifthActor): number {
  return Math.floor(stats.speeds.walk / 2);
}

export const standUp = defineAction(
  { icon: "fa-person-arrow-up-from-line", cost: "free" },
  (context) => {
    const { actor } = context;
    const { violations, steps } = spendingMovement(context, halfSpeed(actor));
    return {
      violations: [...futile(violationIf(!has(actor, "prone"), "notProne", actor)), ...violations],
      steps: [...steps, lift(actor.ref, "prone")],
    };
  },
);

export const dropProne = defineAction({ icon: "fa-person-falling", cost: "free" }, (context) => ({
  violations: [
    ...futile(violationIf(has(context.actor, "prone"), "alreadyProne", context.actor)),
    ...spendingMovement(context, 0).violations.filter(({ key }) => !key.endsWith("noSpeed")),
  ],
  steps: [give(context.actor.ref, held("prone"))],
}));

/** How someone means to go, whether on the map or off it. */
interface MoveKind extends Omit<MoveOptions, "flying"> {
  movement: Movement;
  /** It spends nothing and provokes nobody. */
  effortless: boolean;
}

function readGait({ actor, world, form, intent }: ActionContext): MoveKind {
  const { edition } = world.settings;
  const ways = labelled(MOVEMENTS).filter(
    ({ value }) => value === "walk" || speedFor(actor, value) > 0,
  );
  const usual = has(actor, "flying") && actor.system.speeds.fly > 0 ? "fly" : "walk";
  const movement = form.pick("movement", ways, usual);
  // Foundry calls a token's teleporting "blink".
  const effortless = form.switch("forced", intent.choices.movement === "blink");
  const dragged =
    has(actor, "grappling") && !effortless && form.switch("drags", true)
      ? othersIn(actor, "grappling", world)
      : [];
  const burdened = dragged.some(
    (other) => !edition.dragsFreely(sizesAbove(actor, other, world), other),
  );
  const crawls = Number(has(actor, "prone"));
  return {
    movement,
    effortless,
    carried: [...dragged, ...othersIn(actor, "ridden", world)].map(({ ref }) => ref),
    footCosts: (hindrances) =>
      burdened ? edition.dragging(1 + hindrances + crawls) : 1 + hindrances + crawls,
  };
}

/** What the way of moving leaves on the mover: being in the air, or squeezed. */
function marksAfter({ actor, world }: ActionContext, marks: Record<string, boolean>): Step[] {
  return Object.entries(marks)
    .filter(([id, holds]) => id in world.settings.edition.conditions && holds !== has(actor, id))
    .map(([id, holds]) => (holds ? give(actor.ref, held(id)) : lift(actor.ref, id)));
}

function overMap(context: ActionContext, spots: [Spot, ...Spot[]]): ActionPlan {
  const { actor, world } = context;
  const { ground } = world;
  if (!ground || !isPlaced(actor)) return lacking("map");
  requireWalkable(spots);
  const gait = readGait(context);
  const { ref } = actor;
  const [start] = spots;
  const route = routeAlong(
    actor,
    spots,
    { ...gait, flying: gait.movement === "fly" },
    { ...world, ground },
  );
  const { end, halts, feet } = route;

  const carried = gait.carried.map((other) => world.actor(other));
  const after: Step[] = [
    ...carry(carried, actor, route.spaces, { ...world, ground }),
    ...marksAfter(context, { flying: gait.movement === "fly", squeezing: route.squeezed }),
    checkHolds({ actor: ref }),
  ];
  // The token is at the end already. From there it goes back to wherever it provokes.
  const drag = walkTo(ref, start, end);
  if (gait.effortless) return { steps: [addLine(actor, "isMoved"), drag, ...after] };

  const stops = [end, ...halts.map(({ at }) => at), end];
  const legs = stops
    .slice(1)
    .flatMap((stop, index) => [
      walkTo(ref, stops[index] ?? end, stop),
      ...provoke(ref, halts[index]?.guards ?? []),
    ]);
  const paid = spendingMovement(context, feet, gait.movement);
  const nearer = (source: FifthActor): boolean =>
    !!source.space &&
    distance(end, source.space, world.settings) <
      distance({ ...end, ...start }, source.space, world.settings);
  const feared = othersIn(actor, "frightened", world).some(nearer);
  const short = feet - movementLeft(actor, world, gait.movement);
  const mayDash =
    short > 0 && short <= speedFor(actor, gait.movement) && route.violations.length === 0;
  return {
    pace: !isMovementCounted(context) ? undefined : mayDash ? "needsDash" : "single",
    idle:
      !isMovementCounted(context) &&
      halts.length === 0 &&
      after.length === 1 &&
      !has(actor, "grappling"),
    violations: [
      ...paid.violations,
      ...route.violations,
      ...violationIf(feared, "approachesFear", actor),
    ],
    steps: [
      told(context, feet, gait),
      ...paid.steps,
      pay(ref, "diagonals", "", route.diagonals),
      drag,
      ...legs,
      ...after,
    ],
  };
}

function told(context: ActionContext, feet: number, { movement }: MoveKind): Step {
  const left = Math.max(0, movementLeft(context.actor, context.world, movement) - feet);
  return addLine(context.actor, isMovementCounted(context) ? "movesLeft" : "moves", { feet, left });
}

/** With no token to drag, the user says how far, over what, and out of whose reach. */
function offMap(context: ActionContext): ActionPlan {
  const { actor, world, form } = context;
  const gait = readGait(context);
  const usual = Math.floor(movementLeft(actor, world, gait.movement) / gait.footCosts(0));
  const clear = form.number("feet", usual, [0, LARGEST_NUMBER]);
  const rough = form.number("roughFeet", 0, [0, LARGEST_NUMBER]);
  const squeezes = Number(has(actor, "squeezing"));
  const feet = clear * gait.footCosts(squeezes) + rough * gait.footCosts(squeezes + 1);
  const released = gait.carried.length === 0 && feet > 0 ? [lift(actor.ref, "grappling")] : [];
  const after = [...marksAfter(context, { flying: gait.movement === "fly" }), ...released];
  if (gait.effortless) return { ambiguous: true, steps: [addLine(actor, "isMoved"), ...after] };

  const guards = activeFoes(actor, world).filter(
    (foe) =>
      !gait.carried.includes(foe.ref) &&
      mayPunish(foe, actor, world) &&
      form.switch(`leaves-${foe.ref.replaceAll(".", "-")}`, false, {
        label: about(foe, "leavesReach"),
      }),
  );
  const paid = spendingMovement(context, feet, gait.movement);
  return {
    ambiguous: true,
    violations: paid.violations,
    steps: [
      ...paid.steps,
      ...provoke(
        actor.ref,
        guards.map(({ ref }) => ref),
      ),
      told(context, feet, gait),
      ...after,
    ],
  };
}

export const move = defineAction({ icon: "fa-shoe-prints", cost: "free" }, (context) => {
  const [origin, ...spots] = readSpots(context.intent.choices.path);
  return origin ? overMap(context, [origin, ...spots]) : offMap(context);
});
