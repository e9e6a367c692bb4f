import { clockFor, isActing } from "../../core/clock.ts";
import { isPlaced, requireWalkable } from "../../core/on-map.ts";
import { labelled } from "../../core/panel.ts";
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
import { type Going, routeAlong } from "../map/route.ts";
import { activeFoes } from "../map/sight.ts";
import { mayPunish } from "../map/threat.ts";
import { provoke } from "../steps/opportunity.ts";
import { carry, checkHolds, walkTo } from "../steps/space.ts";
import { type Movement, MOVEMENTS } from "../terms.ts";
import type { FifthFighter } from "../types.ts";
import { about, objectIf, say } from "../words.ts";
import { deed, type Deed, type Doing, lacking } from "./deed.ts";

function isMovementCounted({ actor, world }: Doing): boolean {
  return world.settings.countMovement && clockFor(world.clock, actor.ref) !== null;
}

/** Takes so many feet out of the turn's movement, and says what stands against that. */
export function spendingMovement(
  doing: Doing,
  feet: number,
  movement: Movement = "walk",
): Deed & { objections: Text[] } {
  const { actor, world, panel, intent } = doing;
  const stopped = stoppedFrom("movement", actor);
  const left = movementLeft(actor, world, movement);
  const still = objectIf(speedFor(actor, movement) === 0, "noSpeed", actor);
  if (!isMovementCounted(doing))
    return { objections: [...stopped, ...still].slice(0, 1), steps: [] };
  const disorder = world.settings.edition.order({
    actor,
    world,
    panel,
    action: intent.action,
    costs: [],
    moves: true,
  });
  return {
    objections: [
      ...stopped,
      ...still,
      ...(left > 0 || isActing(world.clock, actor.ref)
        ? []
        : [text("BB.Turn.notYours", { name: actor.name })]),
      ...disorder.objections,
      ...objectIf(feet > left, "tooFar", actor, { feet, left }),
    ].slice(0, 1),
    steps: [pay(actor.ref, "moved", intent.action, feet)],
  };
}

export function halfSpeed({ stats }: FifthFighter): number {
  return Math.floor(stats.speeds.walk / 2);
}

export const standUp = deed({ cost: "free" }, (doing) => {
  const { actor } = doing;
  const { objections, steps } = spendingMovement(doing, halfSpeed(actor));
  return {
    objections: [...futile(objectIf(!has(actor, "prone"), "notProne", actor)), ...objections],
    steps: [...steps, lift(actor.ref, "prone")],
  };
});

export const dropProne = deed({ cost: "free" }, (doing) => ({
  objections: [
    ...futile(objectIf(has(doing.actor, "prone"), "alreadyProne", doing.actor)),
    ...spendingMovement(doing, 0).objections.filter(({ key }) => !key.endsWith("noSpeed")),
  ],
  steps: [give(doing.actor.ref, held("prone"))],
}));

/** How someone means to go, whether on the map or off it. */
interface Gait extends Omit<Going, "flying"> {
  movement: Movement;
  /** It spends nothing and provokes nobody. */
  effortless: boolean;
}

