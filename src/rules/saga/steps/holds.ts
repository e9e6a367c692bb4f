import { rollD20, type Rolling } from "../../core/dice.ts";
import type { Ref } from "../../core/intent.ts";
import { type Line, note, rollLine } from "../../core/lines.ts";
import type { Offer } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import { markUsed, usedThisRound } from "../attack/boons.ts";
import { readDamage } from "../attack/damage.ts";
import { usualAttack } from "../attack/handling.ts";
import { type Attack, isBodily, isLight } from "../derive/attacks.ts";
import { hasTrait } from "../derive/traits.ts";
import { UNARMED } from "../derive/unarmed.ts";
import { panelFor } from "../modifiers.ts";
import { timed, timedOf, untilNextTurn, without } from "../timed.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import type { Trait } from "../workings/traits.ts";
import { affect } from "./effects.ts";
import type { Step, StepOf } from "./step.ts";
import { VERDICTS } from "./strike.ts";

export function takeHold(
  holder: SagaFighter,
  victim: SagaFighter,
  kind: "grabbed" | "grappled",
): Step[] {
  const holding = timed("holding", { source: victim.name, other: victim.ref, ends: "encounter" });
  const held = timed(kind, { source: holder.name, other: holder.ref, ends: "encounter" });
  return [
    { type: "letGo", actor: holder.ref, quietly: true },
    affect(holder.ref, [holding]),
    affect(victim.ref, [held], text(`SAGA.Line.${kind}`, { name: victim.name })),
  ];
}

/** The opposed grapple checks. A tie goes to the attacker. */
export function* rollGrapples(
  attacker: SagaFighter,
  victim: SagaFighter,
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

export function* grapple(
  { actor, target }: StepOf<"grapple">,
  world: SagaWorld,
): Rolling<SagaOutcome> {
  const [attacker, victim] = [world.fighter(actor), world.fighter(target)];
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
}

function hurt({ ref }: SagaFighter, attack: Attack, target: Ref): Step {
  return {
    type: "damage",
    actor: ref,
    target,
    damage: readDamage(panelFor({}), ref, attack),
    critical: false,
  };
}

/** Throw, if the trip that it begins with has worked. */
export function toss({ actor, target }: StepOf<"toss">, world: SagaWorld): SagaOutcome {
  const [attacker, { name, system }] = [world.fighter(actor), world.fighter(target)];
  if (!system.prone) return {};
  return {
    lines: [note(text("SAGA.Line.tossed", { name }))],
    next: [hurt(attacker, usualAttack(attacker, UNARMED), target)],
  };
}

/** Claws, which are any natural weapon that slashes, unless training has made more of bare hands. */
function crushingWith(attacker: SagaFighter): Attack {
  const { stats } = attacker;
  const claw = stats.attacks.find(
    ({ weapon: { system } }) => system.group === "natural" && system.types.includes("slashing"),
  );
  return claw && !hasTrait(stats, "martialArts") ? claw : usualAttack(attacker, UNARMED);
}

function grappleOptions(attacker: SagaFighter, victim: SagaFighter): Offer<Step>["options"] {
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
    { type: "letGo", actor: ref, quietly: true },
    { type: "posture", actor: victim.ref, prone: true },
  ];
  const squeeze = hurt(attacker, crushingWith(attacker), victim.ref);
  const thrown: Step = { type: "toss", actor: ref, target: victim.ref };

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

/** The holder's half of ending a hold. */
export function letGo({ actor, quietly }: StepOf<"letGo">, world: SagaWorld): SagaOutcome {
  const { name, system } = world.fighter(actor);
  const holds = timedOf(system, "holding");
  return {
    lines: quietly
      ? []
      : holds.map(({ source }) => note(text("SAGA.Line.letsGo", { name, foe: source }))),
    patch: { actor, system: { timed: without(system, "holding") } },
    next: holds
      .filter(({ other }) => world.has(other))
      .map(({ other }) => ({ type: "release", actor: other, holders: [actor] })),
  };
}

/** The victim's half. */
export function release({ actor, holders }: StepOf<"release">, world: SagaWorld): SagaOutcome {
  const { system } = world.fighter(actor);
  const ended = timedOf(system, "grabbed", "grappled", "pinned").filter(({ other }) =>
    holders.includes(other),
  );
  return {
    patch: { actor, system: { timed: system.timed.filter((each) => !ended.includes(each)) } },
  };
}

/** Frees a victim from these holders, on both sides. */
export function breakHolds(victim: Ref, holders: Ref[], world: SagaWorld): Step[] {
  const present = holders.filter((holder) => world.has(holder));
  return [
    { type: "release", actor: victim, holders },
    ...present.map((actor): Step => ({ type: "letGo", actor })),
  ];
}
