import * as v from "valibot";
import { type Ref, refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { isPlaced } from "../../core/on-map.ts";
import { type Spot, spotOf } from "../../core/place.ts";
import type { Step } from "../../core/steps.ts";
import { boxOf, centerOf } from "../../grid/spaces.ts";
import type { Ground, Point, Space } from "../../grid/types.ts";
import { lift } from "../condition-changes.ts";
import { heldBy, othersIn } from "../held.ts";
import { carriedTo } from "../map/carrying.ts";
import { pushedTo } from "../map/route.ts";
import { isWithin } from "../map/sight.ts";
import { defineStep } from "../step-table.ts";
import { FEET_PER_SQUARE } from "../terms.ts";
import type { FifthActor, FifthOutcome, FifthWorld, Placed } from "../types.ts";
import { about } from "../words.ts";
import { moveToken } from "./move-token.ts";

export function pushAway(actor: Ref, from: Space | Point | null, feet: number): Step {
  return push({ actor, from: from && centerOf(boxOf(from)), feet });
}

export function walkTo(actor: Ref, from: Spot, to: Spot): Step {
  return moveToken({ actor, from: spotOf(from), to: spotOf(to) });
}

/** Moves these along with their carrier, whose path begins with where it started. */
export function carry(
  carried: FifthActor[],
  carrier: Placed,
  path: [Space, ...Space[]],
  world: FifthWorld & { ground: Ground },
): Step[] {
  return carried
    .filter(isPlaced)
    .map((each) => walkTo(each.ref, each.space, carriedTo(each, carrier, path, world)));
}

/** Being moved against one's will provokes nobody. */
export const push = defineStep(
  "push",
  {
    actor: refSchema,
    from: v.nullable(v.object({ x: v.number(), y: v.number() })),
    feet: v.number(),
  },
  ({ actor, from, feet }, world): FifthOutcome => {
    const [target, { ground }] = [world.actor(actor), world];
    const following = world.settings.edition.react({ kind: "pushed" }, target, world);
    if (!ground || !from || !isPlaced(target)) {
      // With no map, being pushed at all is taken to be out of anyone's reach.
      const parted = [lift(actor, "grappled"), lift(actor, "grappling")];
      return { lines: [note(about(target, "pushed", { feet }))], next: [...parted, ...following] };
    }
    const end = pushedTo(target, from, feet, { ...world, ground });
    const moved =
      FEET_PER_SQUARE *
      Math.max(Math.abs(end.x - target.space.x), Math.abs(end.y - target.space.y));
    if (moved === 0) return { lines: [note(about(target, "notPushed"))] };
    return {
      lines: [note(about(target, "pushed", { feet: moved }))],
      next: [
        walkTo(actor, target.space, end),
        ...carry(othersIn(target, "ridden", world), target, [target.space, end], {
          ...world,
          ground,
        }),
        checkHolds({ actor }),
        ...following,
      ],
    };
  },
);

/** A grapple ends once its two are further apart than the grappler's reach. */
export const checkHolds = defineStep(
  "checkHolds",
  { actor: refSchema },
  ({ actor }, world): FifthOutcome => {
    const pairs = [
      ...heldBy(world.actor(actor), "grappled").map(({ other }) => ({
        grappler: other,
        victim: actor,
      })),
      ...heldBy(world.actor(actor), "grappling").map(({ other }) => ({
        grappler: actor,
        victim: other,
      })),
    ];
    const parted = pairs.filter(({ grappler, victim }) => {
      if (!world.has(grappler) || !world.has(victim)) return false;
      const holder = world.actor(grappler);
      return !isWithin(holder.system.reach, holder, world.actor(victim), world);
    });
    return { next: parted.map(({ grappler, victim }) => lift(victim, "grappled", grappler)) };
  },
);
