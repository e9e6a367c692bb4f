import { minds } from "../combat/attack/facts.ts";
import { countOpportunity } from "../combat/attack/opportunity.ts";
import { isHandy, opportunityBarred, threateningAttacks } from "../combat/map/threat.ts";
import { violation, violationIf } from "../combat/violations.ts";
import { inHand } from "../combat/weapons.ts";
import { UNARMED } from "../model/derive/unarmed.ts";
import { planAttack } from "./attack-plan.ts";
import { defineAction, pickWeapon, withViolations } from "./define.ts";

export const opportunityAttack = defineAction(
  { icon: "fa-bolt-lightning", cost: null, targeted: true },
  (context) => {
    const { actor, target, world } = context;
    const able = threateningAttacks(actor);
    const weapon =
      pickWeapon(context, able.length > 0 ? able : inHand(actor))?.weapon.id ?? UNARMED;
    const barred = opportunityBarred(actor);
    const moving = !!target && minds(target, "moving") && context.form.switch("targetMoving", true);
    const made = planAttack(context, weapon, {
      facts: moving ? ["opportunity", "moving"] : ["opportunity"],
    });
    const screened = made.shots.some(
      ({ position }) =>
        (position.cover !== "none" && world.settings.policy.coverStopsOpportunity) ||
        position.concealment === "total",
    );
    return withViolations(
      { ...made, steps: [...countOpportunity(actor.ref, world), ...made.steps] },
      // Having given up attacking is objected to in every attack already.
      ...(barred && barred !== "noAttacks" ? [violation(barred, actor)] : []),
      ...violationIf(screened, "screened", target ?? actor),
      ...violationIf(
        able.length > 0 && made.shots.some(({ attack }) => !isHandy(attack.weapon)),
        "onlyAsClub",
        actor,
      ),
    );
  },
);
