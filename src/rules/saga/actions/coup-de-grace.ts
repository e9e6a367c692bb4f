import { reachDistance } from "../../grid/distance.ts";
import { spentOn } from "../combat/attack/attack-roll.ts";
import { resolveHit } from "../combat/attack/resolve-hit.ts";
import { defineFeature } from "../combat/events.ts";
import { objectIf } from "../combat/objections.ts";
import { VERDICTS } from "../combat/verdicts.ts";
import { inHand } from "../combat/weapons.ts";
import { isHelpless } from "../model/creature.ts";
import { UNARMED } from "../model/derive/unarmed.ts";
import { attackDeed } from "./attack-plan.ts";
import { alsoObjecting, deed, lacking, pickWeapon } from "./deed.ts";

export const coupDeGrace = deed({ cost: "full", targeted: true }, (doing) => {
  const { actor, target, panel } = doing;
  if (!target) return lacking("target");
  const attack = pickWeapon(doing, inHand(actor));
  const helpless = isHelpless(target.system) || panel.switch("unawareHelpless");
  const apart = actor.space && target.space ? reachDistance(actor.space, target.space) : 1;
  const adjacent = attack?.melee || panel.switch("adjacent", apart <= 1);
  return alsoObjecting(
    attackDeed(doing, attack?.weapon.id ?? UNARMED, { purpose: { kind: "coupDeGrace" } }),
    ...objectIf(!helpless, "notHelpless", target),
    ...objectIf(
      target.system.nature === "object",
      target.system.vehicle ? "isVehicle" : "isObject",
      target,
    ),
    ...objectIf(!adjacent, "notAdjacent", target),
  );
});


defineFeature("coupDeGrace", {
  withoutRoll({ shot, strike, world }, usual) {
    if (strike.purpose.kind !== "coupDeGrace") return usual;
    return {
      verdict: VERDICTS.critical,
      patch: spentOn(shot, shot.attacker, strike, world),
      next: [resolveHit({ hit: { strike, total: 0, critical: true, damage: shot.damage } })],
    };
  },
});
