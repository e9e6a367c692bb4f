import type { Intent, Ref } from "../../core/intent.ts";
import { labelled, type Panel } from "../../core/panel.ts";
import type { Step } from "../../core/steps.ts";
import { type Text, text, verbatim } from "../../core/text.ts";
import { attackDeed } from "../../saga/actions/attack-plan.ts";
import { alsoObjecting, lacking, pickWeapon } from "../../saga/actions/deed.ts";
import { fullAttack } from "../../saga/actions/full-attack.ts";
import { attackRolls } from "../../saga/combat/attack/attack-roll.ts";
import { sharedAttackRoll } from "../../saga/combat/attack/full-attack.ts";
import { provoke, stopIfDown } from "../../saga/combat/attack/opportunity.ts";
import { lineUp } from "../../saga/combat/attack/prepare.ts";
import { readGuards } from "../../saga/combat/map/reach.ts";
import { objectIf, objection } from "../../saga/combat/objections.ts";
import { carriedItems } from "../../saga/combat/objects.ts";
import type { Purpose } from "../../saga/combat/schemas.ts";
import { inHand, usualAttack } from "../../saga/combat/weapons.ts";
import { isHelpless } from "../../saga/model/creature.ts";
import type { Attack } from "../../saga/model/derive/attacks.ts";
import { UNARMED } from "../../saga/model/derive/unarmed.ts";
import { sizesAbove } from "../../saga/model/sizes.ts";
import { timedOf } from "../../saga/model/timed.ts";
import type { SagaFighter } from "../../saga/model/types.ts";
import { sagaFighter, sagaWorld } from "../border.ts";
import { counting } from "../marks.ts";
import { DIRECTIONS } from "../shoving.ts";
import { currentSize } from "../sizes.ts";
import { rollFeint } from "../steps/maneuvers.ts";
import { type Maneuver, MANEUVERS } from "../terms.ts";
import type { FantasyAction, FantasyFighter } from "../types.ts";
import { asked, refuseIf, tell } from "../words.ts";
import { isClumsy } from "./base-attack.ts";
import { amended, barredBy, fantasyDeed, inherited, objecting } from "./deed.ts";

function meleeWeapons(actor: SagaFighter): Attack[] {
  return inHand(actor).filter(({ melee }) => melee);
}

function pickItem(
  panel: Panel,
  id: string,
  items: { id: string; name: string }[],
): string | undefined {
  const options = items.map(({ id, name }) => ({ value: id, label: verbatim(name) }));
  return options[0] && panel.pick(id, options, options[0].value, asked(id));
}

/** What the attacker must name beforehand. Undefined if the target has nothing to name. */
function readDetail(id: Maneuver, panel: Panel, target: FantasyFighter): string | undefined {
  const carried = carriedItems(sagaFighter(target));
  const held = carried.filter(({ type, system }) => type === "weapon" && system.equipped);
  const shields = target.items.filter(({ type }) => type === "fantasyArmor").map(({ id }) => id);
  switch (id) {
    case "disarm":
      return pickItem(panel, "heldWeapon", held);
    case "sunder":
      return pickItem(panel, "sundered", carried);
    case "steal":
      return pickItem(
        panel,
        "stolen",
        carried.filter((item) => !held.includes(item) && !shields.includes(item.id)),
      );
    case "reposition":
      return panel.pick("direction", labelled(DIRECTIONS), "n", asked("direction"));
    case "bullRush":
      return target.space
        ? ""
        : String(panel.optionalNumber("wallAfter", [0, 99], asked("wallAfter")) ?? "");
    default:
      return "";
  }
}

function readManeuver(
  id: Maneuver,
  panel: Panel,
  actor: SagaFighter,
  target: FantasyFighter,
): { purpose: Purpose; objections: Text[]; missing: Text | undefined } {
  const detail = readDetail(id, panel, target);
  const tooBig = id === "bullRush" && sizesAbove(currentSize(target.system), actor.system.size) > 1;
  return {
    purpose: { kind: "variant", id, harms: id === "sunder", detail: detail ?? "" },
    objections: refuseIf(tooBig, "tooBigToPush", { name: target.name }),
    missing: detail === undefined ? text(`FANTASY.Missing.${id}`) : undefined,
  };
}

const NEEDS_DETAIL: Maneuver[] = ["disarm", "sunder", "steal", "reposition"];

