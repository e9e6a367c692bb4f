import * as v from "valibot";
import { rollD20, type Rolling } from "../../core/dice.ts";
import { refSchema } from "../../core/intent.ts";
import { unusedItemId } from "../../core/inventory.ts";
import { note, rollLine, secretSum } from "../../core/lines.ts";
import type { Offer } from "../../core/ruleset.ts";
import { oneOf } from "../../core/schema.ts";
import type { Step } from "../../core/steps.ts";
import { type Text, text, UserError } from "../../core/text.ts";
import { reachDistance } from "../../grid/distance.ts";
import { compassHeading, headingTo } from "../../grid/headings.ts";
import { dealFormula } from "../../saga/combat/damage/deal.ts";
import { rollDamage } from "../../saga/combat/damage/roll.ts";
import { breakHolds, takeHold } from "../../saga/combat/holds.ts";
import { setPosture } from "../../saga/combat/posture.ts";
import type { Hit } from "../../saga/combat/schemas.ts";
import { VERDICTS } from "../../saga/combat/verdicts.ts";
import { handle, usualAttack } from "../../saga/combat/weapons.ts";
import { untilNextTurn } from "../../saga/model/timed.ts";
import type { SagaActor } from "../../saga/model/types.ts";
import { sagaActor, sagaWorld } from "../border.ts";
import { endGrapples, lettingGo } from "../grapples.ts";
import { fantasyItemSchema } from "../items.ts";
import { counting, mark, marking } from "../marks.ts";
import { clearRun, DIRECTIONS, slide } from "../shoving.ts";
import { defineStep } from "../step-table.ts";
import { MANEUVERS } from "../terms.ts";
import type { FantasyActor, FantasyOutcome, FantasyWorld } from "../types.ts";
import { line } from "../words.ts";
import { makeOffer, tell } from "./report.ts";

/** Each full 5 by which the roll beats the defense makes a maneuver do more. */
const DEGREE = 5;

interface Landing {
  attacker: FantasyActor;
  victim: FantasyActor;
  /** The item, the direction or the distance to a wall that the attacker named. */
  detail: string;
  hit: Hit;
  margin: number;
  world: FantasyWorld;
}

export function maneuverLands(id: string, landing: Landing): FantasyOutcome {
  const { attacker, victim, detail, hit, world } = landing;
  if (id === "escape") return { next: breakHolds(attacker.ref, [victim.ref], sagaWorld(world)) };
  switch (oneOf(MANEUVERS, id)) {
    case "trip":
      return { next: [setPosture({ actor: victim.ref, prone: true })] };
    case "grapple":
      return {
        next: [
          ...takeHold(sagaActor(attacker), sagaActor(victim), "grappled"),
          ...counting(attacker.ref, "gripKept", world),
        ],
      };
    case "disarm":
      return { next: [knockAway(sagaActor(victim), detail)] };
    case "sunder":
      return {
        next: [
          rollDamage({
            actor: attacker.ref,
            target: victim.ref,
            damage: hit.damage,
            critical: hit.critical,
            item: detail,
          }),
        ],
      };
    case "bullRush":
      return bullRush(landing);
    case "overrun":
      return overrun(landing);
    case "reposition":
      return reposition(landing);
    case "steal":
      return { offer: stealOffer(landing) };
  }
}

export function knockAway(holder: SagaActor, weapon: string): Step {
  const told = line("disarmed", { name: holder.name, weapon: usualAttack(holder, weapon).label });
  return handle(holder.ref, weapon, { equipped: false, kept: "ground" }, told);
}

function squaresFor(margin: number): number {
  return 1 + Math.floor(Math.max(0, margin) / DEGREE);
}

function inWords(count: number): Text {
  return line(count === 1 ? "square" : "squares", { count });
}

function bullRush({ attacker, victim, detail, margin, world }: Landing): FantasyOutcome {
  const most = squaresFor(margin);
  const [from, space] = [attacker.space, victim.space];
  const map = from && space ? { from, space, heading: headingTo(from, space) } : null;
  const { squares, walled } = map
    ? clearRun({ ref: victim.ref, space: map.space }, map.heading, most, world)
    : { squares: Math.min(most, detail ? Number(detail) : most), walled: true };

  const pushed: Step[] = [tell("pushed", { name: victim.name, squares: inWords(squares) })];
  if (map) pushed.push(slide(victim.ref, map.space, map.heading, squares));
  else if (squares > 0) pushed.push(...endGrapples(victim, world));
  if (walled && squares < most) {
    const blow = { types: ["bludgeoning"], stun: false, lightsaber: false, half: false };
    pushed.push(
      tell("hitsWall", { name: victim.name }),
      dealFormula({
        actor: victim.ref,
        formula: `${most - squares}d6`,
        to: [],
        blow,
      }),
    );
  }
  const room = map
    ? clearRun({ ref: attacker.ref, space: map.from }, map.heading, squares, world, victim.ref)
        .squares
    : squares;
  const follows = Array.from({ length: room }, (_, index) => room - index).map((count) => ({
    id: String(count),
    label: text("FANTASY.Offer.follow.squares", { squares: count }),
    steps: [
      tell("follows", { name: attacker.name, squares: inWords(count) }),
      ...(map ? [slide(attacker.ref, map.from, map.heading, count)] : []),
    ],
  }));
  if (follows.length === 0) return { next: pushed };
  const stay = { id: "decline", label: text("FANTASY.Offer.follow.decline"), steps: [] };
  const prompt = text("FANTASY.Offer.follow.prompt", { name: attacker.name, foe: victim.name });
  return {
    next: [
      ...pushed,
      makeOffer({
        offer: { kind: "follow", to: attacker.ref, prompt, options: [...follows, stay] },
      }),
    ],
  };
}

