import { clockFor } from "../../core/clock.ts";
import { futile } from "../../core/plans.ts";
import { text, verbatim } from "../../core/text.ts";
import { usualAttack } from "../attack/handling.ts";
import { type Attack, isBodily } from "../derive/attacks.ts";
import { hasTrait, isTrained } from "../derive/traits.ts";
import { UNARMED } from "../derive/unarmed.ts";
import { alliesOf } from "../sides.ts";
import { sizesAbove } from "../sizes.ts";
import { affect } from "../steps/effects.ts";
import { breakHolds } from "../steps/holds.ts";
import { effect, hasTimed, timed, timedOf, untilNextTurn } from "../timed.ts";
import { spentThisTurn } from "../turns/budget.ts";
import type { Trait } from "../workings/traits.ts";
import { alsoObjecting, attackDeed } from "./attack.ts";
import { deed, type Deed, type Doing, inHand, lacking, objectIf, pickWeapon } from "./deed.ts";

const GRAPPLING_FEATS: Trait[] = ["pin", "trip", "crush", "throw"];

export const aidAttack = deed({ cost: "standard", targeted: true, asks: true }, (doing) => {
  const { actor, target, world, panel } = doing;
  const allies = alliesOf(actor, world).map(({ ref, name }) => ({
    value: ref,
    label: verbatim(name),
  }));
  if (!allies[0]) return lacking("ally");
  const ally = panel.pick("ally", allies, allies[0].value);
  if (!target) return lacking("target");
  const weapon = pickWeapon(doing, inHand(actor))?.weapon.id ?? UNARMED;
  return attackDeed(doing, weapon, { purpose: { kind: "aid", ally } });
});

export const suppress = deed({ cost: "standard", targeted: true }, (doing) => {
  if (!doing.target) return lacking("target");
  const weapon = pickWeapon(doing, inHand(doing.actor))?.weapon.id ?? UNARMED;
  return attackDeed(doing, weapon, { purpose: { kind: "suppress" } });
});

export const disarm = deed({ cost: "standard", targeted: true, asks: true }, (doing) => {
  const { actor, target } = doing;
  if (!target) return lacking("target");
  const able = ({ melee }: Attack): boolean => melee || hasTrait(actor.stats, "rangedDisarm");
  const own = inHand(actor).toSorted((a, b) => Number(able(b)) - Number(able(a)));
  const attack = pickWeapon(doing, own) ?? usualAttack(actor, UNARMED);
  const held = pickWeapon(
    doing,
    inHand(target).filter(({ weapon }) => !isBodily(weapon)),
    "heldWeapon",
  );
  if (!held) return lacking("heldWeapon");
  return alsoObjecting(
    attackDeed(doing, attack.weapon.id, { purpose: { kind: "disarm", item: held.weapon.id } }),
    ...objectIf(!able(attack), "noRangedDisarm", actor),
  );
});

function holdDeed(doing: Doing, kind: "grab" | "grapple"): Deed {
  const { actor, target } = doing;
  if (!target) return lacking("target");
  const busy = timedOf(actor.system, "holding").some(({ other }) => other !== target.ref);
  return alsoObjecting(
    attackDeed(doing, UNARMED, { purpose: { kind } }),
    ...objectIf(sizesAbove(target.system.size, actor.system.size) > 1, "tooBig", target),
    ...objectIf(busy, "alreadyHolding", actor),
  );
}

export const grab = deed({ cost: "standard", targeted: true }, (doing) => holdDeed(doing, "grab"));

export const grappleAttack = deed({ cost: "standard", targeted: true }, (doing) => {
  const trained = GRAPPLING_FEATS.some((feat) => hasTrait(doing.actor.stats, feat));
  return alsoObjecting(
    holdDeed(doing, "grapple"),
    ...objectIf(!trained, "noGrapplingFeat", doing.actor),
  );
});

/** Sheds one grabber for each character level. */
export const breakGrab = deed({ cost: "standard", asks: true }, ({ actor, world, panel }) => {
  const grabs = timedOf(actor.system, "grabbed");
  const most = Math.max(1, actor.stats.level.total);
  const shed = grabs.filter(({ source }, index) =>
    panel.switch(`shed-${index}`, index < most, {
      label: text("SAGA.Choice.shed", { name: source }),
    }),
  );
  return {
    objections: [
      ...futile(objectIf(grabs.length === 0, "notGrabbed", actor)),
      ...objectIf(shed.length > most, "tooManyGrabbers", actor, { most }),
    ],
    steps: breakHolds(
      actor.ref,
      shed.map(({ other }) => other),
      world,
    ),
  };
});

export const releaseHold = deed({ cost: "free" }, ({ actor }) => ({
  objections: futile(objectIf(!hasTimed(actor.system, "holding"), "holdsNobody", actor)),
  steps: [{ type: "letGo", actor: actor.ref }],
}));

export const aim = deed({ cost: "swift", targeted: true }, ({ actor, target }) => {
  const aiming = timed("aiming", {
    other: target?.ref ?? "",
    source: target?.name ?? "",
    ends: "nextAttack",
  });
  return {
    costs: ["swift", "swift"],
    provokes: [],
    steps: [affect(actor.ref, [aiming], text("SAGA.Line.aims", { name: actor.name }), "aiming")],
  };
});

function defend({ actor, world }: Doing, total: boolean): Deed {
  const { ref, name } = actor;
  const nimble = isTrained(actor.stats, "acrobatics");
  const bonus = total ? (nimble ? 10 : 5) : nimble ? 5 : 2;
  const effects = [effect("reflex", bonus, "dodge"), ...(total ? [] : [effect("attack", -5)])];
  const add = [
    timed("defensive", { effects, detail: total ? "total" : "", ...untilNextTurn(ref) }),
  ];
  if (!total && world.settings.defensiveIncludesAttack) {
    add.push(timed("prepaid", { detail: "attack", ends: "turnEnd", of: ref }));
  }
  const clock = clockFor(world.clock, ref);
  const attacked = !!clock && spentThisTurn(actor, clock).some(({ attack }) => attack);
  return {
    objections: objectIf(total && attacked, "hasAttacked", actor),
    steps: [
      affect(
        ref,
        add,
        text(total ? "SAGA.Line.totalDefense" : "SAGA.Line.defensive", { name, bonus }),
        "defensive",
      ),
    ],
  };
}

export const fightDefensively = deed({ cost: "standard" }, (doing) => defend(doing, false));
export const totalDefense = deed({ cost: "standard" }, (doing) => defend(doing, true));
