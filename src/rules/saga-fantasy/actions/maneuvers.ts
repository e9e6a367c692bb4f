import { type ActionForm, labelled } from "../../core/action-form.ts";
import type { Intent, Ref } from "../../core/intent.ts";
import type { Step } from "../../core/steps.ts";
import { type Text, text, verbatim } from "../../core/text.ts";
import { planAttack } from "../../saga/actions/attack-plan.ts";
import { lacking, pickWeapon, withViolations } from "../../saga/actions/define.ts";
import { fullAttack } from "../../saga/actions/full-attack.ts";
import { attackRolls } from "../../saga/combat/attack/attack-roll.ts";
import { sharedAttackRoll } from "../../saga/combat/attack/full-attack.ts";
import { provoke, stopIfDown } from "../../saga/combat/attack/opportunity.ts";
import { prepareAttack } from "../../saga/combat/attack/prepare.ts";
import { readGuards } from "../../saga/combat/map/reach.ts";
import { carriedItems } from "../../saga/combat/objects.ts";
import type { Purpose } from "../../saga/combat/schemas.ts";
import { violation, violationIf } from "../../saga/combat/violations.ts";
import { inHand, usualAttack } from "../../saga/combat/weapons.ts";
import { isHelpless } from "../../saga/model/creature.ts";
import type { Attack } from "../../saga/model/derive/attacks.ts";
import { UNARMED } from "../../saga/model/derive/unarmed.ts";
import { sizesAbove } from "../../saga/model/sizes.ts";
import { timedOf } from "../../saga/model/timed.ts";
import type { SagaActor } from "../../saga/model/types.ts";
import { sagaActor, sagaWorld } from "../border.ts";
import { counting } from "../marks.ts";
import { DIRECTIONS } from "../shoving.ts";
import { currentSize } from "../sizes.ts";
import { rollFeint } from "../steps/maneuvers.ts";
import { tell } from "../steps/report.ts";
import { type Maneuver, MANEUVERS } from "../terms.ts";
import type { FantasyAction, FantasyActor } from "../types.ts";
import { asked, refuseIf } from "../words.ts";
import { isClumsy } from "./base-attack.ts";
import { amended, barredBy, defineFantasyAction, inherited, objecting } from "./define.ts";

function meleeWeapons(actor: SagaActor): Attack[] {
  return inHand(actor).filter(({ melee }) => melee);
}

function pickItem(
  form: ActionForm,
  id: string,
  items: { id: string; name: string }[],
): string | undefined {
  const options = items.map(({ id, name }) => ({ value: id, label: verbatim(name) }));
  return options[0] && form.pick(id, options, options[0].value, asked(id));
}

/** What the attacker must name beforehand. Undefined if the target has nothing to name. */
function readDetail(id: Maneuver, form: ActionForm, target: FantasyActor): string | undefined {
  const carried = carriedItems(sagaActor(target));
  const held = carried.filter(({ type, system }) => type === "weapon" && system.equipped);
  const shields = target.items.filter(({ type }) => type === "fantasyArmor").map(({ id }) => id);
  switch (id) {
    case "disarm":
      return pickItem(form, "heldWeapon", held);
    case "sunder":
      return pickItem(form, "sundered", carried);
    case "steal":
      return pickItem(
        form,
        "stolen",
        carried.filter((item) => !held.includes(item) && !shields.includes(item.id)),
      );
    case "reposition":
      return form.pick("direction", labelled(DIRECTIONS), "n", asked("direction"));
    case "bullRush":
      return target.space
        ? ""
        : String(form.optionalNumber("wallAfter", [0, 99], asked("wallAfter")) ?? "");
    default:
      return "";
  }
}

function readManeuver(
  id: Maneuver,
  form: ActionForm,
  actor: SagaActor,
  target: FantasyActor,
): { purpose: Purpose; violations: Text[]; missing: Text | undefined } {
  const detail = readDetail(id, form, target);
  const tooBig = id === "bullRush" && sizesAbove(currentSize(target.system), actor.system.size) > 1;
  return {
    purpose: { kind: "variant", id, harms: id === "sunder", detail: detail ?? "" },
    violations: refuseIf(tooBig, "tooBigToPush", { name: target.name }),
    missing: detail === undefined ? text(`FANTASY.Missing.${id}`) : undefined,
  };
}

const NEEDS_DETAIL: Maneuver[] = ["disarm", "sunder", "steal", "reposition"];

const ICONS: Record<Maneuver, string> = {
  trip: "fa-person-falling",
  grapple: "fa-people-pulling",
  disarm: "fa-hand-back-fist",
  sunder: "fa-hammer",
  bullRush: "fa-angles-right",
  overrun: "fa-person-running",
  reposition: "fa-arrows-up-down-left-right",
  steal: "fa-sack-dollar",
};

