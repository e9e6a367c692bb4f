import type { Intent } from "../../core/intent.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { labelled, type Panel } from "../../core/panel.ts";
import { text, verbatim } from "../../core/text.ts";
import { reachDistance } from "../../grid/distance.ts";
import type { Deed, Doing } from "../actions/deed.ts";
import { objectIf } from "../combat/objections.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { modifier, MODIFIER_LIMITS } from "../model/modifiers.ts";
import { type Cost, COSTS } from "../model/terms.ts";
import { type Trait, TRAITS } from "../model/traits.ts";
import type { SagaFighter, SagaWorld } from "../model/types.ts";
import { isUnderThreat } from "./limits.ts";

// Printings differ on many of the numbers in a skill's uses, so the dialog lets the user change them.

const DIFFICULTY_LIMITS: [number, number] = [0, 999];

export function readDifficulty(panel: Panel, usual: number): number {
  return panel.number("difficulty", usual, DIFFICULTY_LIMITS);
}

export function readFigure(panel: Panel, id: string, usual: number): Modifier {
  const figure = modifier(id, usual);
  return { ...figure, value: panel.number(id, usual, MODIFIER_LIMITS, { label: figure.label }) };
}

export function readCosts(panel: Panel, usual: Cost | "none"): Cost[] {
  const cost = panel.pick<Cost | "none">(
    "cost",
    [{ value: "none", label: text("SAGA.None") }, ...labelled(COSTS)],
    usual,
  );
  return cost === "none" ? [] : [cost];
}

/** The penalty for haste, which one talent or another waives. */
export function readHaste({ actor, panel }: Doing, waivedBy: Trait): Modifier[] {
  if (!panel.switch("inHaste")) return [];
  const inactive = hasTrait(actor.stats, waivedBy)
    ? text(`${TRAITS.labels}.${waivedBy}`)
    : undefined;
  return [{ ...readFigure(panel, "haste", -5), inactive }];
}

/** What any work with the hands comes to. It takes an action or, too long for a fight, so many minutes. */
export function handsOn(
  { actor, panel, world }: Doing,
  subjects: SagaFighter[],
  time: Cost | number,
): Omit<Deed, "steps"> {
  const others = subjects.filter(({ ref }) => ref !== actor.ref);
  const tags = others.map(({ name }) => verbatim(name));
  if (typeof time === "number") {
    const minutes = panel.number("minutes", time, [1, 9999], { folded: true });
    return {
      tags: [...tags, text("SAGA.Time.minutes", { minutes })],
      costs: [],
      takesMinutesOf: others,
      objections: objectIf(isUnderThreat(actor, world), "noTime", actor),
    };
  }
  const isFar = ({ space }: SagaFighter): boolean =>
    !!actor.space &&
    !!space &&
    reachDistance(actor.space, space) > Math.max(1, actor.stats.reach.total);
  return {
    tags,
    costs: readCosts(panel, time),
    provokes: panel.switch("provokes", true, { folded: true }) && [],
    objections: others.flatMap((other) => objectIf(isFar(other), "outOfReach", other)),
  };
}

export function readSelfPenalty({ actor, panel }: Doing, subject: SagaFighter): Modifier[] {
  return subject.ref === actor.ref ? [readFigure(panel, "onSelf", -5)] : [];
}

/** Everyone who is targeted, each of them once. */
export function targetsIn({ targets }: Intent, world: SagaWorld): SagaFighter[] {
  return [...new Set(targets.map(({ ref }) => ref))].map((ref) => world.fighter(ref));
}
