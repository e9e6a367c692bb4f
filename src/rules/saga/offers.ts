import { recordOf } from "../core/records.ts";
import type { Lapse, OfferKind } from "../core/ruleset.ts";
import { text, type Text } from "../core/text.ts";
import { cannotAct } from "./combat/incapacity.ts";
import { isThreatening } from "./combat/map/threat.ts";
import { mayParry } from "./features/talents/block-deflect.ts";
import { isOut } from "./model/creature.ts";
import { isCaught } from "./model/derive/defenses.ts";
import { hasTimed } from "./model/timed.ts";
import type { SagaActor, SagaWorld } from "./model/types.ts";

/** What costs nothing that its owner might want later, or saves their life. */
const TAKEN = [
  "avoidCollision",
  "block",
  "cheatDeath",
  "cleave",
  "deflect",
  "dogfightShot",
  "grapple",
  "opportunity",
  "rebound",
  "redirectShot",
  "retarget",
  "takeWeapon",
  "trigger",
  "vehicularCombat",
  "weakenResolve",
];

/** What spends a point or a use, has a price, or is only good if its owner picks the time and place. */
const DECLINED = [
  "banthaRush",
  "costlyTrigger",
  "delayDamage",
  "escapeRebuke",
  "harmsWay",
  "intercept",
  "negateEnergy",
  "readied",
  "rebuke",
  "shieldAlly",
  "standFirm",
  "temptation",
];

/** What asks nothing of whoever answers, so that it stands even if they cannot act. */
const INVOLUNTARY = ["delayDamage", "temptation", "standFirm", "askedCheck", "stray", "steal"];

/** Every kind of offer, with what it comes to when nobody answers. */
export const OFFERS = recordOf([...TAKEN, ...DECLINED], (kind): OfferKind => ({
  name: `SAGA.Offer.${kind}.name`,
  fallback: TAKEN.includes(kind) ? "always" : "never",
}));

/** Why an offer that has stood open for a while no longer applies. */
export function lapseOf({ kind }: { kind: string }, to: SagaActor, world: SagaWorld): Lapse | null {
  const { name, system } = to;
  if (kind === "cheatDeath") {
    if (system.dead) return { why: text("BB.Lapse.dead", { name }), declines: false };
    // Only under that setting can a blow kill someone who has hit points left.
    const isDying =
      system.hp.value === 0 || (isOut(system) && world.settings.forcePointStopsAnyDeath);
    return isDying ? null : { why: text("SAGA.Lapse.recovered", { name }), declines: false };
  }
  const why = INVOLUNTARY.includes(kind) ? undefined : (cannotAct(to)[0] ?? hindrance(kind, to));
  // The last option of a grapple is to hold on, which is no way to decline.
  return why ? { why, declines: kind !== "grapple" } : null;
}

/** What keeps someone who can act from taking this offer. */
function hindrance(kind: string, to: SagaActor): Text | undefined {
  const { name, system } = to;
  if (kind === "block" || kind === "deflect")
    return mayParry(to, kind) ? undefined : text("SAGA.Lapse.cannotParry", { name });
  if (kind === "readied")
    return hasTimed(system, "readied")
      ? undefined
      : text("SAGA.Objection.nothingReadied", { name });
  if (kind === "opportunity")
    return isThreatening(to) ? undefined : text("SAGA.Objection.threatensNothing");
  const isReaction = ["negateEnergy", "rebuke", "shieldAlly", "vehicularCombat"].includes(kind);
  return isReaction && isCaught(system) ? text("SAGA.Lapse.cannotReact", { name }) : undefined;
}