function readGait({ actor, world, panel, intent }: Doing): Gait {
  const { edition } = world.settings;
  const ways = labelled(MOVEMENTS).filter(
    ({ value }) => value === "walk" || speedFor(actor, value) > 0,
  );
  const usual = has(actor, "flying") && actor.system.speeds.fly > 0 ? "fly" : "walk";
  const movement = panel.pick("movement", ways, usual);
  // Foundry calls a token's teleporting "blink".
  const effortless = panel.switch("forced", intent.choices.movement === "blink");
  const dragged =
    has(actor, "grappling") && !effortless && panel.switch("drags", true)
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
function marksAfter({ actor, world }: Doing, marks: Record<string, boolean>): Step[] {
  return Object.entries(marks)
    .filter(([id, holds]) => id in world.settings.edition.conditions && holds !== has(actor, id))
    .map(([id, holds]) => (holds ? give(actor.ref, held(id)) : lift(actor.ref, id)));
}

function overMap(doing: Doing, spots: [Spot, ...Spot[]]): Deed {
  const { actor, world } = doing;
  const { ground } = world;
  if (!ground || !isPlaced(actor)) return lacking("map");
  requireWalkable(spots);
  const gait = readGait(doing);
  const { ref } = actor;
  const [start] = spots;
  const route = routeAlong(
    actor,
    spots,
    { ...gait, flying: gait.movement === "fly" },
    { ...world, ground },
  );
  const { end, halts, feet } = route;

  const carried = gait.carried.map((other) => world.fighter(other));
  const after: Step[] = [
    ...carry(carried, actor, route.spaces, { ...world, ground }),
    ...marksAfter(doing, { flying: gait.movement === "fly", squeezing: route.squeezed }),
    checkHolds({ actor: ref }),
  ];
  // The token is at the end already. From there it goes back to wherever it provokes.
  const drag = walkTo(ref, start, end);
  if (gait.effortless) return { steps: [say(actor, "isMoved"), drag, ...after] };

  const stops = [end, ...halts.map(({ at }) => at), end];
  const legs = stops
    .slice(1)
    .flatMap((stop, index) => [
      walkTo(ref, stops[index] ?? end, stop),
      ...provoke(ref, halts[index]?.guards ?? []),
    ]);
  const paid = spendingMovement(doing, feet, gait.movement);
  const nearer = (source: FifthFighter): boolean =>
    !!source.space &&
    distance(end, source.space, world.settings) <
      distance({ ...end, ...start }, source.space, world.settings);
  const feared = othersIn(actor, "frightened", world).some(nearer);
  const short = feet - movementLeft(actor, world, gait.movement);
  const mayDash =
    short > 0 && short <= speedFor(actor, gait.movement) && route.objections.length === 0;
  return {
    pace: !isMovementCounted(doing) ? undefined : mayDash ? "needsDash" : "single",
    idle:
      !isMovementCounted(doing) &&
      halts.length === 0 &&
      after.length === 1 &&
      !has(actor, "grappling"),
    objections: [
      ...paid.objections,
      ...route.objections,
      ...objectIf(feared, "approachesFear", actor),
    ],
    steps: [
      told(doing, feet, gait),
      ...paid.steps,
      pay(ref, "diagonals", "", route.diagonals),
      drag,
      ...legs,
      ...after,
    ],
  };
}

function told(doing: Doing, feet: number, { movement }: Gait): Step {
  const left = Math.max(0, movementLeft(doing.actor, doing.world, movement) - feet);
  return say(doing.actor, isMovementCounted(doing) ? "movesLeft" : "moves", { feet, left });
}

/** With no token to drag, the user says how far, over what, and out of whose reach. */
function offMap(doing: Doing): Deed {
  const { actor, world, panel } = doing;
  const gait = readGait(doing);
  const usual = Math.floor(movementLeft(actor, world, gait.movement) / gait.footCosts(0));
  const clear = panel.number("feet", usual, [0, LARGEST_NUMBER]);
  const rough = panel.number("roughFeet", 0, [0, LARGEST_NUMBER]);
  const squeezes = Number(has(actor, "squeezing"));
  const feet = clear * gait.footCosts(squeezes) + rough * gait.footCosts(squeezes + 1);
  const released = gait.carried.length === 0 && feet > 0 ? [lift(actor.ref, "grappling")] : [];
  const after = [...marksAfter(doing, { flying: gait.movement === "fly" }), ...released];
  if (gait.effortless) return { ambiguous: true, steps: [say(actor, "isMoved"), ...after] };

  const guards = activeFoes(actor, world).filter(
    (foe) =>
      !gait.carried.includes(foe.ref) &&
      mayPunish(foe, actor, world) &&
      panel.switch(`leaves-${foe.ref.replaceAll(".", "-")}`, false, {
        label: about(foe, "leavesReach"),
      }),
  );
  const paid = spendingMovement(doing, feet, gait.movement);
  return {
    ambiguous: true,
    objections: paid.objections,
    steps: [
      ...paid.steps,
      ...provoke(
        actor.ref,
        guards.map(({ ref }) => ref),
      ),
      told(doing, feet, gait),
      ...after,
    ],
  };
}

export const move = deed({ cost: "free" }, (doing) => {
  const [origin, ...spots] = readSpots(doing.intent.choices.path);
  return origin ? overMap(doing, [origin, ...spots]) : offMap(doing);
});
