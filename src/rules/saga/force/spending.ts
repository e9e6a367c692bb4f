import type { ActionForm } from "../../core/action-form.ts";
import { parseFormula, writeFormula } from "../../core/dice.ts";
import { ofKind } from "../../core/effects.ts";
import { total } from "../../core/records.ts";
import { type Text, text, verbatim } from "../../core/text.ts";
import { forcePointBarred } from "../combat/rolls/force-points.ts";
import { hasTrait } from "../model/derive/traits.ts";
import type { TimedModifier } from "../model/effects.ts";
import { type PowerOption, SECRETS, type Spending, SPENDINGS } from "../model/power.ts";
import type { SagaActor } from "../model/types.ts";
import type { Result } from "../model/usage.ts";
import { destinyPointBarred } from "./destiny.ts";
import type { Power } from "./suite.ts";

export type PointKind = "forcePoint" | "destinyPoint";

/** Only one point of each kind can be spent in a round, so each goes on one thing. */
export type Spent = Record<PointKind, Spending>;

const POINTS: PointKind[] = ["forcePoint", "destinyPoint"];

export function pointBarred(point: PointKind, user: SagaActor): Text | null {
  return point === "forcePoint" ? forcePointBarred(user) : destinyPointBarred(user);
}

export function hasOption({ system }: Power, point: PointKind): boolean {
  const { effects, ...rest } = system[point];
  return effects.length > 0 || Object.values(rest).some(Boolean);
}

function spendingsFor({ stats }: SagaActor, power: Power, point: PointKind): Spending[] {
  const { who, range, cost, results, handler } = power.system;
  const aimed = who === "target" || who === "ally";
  const suits = {
    devastatingPower: results.some(({ damage }) => damage),
    distantPower: aimed && range > 0,
    multitargetPower: aimed && handler !== "moveObject",
    quickenPower: cost === "standard" || cost === "move",
    shapedPower: who === "cone",
  };
  const sees = point === "forcePoint" && handler === "farseeing" && hasTrait(stats, "visions");
  return [
    ...(hasOption(power, point) ? (["power"] as const) : []),
    ...SECRETS.filter((secret) => suits[secret] && hasTrait(stats, secret)),
    ...(sees ? (["visions"] as const) : []),
  ];
}

/** Asks what the points go on. One that cannot be spent is objected to, and does nothing. */
export function readSpent(
  form: ActionForm,
  user: SagaActor,
  power: Power,
): { spent: Spent; violations: Text[] } {
  const spent: Spent = { forcePoint: "nothing", destinyPoint: "nothing" };
  const violations: Text[] = [];
  for (const point of POINTS) {
    const id = `${point}On`;
    const possible = spendingsFor(user, power, point);
    const mayHave = user.system[`${point}s`] > 0 || id in form.given;
    if (possible.length === 0 || !mayHave || power.system.cost === "reaction") continue;
    const listed = (["nothing", ...possible] as const).map((value) => ({
      value,
      label:
        value === "power" ? optionLabel(power.system[point]) : text(`${SPENDINGS.labels}.${value}`),
    }));
    const picked = form.pick<Spending>(id, listed, "nothing");
    const barred = picked !== "nothing" && pointBarred(point, user);
    if (barred) violations.push(barred);
    else spent[point] = picked;
  }
  return { spent, violations };
}

function optionLabel({ says, damage }: PowerOption): Text {
  if (says) return verbatim(says);
  return damage ? text("SAGA.Force.moreDamage", { damage }) : text(`${SPENDINGS.labels}.power`);
}

/** The options of the power itself that were paid for. */
export function optionsPaid({ system }: Power, spent: Spent): PowerOption[] {
  return POINTS.filter((point) => spent[point] === "power").map((point) => system[point]);
}

/** What those options add to the figure of the power's handler. */
export function figurePaid(power: Power, spent: Spent): number {
  return total(optionsPaid(power, spent).map(({ figure }) => figure));
}

/** A result with all that the points have added to it. */
export function strengthened(result: Result, power: Power, spent: Spent): Result {
  const paid = optionsPaid(power, spent);
  const formulas = [result, ...paid]
    .filter(({ damage }) => damage)
    .map(({ damage }) => parseFormula(damage));
  const scale =
    1 +
    Number(spent.forcePoint === "devastatingPower") / 2 +
    Number(spent.destinyPoint === "devastatingPower");
  const dice = formulas.flatMap((formula, index) =>
    formula.dice.map((each) => ({
      ...each,
      count: index === 0 ? Math.floor(each.count * scale) : each.count,
    })),
  );
  return {
    ...result,
    damage:
      formulas.length > 0
        ? writeFormula({ dice, flat: total(formulas.map(({ flat }) => flat)) })
        : "",
    steps: result.steps + total(paid.map(({ steps }) => steps)),
    effects: paid.flatMap(({ effects }) => effects).reduce(adding, result.effects),
    lasts: paid.some(({ lastsEncounter }) => lastsEncounter) ? "encounter" : result.lasts,
  };
}

/** Two bonuses of one type would not stack, so the second is added into the first. */
function adding(effects: Result["effects"], more: TimedModifier): Result["effects"] {
  const same = ofKind(effects, "modifier").find(
    ({ target, scale }) => target === more.target && scale === more.scale,
  );
  if (!same) return [...effects, more];
  return effects.map((each) =>
    each === same ? { ...same, value: same.value + more.value } : each,
  );
}
