import { rollD20, type Rolling } from "../../core/dice.ts";
import { type Ref, refSchema } from "../../core/intent.ts";
import { type Line, note, rollLine } from "../../core/lines.ts";
import type { Offer } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { readDamage } from "../combat/attack/damage.ts";
import { rollDamage } from "../combat/damage/roll.ts";
import { defineFeature } from "../combat/events.ts";
import { letGo, takeHold } from "../combat/holds.ts";
import { setPosture } from "../combat/posture.ts";
import { defineStep } from "../combat/step-table.ts";
import { affect } from "../combat/timed-effects.ts";
import { markUsed, usedThisRound } from "../combat/trait-effects.ts";
import { VERDICTS } from "../combat/verdicts.ts";
import { violationIf } from "../combat/violations.ts";
import { usualAttack } from "../combat/weapons.ts";
import { type Attack, isBodily, isLight } from "../model/derive/attacks.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { UNARMED } from "../model/derive/unarmed.ts";
import { formFor } from "../model/modifiers.ts";
import { timed, untilNextTurn } from "../model/timed.ts";
import type { Trait } from "../model/traits.ts";
import type { SagaActor, SagaOutcome } from "../model/types.ts";
import { defineAction, withViolations } from "./define.ts";
import { planHold } from "./grab.ts";

const GRAPPLING_FEATS: Trait[] = ["pin", "trip", "crush", "throw"];

export const grappleAttack = defineAction(
  { icon: "fa-people-pulling", cost: "standard", targeted: true },
  (context) => {
    const trained = GRAPPLING_FEATS.some((feat) => hasTrait(context.actor.stats, feat));
    return withViolations(
      planHold(context, "grapple"),
      ...violationIf(!trained, "noGrapplingFeat", context.actor),
    );
  },
);

/** The opposed grapple checks. A tie goes to the attacker. */
export function* rollGrapples(
  attacker: SagaActor,
  victim: SagaActor,
): Rolling<{ lines: Line[]; holds: boolean }> {
  const lines: Line[] = [];
  for (const [id, { ref, name, stats }] of Object.entries({ attacker, victim })) {
    lines.push(
      rollLine(ref, text("SAGA.Roll.grapple", { name }), yield* rollD20(id, ref), stats.grapple),
    );
  }
  const [own = 0, theirs = 0] = lines.map(({ total }) => total);
  return { lines, holds: own >= theirs };
}

export const opposedGrapple = defineStep(
  "grapple",
  { actor: refSchema, target: refSchema },
  function* ({ actor, target }, world): Rolling<SagaOutcome> {
    const [attacker, victim] = [world.actor(actor), world.actor(target)];
    const { lines, holds } = yield* rollGrapples(attacker, victim);
    if (!holds) {
      return {
        lines: [...lines, note(text("SAGA.Line.slipsFree", { name: victim.name }))],
        verdict: VERDICTS.failure,
      };
    }
    return {
      lines,
      offer: {
        kind: "grapple",
        to: actor,
        prompt: text("SAGA.Offer.grapple.prompt", { name: attacker.name, foe: victim.name }),
        options: grappleOptions(attacker, victim),
      },
    };
  },
);

function hurt({ ref }: SagaActor, attack: Attack, target: Ref): Step {
  return rollDamage({
    actor: ref,
    target,
    damage: readDamage(formFor({}), ref, attack),
    critical: false,
  });
}

/** Throw, if the trip that it begins with has worked. */
export const toss = defineStep(
  "toss",
  { actor: refSchema, target: refSchema },
  ({ actor, target }, world): SagaOutcome => {
    const [attacker, { name, system }] = [world.actor(actor), world.actor(target)];
    if (!system.prone) return {};
    return {
      lines: [note(text("SAGA.Line.tossed", { name }))],
      next: [hurt(attacker, usualAttack(attacker, UNARMED), target)],
    };
  },
);

/** Claws, which are any natural weapon that slashes, unless training has made more of bare hands. */
function crushingWith(attacker: SagaActor): Attack {
  const { stats } = attacker;
  const claw = stats.attacks.find(
    ({ weapon: { system } }) => system.group === "natural" && system.types.includes("slashing"),
  );
  return claw && !hasTrait(stats, "martialArts") ? claw : usualAttack(attacker, UNARMED);
}

function grappleOptions(attacker: SagaActor, victim: SagaActor): Offer["options"] {
  const { ref, name, system, stats } = attacker;
  const hold = takeHold(attacker, victim, "grappled");
  const pinned = timed("pinned", { source: name, other: ref, ...untilNextTurn(ref) });
  const pin = [
    ...hold,
    markUsed(attacker, "pin"),
    affect(victim.ref, [pinned], text("SAGA.Line.pinned", { name: victim.name })),
  ];
  const trip: Step[] = [
    markUsed(attacker, "trip"),
    letGo({ actor: ref, quietly: true }),
    setPosture({ actor: victim.ref, prone: true }),
  ];
  const squeeze = hurt(attacker, crushingWith(attacker), victim.ref);
  const thrown: Step = toss({ actor: ref, target: victim.ref });

  // Pin and Trip cannot both be used in one round.
  const pins: [Trait, Step[]][] = usedThisRound(attacker, "trip")
    ? []
    : [
        ["crush", [...pin, squeeze]],
        ["pin", pin],
      ];
  const trips: [Trait, Step[]][] = usedThisRound(attacker, "pin")
    ? []
    : [
        ["throw", [...trip, thrown]],
        ["trip", trip],
      ];
  const light = stats.attacks.filter(
    ({ weapon }) => weapon.system.equipped && !isBodily(weapon) && isLight(system, weapon),
  );
  return [
    ...[...pins, ...trips]
      .filter(([feat]) => hasTrait(stats, feat))
      .map(([id, steps]) => ({ id, label: text(`SAGA.Trait.${id}`), steps })),
    ...light.map((attack) => ({
      id: attack.weapon.id,
      label: attack.label,
      steps: [...hold, hurt(attacker, attack, victim.ref)],
    })),
    { id: "hold", label: text("SAGA.Offer.grapple.hold"), steps: hold },
  ];
}

defineFeature("grapple", {
  hitEffect: ({ hit, attacker, target }, usual) =>
    hit.strike.purpose.kind === "grapple"
      ? { next: [opposedGrapple({ actor: attacker.ref, target: target.ref })] }
      : usual,
});
