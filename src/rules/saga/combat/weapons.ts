import * as v from "valibot";
import { type Ref, refSchema } from "../../core/intent.ts";
import { unusedItemId } from "../../core/inventory.ts";
import { note } from "../../core/lines.ts";
import type { Step } from "../../core/steps.ts";
import { type Text, text, textSchema, UserError } from "../../core/text.ts";
import type { Attack } from "../model/derive/attacks.ts";
import { itemSchema, type Weapon, weaponSchema } from "../model/items.ts";
import type { SagaActor, SagaOutcome } from "../model/types.ts";
import { defineStep } from "./step-table.ts";

export function usualAttack(attacker: SagaActor, weaponId: string): Attack {
  const attack = attacker.stats.attacks.find(({ weapon }) => weapon.id === weaponId);
  if (!attack) throw new UserError("BB.Problem.weaponGone", { name: attacker.name });
  return attack;
}

export function handle(
  actor: Ref,
  weapon: string,
  changes: Partial<Weapon["system"]>,
  line: Text | null = null,
): Step {
  return handleWeapon({ actor, weapon, changes, line });
}

/** A weapon is drawn, dropped or set to another mode. */
export const handleWeapon = defineStep(
  "handle",
  {
    actor: refSchema,
    weapon: v.string(),
    changes: v.record(v.string(), v.unknown()),
    line: v.nullable(textSchema),
  },
  ({ actor, weapon: id, changes, line }, world): SagaOutcome => {
    const { weapon } = usualAttack(world.actor(actor), id);
    const system = v.parse(weaponSchema, { ...weapon.system, ...changes });
    return { lines: line ? [note(line)] : [], patch: { actor, items: [{ id, system }] } };
  },
);

/** A weapon leaves one hand for another. */
export const takeWeapon = defineStep(
  "wrest",
  { actor: refSchema, from: refSchema, weapon: v.string() },
  ({ actor, from, weapon: id }, world): SagaOutcome => {
    const { weapon } = usualAttack(world.actor(from), id);
    const taker = world.actor(actor);
    const unused = unusedItemId(id, taker.items);
    const overrides = { attack: null, damage: null };
    const item = {
      ...weapon,
      id: unused,
      system: { ...weapon.system, familiar: false, overrides },
    };
    return {
      lines: [note(text("SAGA.Line.wrested", { name: taker.name, weapon: weapon.name }))],
      patch: { actor: from, loses: id },
      next: [gainItem({ actor, item })],
    };
  },
);

export const gainItem = defineStep(
  "gain",
  { actor: refSchema, item: itemSchema },
  ({ actor, item }): SagaOutcome => ({ patch: { actor, gains: item } }),
);

export function inHand({ stats }: SagaActor): Attack[] {
  return stats.attacks.filter(({ weapon }) => weapon.system.equipped);
}
