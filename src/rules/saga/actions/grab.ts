import { futile } from "../../core/plans.ts";
import { text } from "../../core/text.ts";
import { defineFeature } from "../combat/events.ts";
import { breakHolds, letGo, takeHold } from "../combat/holds.ts";
import { objectIf } from "../combat/objections.ts";
import { UNARMED } from "../model/derive/unarmed.ts";
import { sizesAbove } from "../model/sizes.ts";
import { hasTimed, timedOf } from "../model/timed.ts";
import { attackDeed } from "./attack-plan.ts";
import { alsoObjecting, deed, type Deed, type Doing, lacking } from "./deed.ts";

export function holdDeed(doing: Doing, kind: "grab" | "grapple"): Deed {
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
  steps: [letGo({ actor: actor.ref })],
}));


defineFeature("grab", {
  hitEffect: ({ hit, attacker, target }, usual) =>
    hit.strike.purpose.kind === "grab" ? { next: takeHold(attacker, target, "grabbed") } : usual,
});
