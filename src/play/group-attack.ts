import type { ActorModel } from "../data/actor-model.ts";
import { refOf } from "../data/refs.ts";
import type { Intent, Ref } from "../rules/core/intent.ts";
import { planAction } from "../rules/core/plans.ts";
import type { Ruleset, World } from "../rules/core/ruleset.ts";
import { areFoes, company } from "../rules/core/sides.ts";
import { orUserError, type Text, UserError } from "../rules/core/text.ts";

/** One attacker's part in a group attack. With a blank target it holds its fire. */
export interface Order {
  actor: Ref;
  weapon: string;
  target: Ref;
}

export function attackOf({ actor, weapon, target }: Order): Intent {
  const targets = target ? [{ ref: target, choices: {} }] : [];
  return { action: "attack", actor, using: weapon, choices: {}, targets };
}

/** The rules that it would break, or else why it cannot be made at all. */
export function violationsOf(ruleset: Ruleset, world: World, order: Order): Text[] {
  const plan = orUserError(() => planAction(ruleset, world, attackOf(order)));
  if (plan instanceof UserError) return [plan.reason];
  return plan.missing && order.target ? [plan.missing] : (plan.violations ?? []);
}

/** Deals out the `chosen` or, with none, every foe. Each attacker gets one who is standing and in its line of fire. */
export function presetOrders(
  attackers: { model: ActorModel; weapons: string[] }[],
  chosen: Ref[],
  world: World,
): Order[] {
  const orders: Order[] = [];
  const load = (ref: Ref): number => orders.filter(({ target }) => target === ref).length;
  for (const { model, weapons } of attackers) {
    const [{ rules: ruleset }, actor] = [model, refOf(model.parent)];
    const attacker = world.actor(actor);
    const wanted =
      chosen.length > 0
        ? chosen.filter((ref) => world.has(ref)).map((ref) => world.actor(ref))
        : company(attacker, world).filter((other) => areFoes(attacker, other));
    const standing = wanted
      .filter((foe) => !ruleset.party.isOvercome(foe) && !ruleset.isDefeated(foe))
      .filter(
        ({ ref }) => !world.encounter?.seats.some((seat) => seat.actor === ref && seat.defeated),
      )
      .toSorted((a, b) => load(a.ref) - load(b.ref));
    const possible = weapons.flatMap((weapon) =>
      standing.map(({ ref }) => ({ actor, weapon, target: ref })),
    );
    const holding = { actor, weapon: weapons[0] ?? "", target: "" };
    orders.push(possible.find((order) => isClear(ruleset, world, order)) ?? holding);
  }
  return orders;
}

/** Whether nothing stands against it that is the target's doing, such as cover or range. */
function isClear(ruleset: Ruleset, world: World, order: Order): boolean {
  const anyway = violationsOf(ruleset, world, { ...order, target: "" }).map(({ key }) => key);
  return violationsOf(ruleset, world, order).every(({ key }) => anyway.includes(key));
}