function overrun({ attacker, victim, margin, world }: Landing): FantasyOutcome {
  const { ref, name, space } = attacker;
  const felled: Step[] = margin >= DEGREE ? [setPosture({ actor: victim.ref, prone: true })] : [];
  const through = [...lettingGo(attacker), tell("overruns", { name, foe: victim.name })];
  if (!space || !victim.space) return { next: [...through, ...felled] };

  const heading = headingTo(space, victim.space);
  const beyond = reachDistance(space, victim.space) + victim.space.width + space.width - 1;
  const fits = clearRun({ ref, space }, heading, beyond, world, victim.ref).squares === beyond;
  return {
    next: [
      ...(fits
        ? [...through, slide(ref, space, heading, beyond)]
        : [tell("noRoom", { foe: victim.name })]),
      ...felled,
    ],
  };
}

function reposition({ victim, detail, margin, world }: Landing): FantasyOutcome {
  const { ref, name, space } = victim;
  const heading = compassHeading(detail);
  const most = squaresFor(margin);
  const squares = space ? clearRun({ ref, space }, heading, most, world).squares : most;
  const told = tell("repositioned", {
    name,
    squares: inWords(squares),
    direction: text(`${DIRECTIONS.labels}.${detail}`),
  });
  return {
    next: space
      ? [told, slide(ref, space, heading, squares)]
      : [told, ...endGrapples(victim, world)],
  };
}

/** Whoever plays the victim, usually the GM, says whether the item was within reach. */
function stealOffer({ attacker, victim, detail }: Landing): Offer {
  const item = victim.items.find(({ id }) => id === detail)?.name ?? "";
  return {
    kind: "steal",
    to: victim.ref,
    prompt: text("FANTASY.Offer.steal.prompt", { name: attacker.name, item }),
    options: [
      {
        id: "approve",
        label: text("FANTASY.Offer.steal.approve"),
        steps: [takeItem({ actor: attacker.ref, from: victim.ref, item: detail })],
      },
      { id: "decline", label: text("FANTASY.Offer.steal.decline"), steps: [] },
    ],
  };
}

export const takeItem = defineStep(
  "steal",
  { actor: refSchema, from: refSchema, item: v.string() },
  ({ actor, from, item: id }, world): FantasyOutcome => {
    const taken = world.actor(from).items.find((each) => each.id === id);
    if (!taken) throw new UserError("BB.Problem.itemGone");
    const thief = world.actor(actor);
    const held = {
      ...taken,
      id: unusedItemId(id, thief.items),
      system: { ...taken.system, equipped: true },
    };
    return {
      lines: [note(line("steals", { name: thief.name, item: taken.name }))],
      patch: { actor: from, loses: id },
      next: [receiveItem({ actor, item: v.parse(fantasyItemSchema, held) })],
    };
  },
);

export const rollFeint = defineStep(
  "feint",
  { actor: refSchema, target: refSchema },
  function* ({ actor, target }, world): Rolling<FantasyOutcome> {
    const bonus = world.actor(actor).stats.checks.deception;
    const { name, stats } = world.actor(target);
    const die = yield* rollD20("feint", actor);
    const against = text("SAGA.Roll.against", { defense: text("SAGA.Stat.will") });
    const lines = [
      rollLine(actor, text("FANTASY.Skill.deception"), die, bonus),
      secretSum(target, against, stats.will),
    ];
    if (die.total + bonus.total < stats.will.total) return { lines, verdict: VERDICTS.failure };
    const fooled = marking(target, [mark("feinted", untilNextTurn(target))], "feinted");
    return { lines, verdict: VERDICTS.success, next: [fooled, tell("feinted", { name })] };
  },
);

export const receiveItem = defineStep(
  "receive",
  { actor: refSchema, item: fantasyItemSchema },
  ({ actor, item }): FantasyOutcome => ({ patch: { actor, gains: item } }),
);
