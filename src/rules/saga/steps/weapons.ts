import * as v from "valibot";
import type { Ref } from "../../core/intent.ts";
import { unusedItemId } from "../../core/inventory.ts";
import { note } from "../../core/lines.ts";
import { type Text, text } from "../../core/text.ts";
import { usualAttack } from "../attack/handling.ts";
import { type Weapon, weaponSchema } from "../items.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import type { Step, StepOf } from "./step.ts";

export function handle(
  actor: Ref,
  weapon: string,
  changes: Partial<Weapon["system"]>,
  line: Text | null = null,
): Step {
  return { type: "handle", actor, weapon, changes, line };
}

/** A weapon is drawn, dropped or set to another mode. */
export function handleWeapon(
  { actor, weapon: id, changes, line }: StepOf<"handle">,
  world: SagaWorld,
): SagaOutcome {
  const { weapon } = usualAttack(world.fighter(actor), id);
  const system = v.parse(weaponSchema, { ...weapon.system, ...changes });
  return { lines: line ? [note(line)] : [], patch: { actor, items: [{ id, system }] } };
}

/** A weapon leaves one hand for another. */
export function wrest({ actor, from, weapon: id }: StepOf<"wrest">, world: SagaWorld): SagaOutcome {
  const { weapon } = usualAttack(world.fighter(from), id);
  const taker = world.fighter(actor);
  const unused = unusedItemId(id, taker.items);
  const overrides = { attack: null, damage: null };
  const item = { ...weapon, id: unused, system: { ...weapon.system, familiar: false, overrides } };
  return {
    lines: [note(text("SAGA.Line.wrested", { name: taker.name, weapon: weapon.name }))],
    patch: { actor: from, loses: id },
    next: [{ type: "gain", actor, item }],
  };
}
