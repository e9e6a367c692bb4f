import type * as v from "valibot";
import type { Step } from "../core/steps.ts";
import { isLeft, type Paying } from "../fifth/budget.ts";
import { lift } from "../fifth/condition-changes.ts";
import { busyHands } from "../fifth/derive/attacks.ts";
import { type Edition, type Happening, sizesAbove } from "../fifth/edition.ts";
import { has, untilTurnEnds } from "../fifth/held.ts";
import { kill } from "../fifth/steps/death.ts";
import type { FifthActor, FifthWorld } from "../fifth/types.ts";
import { violationIf } from "../fifth/words.ts";
import { adjustAttack, onHit, onMiss, readGrip } from "./attacks.ts";
import { readCover } from "./cover.ts";
import { fall, falling } from "./falling.ts";
import type { settingsSchema } from "./model.ts";
import { gatherReins, leapOrFall, mountViolations, takeReins, unseating } from "./mounts.ts";

const EXHAUSTION_KILLS_AT = 6;

function order(paying: Paying): ReturnType<Edition["order"]> {
  const { actor, world, costs } = paying;
  const both = (["action", "bonus"] as const).every(
    (cost) => costs.includes(cost) || !isLeft(cost, actor, world),
  );
  const spends = costs.includes("action") || costs.includes("bonus");
  return {
    violations: [
      ...violationIf(has(actor, "shocked") && both && spends, "shocked", actor),
      ...mountViolations(paying),
    ],
  };
}

function react(event: Happening, actor: FifthActor, world: FifthWorld): Step[] {
  const worn = actor.stats.rules.some(
    ({ id, level }) => id === "exhaustion" && level >= EXHAUSTION_KILLS_AT,
  );
  if (worn && !actor.system.dead) return [kill({ actor: actor.ref })];
  const rooted = Object.values(actor.stats.speeds).every((speed) => speed === 0);
  return [
    ...(rooted && has(actor, "dodging") ? [lift(actor.ref, "dodging")] : []),
    ...(event.kind === "gained" ? falling(actor) : []),
    ...unseating(event, actor, world),
  ];
}

export function sw5eEdition({
  edition,
  strayShots,
}: v.InferOutput<typeof settingsSchema>): Edition {
  return {
    ...edition,
    specials: { takeReins, leapOrFall, fall },

    surprise: untilTurnEnds,
    handling: "object",
    order,
    movementCap: () => Infinity,
    turnStarts: gatherReins,

    creaturesHinder: true,
    squeezing: true,
    dragging: (usual) => 2 * usual,
    dragsFreely: (sizesSmaller) => sizesSmaller >= 2,
    coneWidth: (row) => row,
    readCover,

    readGrip,
    adjustAttack,
    onHit,
    onMiss: (miss, world) => onMiss(miss, world, strayShots),
    contest: {
      cost: "attack",
      violations: (actor, target, grapples, world) => [
        ...violationIf(sizesAbove(target, actor, world) > 1, "tooLarge", target),
        ...violationIf(grapples && busyHands(actor) >= 2, "noFreeHand", actor),
      ],
    },
    opposedHiding: false,
    hiddenCanBeTargeted: true,

    resist: ({ amount, resistant, vulnerable }) =>
      (resistant ? Math.floor(amount / 2) : amount) * (vulnerable ? 2 : 1),
    unstoppable: "true",
    massiveDamage: true,
    canKnockOut: ({ system }, melee) =>
      melee || (system.kind === "ranged" && ["ion", "energy"].includes(system.damageType)),
    dramaticDeathSaves: true,
    firstAid: ({ system }) => ({
      skill: system.nature === "living" ? "medicine" : "technology",
      difficulty: 10,
    }),
    hoursToRecover: "1d4",
    react,
  };
}