export function maneuver(id: Maneuver): FantasyAction {
  return fantasyDeed(
    { cost: "standard", targeted: true, asks: NEEDS_DETAIL.includes(id) },
    (doing, world) => {
      const { actor, target, panel } = doing;
      if (!target) return lacking("target");
      const weapon =
        (id !== "grapple" && pickWeapon(doing, meleeWeapons(actor))?.weapon.id) || UNARMED;
      const { purpose, objections, missing } = readManeuver(
        id,
        panel,
        actor,
        world.fighter(target.ref),
      );
      if (missing) return { steps: [], missing };
      return {
        ...alsoObjecting(attackDeed(doing, weapon, { purpose }), ...objections),
        provokes: isClumsy(actor) && [target.ref],
      };
    },
  );
}

/** Saga's full attack, one of whose rolls may be a maneuver. */
export const fullAttackWithManeuver = amended(inherited(fullAttack), (plan, intent, world) => {
  const { panel } = plan;
  const steps = plan.opening.next ?? [];
  const volleys = steps.filter(sharedAttackRoll.is);
  if (intent.targets.length === 0) return plan;
  const id = panel.pick<Maneuver | "none">(
    "maneuver",
    [{ value: "none", label: text("SAGA.None") }, ...labelled(MANEUVERS)],
    "none",
    asked("maneuver"),
  );
  if (id === "none") return plan;
  const swapped =
    volleys[panel.number("maneuverAt", 1, [1, volleys.length], asked("maneuverAt")) - 1];
  const target = swapped?.strike.target;
  if (!swapped || !target) return plan;

  const saga = sagaWorld(world);
  const actor = saga.fighter(intent.actor);
  const { purpose, objections, missing } = readManeuver(id, panel, actor, world.fighter(target));
  const suits = id !== "grapple" && usualAttack(actor, swapped.strike.weapon).melee;
  const strike = { ...swapped.strike, purpose, weapon: suits ? swapped.strike.weapon : UNARMED };
  const guards = isClumsy(actor) ? readGuards(panel, actor, saga, [target]) : [];
  // No other target is offered if this one has fallen: what was named belongs to it.
  const instead: Step[] = [...provoking(actor.ref, guards), attackRolls({ strikes: [strike] })];
  return {
    ...objecting(plan, [...objections, ...(missing ? [] : lineUp(strike, saga).objections)]),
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

export const feint = fantasyDeed({ cost: "standard", targeted: true }, ({ actor, target }) => {
  if (!target) return lacking("target");
  return {
    tags: [verbatim(target.name)],
    provokes: isClumsy(actor) && [target.ref],
    steps: [rollFeint({ actor: actor.ref, target: target.ref })],
  };
});

export const keepGrip = fantasyDeed({ cost: "swift" }, ({ actor }, world) => {
  const [hold] = timedOf(actor.system, "holding");
  if (!hold) return barredBy(objection("holdsNobody", actor));
  return {
    steps: [
      ...counting(actor.ref, "gripKept", world),
      tell("keepsGrip", { name: actor.name, foe: hold.source }),
    ],
  };
});

export const escapeGrapple = fantasyDeed({ cost: "standard" }, (doing) => {
  const { actor, intent, world } = doing;
  const hold = timedOf(actor.system, "grappled").find(({ other }) => world.has(other));
  if (!hold) return barredBy(text("FANTASY.Objection.notGrappled"));
  const aims = [{ ref: hold.other, choices: intent.targets[0]?.choices ?? {} }];
  const purpose = { kind: "variant", id: "escape", harms: false, detail: "" } as const;
  const made = attackDeed({ ...doing, intent: { ...intent, targets: aims } }, UNARMED, { purpose });
  return { ...made, aims, provokes: isClumsy(actor) && [hold.other] };
});

/** Unlike Saga's, it takes a roll. */
export const rolledCoupDeGrace = fantasyDeed({ cost: "full", targeted: true }, (doing) => {
  const { actor, target } = doing;
  if (!target) return lacking("target");
  const weapon = pickWeapon(doing, inHand(actor))?.weapon.id ?? UNARMED;
  return alsoObjecting(
    attackDeed(doing, weapon, {
      purpose: { kind: "variant", id: "coupDeGrace", harms: true, detail: "" },
    }),
    ...objectIf(!isHelpless(target.system), "notHelpless", target),
  );
});
