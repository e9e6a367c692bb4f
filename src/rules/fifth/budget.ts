import * as v from "valibot";
import { ActionForm, labelled } from "../core/action-form.ts";
import { type Encounter, encounterOf, isActing } from "../core/encounter.ts";
import { type Ref, refSchema } from "../core/intent.ts";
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
import type { FifthActor, FifthOutcome, FifthWorld } from "./types.ts";
import { conditionName, violationIf } from "./words.ts";

/** An action that is about to be paid for. */
export interface Paying {
  actor: FifthActor;
  world: FifthWorld;
  form: ActionForm;
  action: string;
  costs: Cost[];
  /** It is movement that is to be spent. */
  moves?: boolean;
}

/** Unlike a turn's key, this stays the same when a mount or a group joins in mid-turn. */
function momentOf({ round, turn }: Encounter): string {
  return `${round} ${turn}`;
}

/** What it has spent in the turn under way, in order. */
export function allSpentNow({ system }: FifthActor, { encounter }: FifthWorld): Spent[] {
  const now = encounter ? momentOf(encounter) : "";
  return system.spent.filter(({ turn }) => turn === now);
}

export function spentNow(actor: FifthActor, world: FifthWorld, kind: string): Spent[] {
  return allSpentNow(actor, world).filter((each) => each.kind === kind);
}

export function amountNow(actor: FifthActor, world: FifthWorld, kind: string): number {
  return total(spentNow(actor, world, kind).map(({ amount }) => amount));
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
    const encounter = encounterOf(world.encounter, actor);
    if (!encounter) return {};
    const added = spends
      .filter(({ amount }) => amount > 0)
      .map((each) => ({ ...each, turn: momentOf(encounter) }));
    return {
      patch: { actor, system: { spent: [...world.actor(actor).system.spent, ...added] } },
    };
  },
);

export function isCounted({ ref }: FifthActor, { encounter, settings }: FifthWorld): boolean {
  return settings.countActions && encounterOf(encounter, ref) !== null;
}

export function attacksLeft(actor: FifthActor, world: FifthWorld): number {
  const made = amountNow(actor, world, "attack");
  return made > 0 ? Math.max(0, actor.stats.attackCount - made) : 0;
}

/** Reactions renew as one's turn starts, and even someone with several has only one a turn. */
export function hasReaction(actor: FifthActor, world: FifthWorld): boolean {
  if (actor.stats.stopped.reaction) return false;
  if (!isCounted(actor, world)) return true;
  const used = actor.system.spent.filter(({ kind }) => kind === "reaction");
  return used.length < actor.system.reactions && amountNow(actor, world, "reaction") === 0;
}

export function isLeft(cost: Cost, actor: FifthActor, world: FifthWorld): boolean {
  if (cost === "reaction") return hasReaction(actor, world);
  return cost === "free" || amountNow(actor, world, cost) === 0;
}

export function stoppedFrom(what: keyof Stats["stopped"], actor: FifthActor): Text[] {
  const id = actor.system.dead ? "dead" : actor.stats.stopped[what];
  return violationIf(!!id, "stopped", actor, { condition: conditionName(id ?? "") });
}

export interface Bill {
  violations: Text[];
  steps: Step[];
}

/** What these costs come to just now, and what stands against them. `on` is what they go on. */
export function bill(paying: Paying, on: string): Bill {
  const { actor, world } = paying;
  const limited = paying.costs.filter((cost) => cost !== "free");
  const unable = limited.flatMap((cost) =>
    stoppedFrom(cost === "bonus" || cost === "reaction" ? cost : "action", actor),
  );
  if (!isCounted(actor, world)) return { violations: unable.slice(0, 1), steps: [] };
  if (has(actor, "prepaid") && limited.some((cost) => cost === "action" || cost === "attack")) {
    return { violations: unable.slice(0, 1), steps: [lift(actor.ref, "prepaid")] };
  }

  const asked = concrete({ ...paying, costs: limited });
  const { violations: disorder, costs = asked } = world.settings.edition.order({
    ...paying,
    costs: asked,
  });
  const twice = (cost: Cost, index: number): boolean => costs.indexOf(cost) < index;
  const lacking = costs.flatMap((cost, index) => {
    if (cost === "long") return violationIf(true, "takesLong", actor);
    if (cost !== "reaction" && !isActing(world.encounter, actor.ref))
      return [text("BB.Turn.notYours", { name: actor.name })];
    const gone = cost !== "attack" && (twice(cost, index) || !isLeft(cost, actor, world));
    return violationIf(gone, `spent_${cost}`, actor);
  });
  const spends = costs.map((kind) => ({
    kind,
    amount: 1,
    on: kind === "attack" ? on : paying.action,
  }));
  return {
    violations: [...unable, ...lacking, ...disorder].slice(0, 1),
    steps: spends.length > 0 ? [recordSpending({ actor: actor.ref, spends })] : [],
  };
}

/** A first attack takes the Attack action, and a second object takes the action or bonus action. */
function concrete({ actor, world, form, costs }: Paying): Cost[] {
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
    return [form.pick("objectCost", labelled(options(COSTS.labels, ["bonus", "action"])), usual)];
  });
}

/** Climbing and swimming need no speed of their own. */
export function speedFor({ stats, system }: FifthActor, movement: Movement): number {
  const borrows = (movement === "climb" || movement === "swim") && system.speeds[movement] === 0;
  return stats.speeds[borrows ? "walk" : movement];
}

/** In feet. Whatever has been moved in any other way comes off this speed too. */
export function movementLeft(
  actor: FifthActor,
  world: FifthWorld,
  movement: Movement = "walk",
): number {
  const speed = speedFor(actor, movement);
  if (speed === 0 || actor.stats.stopped.movement) return 0;
  const ownTurn = !encounterOf(world.encounter, actor.ref) || isActing(world.encounter, actor.ref);
  const speeds = Number(ownTurn) + amountNow(actor, world, "dash");
  const left =
    speed * speeds + amountNow(actor, world, "granted") - amountNow(actor, world, "moved");
  return Math.max(0, Math.min(left, world.settings.edition.movementCap(actor, world)));
}

export const refreshActions = defineStep(
  "refresh",
  { actor: refSchema },
  ({ actor }): FifthOutcome => ({ patch: { actor, system: { spent: [] } } }),
);
