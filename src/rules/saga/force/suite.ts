import * as v from "valibot";
import type { ActionForm } from "../../core/action-form.ts";
import { refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { text, UserError, verbatim } from "../../core/text.ts";
import { afterRegaining, type Limit, limitOf, usesLeft } from "../combat/limits.ts";
import { defineStep } from "../combat/step-table.ts";
import { type ItemOf, itemsOfType, type SagaItem } from "../model/items.ts";
import type { PowerHandler } from "../model/power.ts";
import type { SagaActor, SagaOutcome } from "../model/types.ts";

export type Power = ItemOf<"power">;
type Owner = Pick<SagaActor, "system" | "items">;

/** One power of a suite. Each further copy of it is one more use. */
export interface SuiteRow {
  power: Power;
  left: number;
  uses: number;
}

export function powerLimit(power: Power, items: readonly SagaItem[]): Limit {
  return limitOf(power, "use", { per: "encounter", uses: 1 }, items);
}

export function suiteOf({ system, items }: Owner): SuiteRow[] {
  const rows = new Map<string, SuiteRow>();
  for (const power of itemsOfType(items, "power")) {
    const limit = powerLimit(power, items);
    if (!rows.has(limit.what))
      rows.set(limit.what, { power, left: usesLeft(system, limit), uses: limit.uses });
  }
  return [...rows.values()];
}

export function findPower({ items }: Owner, id: string): Power | undefined {
  return itemsOfType(items, "power").find((each) => each.id === id);
}

export function powerOf(owner: Owner, id: string): Power {
  const power = findPower(owner, id);
  if (!power) throw new UserError("SAGA.Missing.power");
  return power;
}

/** The power that this handler works, if a use of it is left. */
export function readyPower(owner: Owner, handler: PowerHandler): Power | undefined {
  return suiteOf(owner).find(({ power, left }) => left > 0 && power.system.handler === handler)
    ?.power;
}

export function spentPowers(owner: Owner): Power[] {
  return suiteOf(owner)
    .filter(({ left, uses }) => left < uses)
    .map(({ power }) => power);
}

/** Asks which of these powers is meant. `usual` is the id of the likeliest. */
export function pickPower(form: ActionForm, powers: Power[], usual = ""): Power | undefined {
  const initial = powers.find(({ id }) => id === usual) ?? powers[0];
  if (!initial) return undefined;
  const options = powers.map(({ id, name }) => ({ value: id, label: verbatim(name) }));
  const picked = form.pick("spentPower", options, initial.id);
  return powers.find(({ id }) => id === picked);
}

export const regainPower = defineStep(
  "regainPower",
  { actor: refSchema, item: v.string() },
  ({ actor, item }, world): SagaOutcome => {
    const owner = world.actor(actor);
    const power = powerOf(owner, item);
    return {
      lines: [note(text("SAGA.Force.regains", { name: owner.name, power: power.name }), "success")],
      patch: { actor, system: afterRegaining(owner.system, powerLimit(power, owner.items).what) },
    };
  },
);

export const regainSuite = defineStep(
  "regainSuite",
  { actor: refSchema },
  ({ actor }, world): SagaOutcome => {
    const owner = world.actor(actor);
    const spent = spentPowers(owner).map((power) => powerLimit(power, owner.items).what);
    return {
      lines: [note(text("SAGA.Force.regainsAll", { name: owner.name }), "success")],
      patch: {
        actor,
        system: { used: owner.system.used.filter(({ what }) => !spent.includes(what)) },
      },
    };
  },
);