export function maneuver(id: Maneuver): FantasyAction {
  return defineFantasyAction(
    { icon: ICONS[id], cost: "standard", targeted: true, asks: NEEDS_DETAIL.includes(id) },
    (context, world) => {
      const { actor, target, form } = context;
      if (!target) return lacking("target");
      const weapon =
        (id !== "grapple" && pickWeapon(context, meleeWeapons(actor))?.weapon.id) || UNARMED;
      const { purpose, violations, missing } = readManeuver(
        id,
        form,
        actor,
        world.actor(target.ref),
      );
      if (missing) return { steps: [], missing };
      return {
        ...withViolations(planAttack(context, weapon, { purpose }), ...violations),
        provokes: isClumsy(actor) && [target.ref],
      };
    },
  );
}

/** Saga's full attack, one of whose rolls may be a maneuver. */
export const fullAttackWithManeuver = amended(inherited(fullAttack), (plan, intent, world) => {
  const { form } = plan;
  const steps = plan.opening.next ?? [];
  const volleys = steps.filter(sharedAttackRoll.is);
  if (intent.targets.length === 0) return plan;
  const id = form.pick<Maneuver | "none">(
    "maneuver",
    [{ value: "none", label: text("SAGA.None") }, ...labelled(MANEUVERS)],
    "none",
    asked("maneuver"),
  );
  if (id === "none") return plan;
  const swapped =
    volleys[form.number("maneuverAt", 1, [1, volleys.length], asked("maneuverAt")) - 1];
  const target = swapped?.strike.target;
  if (!swapped || !target) return plan;

  const saga = sagaWorld(world);
  const actor = saga.actor(intent.actor);
  const { purpose, violations, missing } = readManeuver(id, form, actor, world.actor(target));
  const suits = id !== "grapple" && usualAttack(actor, swapped.strike.weapon).melee;
  const strike = { ...swapped.strike, purpose, weapon: suits ? swapped.strike.weapon : UNARMED };
  const guards = isClumsy(actor) ? readGuards(form, actor, saga, [target]) : [];
  // No other target is offered if this one has fallen: what was named belongs to it.
  const instead: Step[] = [...provoking(actor.ref, guards), attackRolls({ strikes: [strike] })];
  return {
    ...objecting(plan, [...violations, ...(missing ? [] : prepareAttack(strike, saga).violations)]),
    missing,
    opening: { next: steps.flatMap((step) => (step === swapped ? instead : step)) },
  };
});

export function hasManeuver({ choices }: Intent): boolean {
  return MANEUVERS.values.some((id) => id === choices.maneuver);
}

export function provoking(actor: Ref, guards: Ref[]): Step[] {
  return guards.length > 0 ? [provoke({ actor, guards }), stopIfDown({ actor })] : [];
}

export const feint = defineFantasyAction(
  { icon: "fa-masks-theater", cost: "standard", targeted: true },
  ({ actor, target }) => {
    if (!target) return lacking("target");
    return {
      tags: [verbatim(target.name)],
      provokes: isClumsy(actor) && [target.ref],
      steps: [rollFeint({ actor: actor.ref, target: target.ref })],
    };
  },
);

export const keepGrip = defineFantasyAction(
  { icon: "fa-hand", cost: "swift" },
  ({ actor }, world) => {
    const [hold] = timedOf(actor.system, "holding");
    if (!hold) return barredBy(violation("holdsNobody", actor));
    return {
      steps: [
        ...counting(actor.ref, "gripKept", world),
        tell("keepsGrip", { name: actor.name, foe: hold.source }),
      ],
    };
  },
);

export const escapeGrapple = defineFantasyAction(
  { icon: "fa-link-slash", cost: "standard" },
  (context) => {
    const { actor, intent, world } = context;
    const hold = timedOf(actor.system, "grappled").find(({ other }) => world.has(other));
    if (!hold) return barredBy(text("FANTASY.Objection.notGrappled"));
    const aims = [{ ref: hold.other, choices: intent.targets[0]?.choices ?? {} }];
    const purpose = { kind: "variant", id: "escape", harms: false, detail: "" } as const;
    const made = planAttack({ ...context, intent: { ...intent, targets: aims } }, UNARMED, {
      purpose,
    });
    return { ...made, aims, provokes: isClumsy(actor) && [hold.other] };
  },
);

/** Unlike Saga's, it takes a roll. */
export const rolledCoupDeGrace = defineFantasyAction(
  { icon: "fa-skull", cost: "full", targeted: true },
  (context) => {
    const { actor, target } = context;
    if (!target) return lacking("target");
    const weapon = pickWeapon(context, inHand(actor))?.weapon.id ?? UNARMED;
    return withViolations(
      planAttack(context, weapon, {
        purpose: { kind: "variant", id: "coupDeGrace", harms: true, detail: "" },
      }),
      ...violationIf(!isHelpless(target.system), "notHelpless", target),
    );
  },
);
