import { minds } from "../combat/attack/facts.ts";
import { countOpportunity } from "../combat/attack/opportunity.ts";
import { isHandy, opportunityBarred, threateningAttacks } from "../combat/map/threat.ts";
import { objectIf, objection } from "../combat/objections.ts";
import { inHand } from "../combat/weapons.ts";
import { UNARMED } from "../model/derive/unarmed.ts";
import { attackDeed } from "./attack-plan.ts";
import { alsoObjecting, deed, pickWeapon } from "./deed.ts";

export const opportunityAttack = deed({ cost: null, targeted: true }, (doing) => {
  const { actor, target, world } = doing;
  const able = threateningAttacks(actor);
  const weapon = pickWeapon(doing, able.length > 0 ? able : inHand(actor))?.weapon.id ?? UNARMED;
  const barred = opportunityBarred(actor);
  const moving = !!target && minds(target, "moving") && doing.panel.switch("targetMoving", true);
  const made = attackDeed(doing, weapon, {
    facts: moving ? ["opportunity", "moving"] : ["opportunity"],
  });
  const screened = made.shots.some(
    ({ position }) =>
      (position.cover !== "none" && world.settings.policy.coverStopsOpportunity) ||
      position.concealment === "total",
  );
  return alsoObjecting(
    { ...made, steps: [...countOpportunity(actor.ref, world), ...made.steps] },
    // Having given up attacking is objected to in every attack already.
    ...(barred && barred !== "noAttacks" ? [objection(barred, actor)] : []),
    ...objectIf(screened, "screened", target ?? actor),
    ...objectIf(
      able.length > 0 && made.shots.some(({ attack }) => !isHandy(attack.weapon)),
      "onlyAsClub",
      actor,
    ),
  );
});

