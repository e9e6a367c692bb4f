import { reachDistance } from "../../grid/distance.ts";
import { spentOn } from "../combat/attack/attack-roll.ts";
import { resolveHit } from "../combat/attack/resolve-hit.ts";
import { defineFeature } from "../combat/events.ts";
import { VERDICTS } from "../combat/verdicts.ts";
import { violationIf } from "../combat/violations.ts";
import { inHand } from "../combat/weapons.ts";
import { isHelpless } from "../model/creature.ts";
import { UNARMED } from "../model/derive/unarmed.ts";
import { planAttack } from "./attack-plan.ts";
import { defineAction, lacking, pickWeapon, withViolations } from "./define.ts";

export const coupDeGrace = defineAction(
  { icon: "fa-skull", cost: "full", targeted: true },
  (context) => {
    const { actor, target, form } = context;
    if (!target) return lacking("target");
    const attack = pickWeapon(context, inHand(actor));
    const helpless = isHelpless(target.system) || form.switch("unawareHelpless");
    const apart = actor.space && target.space ? reachDistance(actor.space, target.space) : 1;
    const adjacent = attack?.melee || form.switch("adjacent", apart <= 1);
    return withViolations(
      planAttack(context, attack?.weapon.id ?? UNARMED, { purpose: { kind: "coupDeGrace" } }),
      ...violationIf(!helpless, "notHelpless", target),
      ...violationIf(
        target.system.nature === "object",
        target.system.vehicle ? "isVehicle" : "isObject",
        target,
      ),
      ...violationIf(!adjacent, "notAdjacent", target),
    );
  },
);

defineFeature("coupDeGrace", {
  withoutRoll({ prepared, strike, world }, usual) {
    if (strike.purpose.kind !== "coupDeGrace") return usual;
    return {
      verdict: VERDICTS.critical,
      patch: spentOn(prepared, prepared.attacker, strike, world),
      next: [resolveHit({ hit: { strike, total: 0, critical: true, damage: prepared.damage } })],
    };
  },
});
