import type { Ref } from "../../core/intent.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { readHandling } from "../combat/attack/handling.ts";
import { provoke, stopIfDown } from "../combat/attack/opportunity.ts";
import { collect } from "../combat/events.ts";
import { mayClub } from "../combat/gun-club.ts";
import { readGuards } from "../combat/map/reach.ts";
import { affect } from "../combat/timed-effects.ts";
import { violationIf } from "../combat/violations.ts";
import { inHand } from "../combat/weapons.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { UNARMED } from "../model/derive/unarmed.ts";
import { formFor, modifier } from "../model/modifiers.ts";
import { effect, timed, untilNextTurn } from "../model/timed.ts";
import { standardAttack } from "./attack-plan.ts";
import { defineAction, lacking, pickWeapon, withViolations } from "./define.ts";
import { cannotMove, readSpeed } from "./movement.ts";
import { readRunUp, SHORTEST_CHARGE } from "./run-up.ts";

export const charge = defineAction(
  { icon: "fa-person-running", cost: "standard", targeted: true, asks: true },
  (context) => {
    const { actor, target, world, form } = context;
    const { ref } = actor;
    if (!target) return lacking("target");
    const mayFire = hasTrait(actor.stats, "chargingFire");
    const suited = inHand(actor).filter(
      ({ melee, weapon }) => melee || mayFire || mayClub(actor.stats, weapon),
    );
    const weapon = pickWeapon(context, suited)?.weapon.id ?? UNARMED;
    const { attack } = readHandling(formFor(context.intent.choices), actor, weapon, true);
    const { cost, speeds, reflex } = world.settings.policy.charge;
    const { speed: usual, flying } = readSpeed(context);
    const speed = usual * speeds;
    const runUp = readRunUp(context, target, attack, { speed, flying });

    const there = { ...actor, space: runUp.end ?? actor.space };
    const arrived = {
      ...world,
      actor: (other: Ref) => (other === ref ? there : world.actor(other)),
    };
    const bonus = {
      terms: [modifier("charge", attack.melee ? 2 : 0, "competence")],
      facts: ["charge" as const],
    };
    const made = standardAttack(
      { ...context, actor: there, world: arrived },
      attack.weapon.id,
      bonus,
    );
    const exposed = timed("charge", { effects: [effect("reflex", reflex)], ...untilNextTurn(ref) });
    const line = text(reflex < 0 ? "SAGA.Line.charges" : "SAGA.Line.chargesSafely", {
      name: actor.name,
      squares: runUp.squares,
    });
    // On the map, a bare-handed blow provokes where it is struck, and not where the run began.
    const guards =
      runUp.end && made.provokes ? readGuards(form, there, arrived, made.provokes) : [];
    const provoking: Step[] = [provoke({ actor: ref, guards }), stopIfDown({ actor: ref })];
    return withViolations(
      {
        ...made,
        costs: [cost],
        moving: true,
        provokes: !runUp.end && (made.provokes || []),
        steps: [
          affect(ref, reflex < 0 ? [exposed] : [], line, "charge"),
          ...runUp.steps,
          ...collect("onMove", { mover: actor, squares: runUp.squares, world }),
          ...(guards.length > 0 ? provoking : []),
          ...made.steps,
        ],
      },
      ...cannotMove(actor, "charge"),
      ...violationIf(runUp.squares < SHORTEST_CHARGE, "chargeTooShort", actor),
      ...violationIf(runUp.cost > speed, "tooFar", actor, { most: speed }),
      ...runUp.violations,
      ...violationIf(!attack.melee && !mayFire, "noChargingFire", actor),
    );
  },
);
