import { isEquipped } from "../core/party/gear.ts";
import { total } from "../core/records.ts";
import { isBodily, isLight } from "../saga/model/derive/attacks.ts";
import type { Adjusted, Aim } from "../saga/model/policy.ts";
import { hasTimed } from "../saga/model/timed.ts";
import { type FantasyItem, weaponsOf } from "./items.ts";
import type { FantasyActor, FantasyWorld } from "./types.ts";
import { asked, refuseIf, term } from "./words.ts";

const NONLETHAL_PENALTY = -4;
const HANDS = { light: 1, oneHanded: 1, twoHanded: 2, limb: 0, body: 0 };

export function handsFor({ type, system }: FantasyItem): number {
  if (type === "fantasyWeapon") return HANDS[system.grip];
  return Number(type === "fantasyArmor" && system.weight === "shield");
}

function handsAreFull({ items }: FantasyActor): boolean {
  return total(items.filter(isEquipped).map(handsFor)) >= 2;
}

/** How this game's attack roll differs from Saga's, and the two choices that it adds. */
export function adjustAttack(
  { form, strike, attack, position, toHit }: Aim,
  world: FantasyWorld,
): Adjusted {
  const attacker = world.actor(strike.attacker);
  const { name, system, stats } = attacker;
  const weapon = weaponsOf(attacker).find(({ id }) => id === strike.weapon)?.system;
  const wounds = strike.purpose.kind === "damage";

  const tag = weapon?.nonlethal ?? "penalty";
  const nonlethal = wounds && form.switch("nonlethal", tag === "tagged", asked("nonlethal"));
  const reckless =
    wounds && position.intoMelee && form.switch("reckless", false, asked("reckless"));
  const handy = isBodily(attack.weapon) || isLight(stats.asSaga.system, attack.weapon);
  const needsHand = wounds && (weapon?.grip ?? "limb") === "limb";

  return {
    toHit: [
      // Concealment is a miss chance, and the grappled have no use of a big weapon at all.
      ...toHit
        .filter(({ id }) => id !== "concealment" && id !== "held")
        .map((each) =>
          reckless && each.id === "intoMelee"
            ? { ...each, inactive: asked("reckless").label }
            : each,
        ),
      term("nonlethal", nonlethal && tag !== "tagged" ? NONLETHAL_PENALTY : 0),
    ],
    violations: [
      ...refuseIf(nonlethal && tag === "barred", "alwaysLethal", { weapon: attack.label }),
      ...refuseIf(hasTimed(system, "grappled") && !handy, "lightOnly", { name }),
      ...refuseIf(needsHand && handsAreFull(attacker), "handsFull", { name }),
    ],
  };
}
