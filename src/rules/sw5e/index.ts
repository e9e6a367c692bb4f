import { extinguishing } from "../fifth/actions/basic.ts";
import { actionButton, type ActionList, buttonsFor, OUTSIDE_THE_TURN } from "../fifth/actions/buttons.ts";
import { usingOneOf } from "../fifth/actions/use.ts";
import { has } from "../fifth/held.ts";
import { fifthRuleset } from "../fifth/ruleset.ts";
import { guard, interact, regrip, reload } from "./actions.ts";
import { offHandAttack, otherEnd } from "./bonus-attacks.ts";
import { sw5eModel } from "./model.ts";
import { dismount, mount } from "./mounts.ts";
import { ready, trigger } from "./readying.ts";
import { TERMS } from "./terms.ts";

// prettier-ignore
const LIST: ActionList = {
  attack: ["multiattack", "grapple", "shove", "trip"],
  action: [
    "castPower", "dash", "disengage", "dodge", "guard", "help", "hide", "ready", "search",
    "useObject", "escape", "stabilize", "extinguish", "improvise",
  ],
  bonus: ["offHandAttack", "otherEnd", "reload"],
  reaction: ["opportunityAttack"],
  movement: ["move", "standUp", "dropProne", "mount", "dismount"],
  object: ["draw", "stow", "regrip", "interact"],
  free: ["drop", "letGo"],
  outside: OUTSIDE_THE_TURN,
};

const ICONS = {
  castPower: "fa-hand-sparkles",
  guard: "fa-user-shield",
  ready: "fa-stopwatch",
  useObject: "fa-bomb",
  offHandAttack: "fa-hand-back-fist",
  otherEnd: "fa-arrows-left-right",
  reload: "fa-battery-full",
  mount: "fa-horse",
  dismount: "fa-person-walking",
  regrip: "fa-hands-holding",
  interact: "fa-door-open",
};

export const sw5e = fifthRuleset({
  terms: TERMS,
  model: sw5eModel,
  actions: {
    castPower: usingOneOf("power", "force", "tech", "trait"),
    useObject: usingOneOf("object", "grenade", "medpac", "other"),
    extinguish: extinguishing("ignited"),
    guard,
    ready,
    trigger,
    offHandAttack,
    otherEnd,
    reload,
    regrip,
    interact,
    mount,
    dismount,
  },
  offers: { guard: "never", leapClear: "always" },
  buttons: (actor) => [
    ...buttonsFor(actor, LIST, ICONS),
    ...(has(actor, "readied") ? [actionButton("trigger", "fa-stopwatch", "tracker")] : []),
  ],
});
