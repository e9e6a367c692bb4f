import * as v from "valibot";
import { type Clock, clockFor, isActing } from "../core/clock.ts";
import { type Ref, refSchema } from "../core/intent.ts";
import { labelled, Panel } from "../core/panel.ts";
import { total } from "../core/records.ts";
import { options } from "../core/schema.ts";
import type { Step } from "../core/steps.ts";
import { text, type Text } from "../core/text.ts";
import { lift } from "./condition-changes.ts";
import type { Spent } from "./creature.ts";
import type { Stats } from "./derive/index.ts";
import { has } from "./held.ts";
import { defineStep } from "./step-table.ts";
import { type Cost, COSTS, type Movement } from "./terms.ts";
import type { FifthFighter, FifthOutcome, FifthWorld } from "./types.ts";
import { conditionName, objectIf } from "./words.ts";

/** An action that is about to be paid for. */
export interface Paying {
  actor: FifthFighter;
  world: FifthWorld;
  panel: Panel;
  action: string;
  costs: Cost[];
  /** It is movement that is to be spent. */
  moves?: boolean;
}

/** Unlike a turn's key, this stays the same when a mount or a group joins in mid-turn. */
function momentOf({ round, turn }: Clock): string {
  return `${round} ${turn}`;
}

/** What it has spent in the turn under way, in order. */
export function allSpentNow({ system }: FifthFighter, { clock }: FifthWorld): Spent[] {
  const now = clock ? momentOf(clock) : "";
  return system.spent.filter(({ turn }) => turn === now);
}

export function spentNow(fighter: FifthFighter, world: FifthWorld, kind: string): Spent[] {
  return allSpentNow(fighter, world).filter((each) => each.kind === kind);
}

export function amountNow(fighter: FifthFighter, world: FifthWorld, kind: string): number {
  return total(spentNow(fighter, world, kind).map(({ amount }) => amount));
}

export function pay(actor: Ref, kind: string, on = "", amount = 1): Step {
  return recordSpending({ actor, spends: [{ kind, on, amount }] });
}

export const recordSpending = defineStep(
  "pay",
  {
    actor: refSchema,
    spends: v.array(v.object({ kind: v.string(), on: v.string(), amount: v.number() })),
  },
  ({ actor, spends }, world): FifthOutcome => {
    const clock = clockFor(world.clock, actor);
    if (!clock) return {};
    const added = spends
      .filter(({ amount }) => amount > 0)
      .map((each) => ({ ...each, turn: momentOf(clock) }));
    return {
      patch: { actor, system: { spent: [...world.fighter(actor).system.spent, ...added] } },
    };
  },
);

export function isCounted({ ref }: FifthFighter, { clock, settings }: FifthWorld): boolean {
  return settings.countActions && clockFor(clock, ref) !== null;
}

export function attacksLeft(fighter: FifthFighter, world: FifthWorld): number {
  const made = amountNow(fighter, world, "attack");
  return made > 0 ? Math.max(0, fighter.stats.attackCount - made) : 0;
}

/** Reactions renew as one's turn starts, and even someone with several has only one a turn. */
export function hasReaction(fighter: FifthFighter, world: FifthWorld): boolean {
  if (fighter.stats.stopped.reaction) return false;
  if (!isCounted(fighter, world)) return true;
  const used = fighter.system.spent.filter(({ kind }) => kind === "reaction");
  return used.length < fighter.system.reactions && amountNow(fighter, world, "reaction") === 0;
}

export function isLeft(cost: Cost, fighter: FifthFighter, world: FifthWorld): boolean {
  if (cost === "reaction") return hasReaction(fighter, world);
  return cost === "free" || amountNow(fighter, world, cost) === 0;
}

export function stoppedFrom(what: keyof Stats["stopped"], fighter: FifthFighter): Text[] {
  const id = fighter.system.dead ? "dead" : fighter.stats.stopped[what];
  return objectIf(!!id, "stopped", fighter, { condition: conditionName(id ?? "") });
}

export interface Bill {
  objections: Text[];
  steps: Step[];
}

/** What these costs come to just now, and what stands against them. `on` is what they go on. */
export function bill(paying: Paying, on: string): Bill {
  const { actor, world } = paying;
  const limited = paying.costs.filter((cost) => cost !== "free");
  const unable = limited.flatMap((cost) =>
    stoppedFrom(cost === "bonus" || cost === "reaction" ? cost : "action", actor),
  );
  if (!isCounted(actor, world)) return { objections: unable.slice(0, 1), steps: [] };
  if (has(actor, "prepaid") && limited.some((cost) => cost === "action" || cost === "attack")) {
    return { objections: unable.slice(0, 1), steps: [lift(actor.ref, "prepaid")] };
  }

  const asked = concrete({ ...paying, costs: limited });
  const { objections: disorder, costs = asked } = world.settings.edition.order({
    ...paying,
    costs: asked,
  });
  const twice = (cost: Cost, index: number): boolean => costs.indexOf(cost) < index;
  const lacking = costs.flatMap((cost, index) => {
    if (cost === "long") return objectIf(true, "takesLong", actor);
    if (cost !== "reaction" && !isActing(world.clock, actor.ref))
      return [text("BB.Turn.notYours", { name: actor.name })];
    const gone = cost !== "attack" && (twice(cost, index) || !isLeft(cost, actor, world));
    return objectIf(gone, `spent_${cost}`, actor);
  });
  const spends = costs.map((kind) => ({
    kind,
    amount: 1,
    on: kind === "attack" ? on : paying.action,
  }));
  return {
    objections: [...unable, ...lacking, ...disorder].slice(0, 1),
    steps: spends.length > 0 ? [recordSpending({ actor: actor.ref, spends })] : [],
  };
}

/** A first attack takes the Attack action, and a second object takes the action or bonus action. */
function concrete({ actor, world, panel, costs }: Paying): Cost[] {
  let attacks = attacksLeft(actor, world);
  let objects = Number(isLeft("object", actor, world));
  return costs.flatMap((cost): Cost[] => {
    if (cost === "attack") {
      if (attacks-- > 0) return [cost];
      attacks = actor.stats.attackCount - 1;
      return ["action", cost];
    }
    if (cost !== "object" || objects-- > 0) return [cost];
    const usual = isLeft("bonus", actor, world) ? "bonus" : "action";
    return [panel.pick("objectCost", labelled(options(COSTS.labels, ["bonus", "action"])), usual)];
  });
}

/** Climbing and swimming need no speed of their own. */
export function speedFor({ stats, system }: FifthFighter, movement: Movement): number {
  const borrows = (movement === "climb" || movement === "swim") && system.speeds[movement] === 0;
  return stats.speeds[borrows ? "walk" : movement];
}

/** In feet. Whatever has been moved in any other way comes off this speed too. */
export function movementLeft(
  fighter: FifthFighter,
  world: FifthWorld,
  movement: Movement = "walk",
): number {
  const speed = speedFor(fighter, movement);
  if (speed === 0 || fighter.stats.stopped.movement) return 0;
  const ownTurn = !clockFor(world.clock, fighter.ref) || isActing(world.clock, fighter.ref);
  const speeds = Number(ownTurn) + amountNow(fighter, world, "dash");
  const left =
    speed * speeds + amountNow(fighter, world, "granted") - amountNow(fighter, world, "moved");
  return Math.max(0, Math.min(left, world.settings.edition.movementCap(fighter, world)));
}

export const refreshActions = defineStep(
  "refresh",
  { actor: refSchema },
  ({ actor }): FifthOutcome => ({ patch: { actor, system: { spent: [] } } }),
);
