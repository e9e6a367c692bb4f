import { recordOf } from "../core/records.ts";
import type { OfferKind } from "../core/ruleset.ts";

/** What costs nothing that its owner might want later, or saves their life. */
const TAKEN = [
  "avoidCollision",
  "block",
  "cheatDeath",
  "cleave",
  "deflect",
  "dogfightShot",
  "grapple",
  "igniteFervor",
  "opportunity",
  "rebound",
  "redirectShot",
  "retarget",
  "takeWeapon",
  "vehicularCombat",
  "weakenResolve",
];

/** What spends a point or a use, has a price, or is only good if its owner picks the time and place. */
const DECLINED = [
  "banthaRush",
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

/** Every kind of offer, with what it comes to when nobody answers. */
export const OFFERS = recordOf([...TAKEN, ...DECLINED], (kind): OfferKind => ({
  name: `SAGA.Offer.${kind}.name`,
  fallback: TAKEN.includes(kind) ? "always" : "never",
}));
