import { extinguishing } from "../fifth/actions/basic.ts";
import { type ActionList, buttonsFor, OUTSIDE_THE_TURN } from "../fifth/actions/buttons.ts";
import { usingOneOf } from "../fifth/actions/use.ts";
import { fifthRuleset } from "../fifth/ruleset.ts";
import { autofire } from "./autofire.ts";
import { stopBleeding } from "./care.ts";
import { swurpgModel } from "./model.ts";
import { TERMS } from "./terms.ts";
import { aim, brace, disengageOrFlee } from "./turns.ts";

// prettier-ignore
const LIST: ActionList = {
  movement: ["move", "standUp", "dropProne", "aim", "brace"],
  action: [
    "multiattack", "autofire", "useTrait", "useForcePower", "useObject", "dash", "disengage",
    "dodge", "hide", "help", "search", "grapple", "shove", "trip", "escape", "treatInjury",
    "stabilize", "stopBleeding", "extinguish", "improvise",
  ],
  reaction: ["opportunityAttack"],
  free: ["draw", "stow", "letGo"],
  outside: OUTSIDE_THE_TURN,
};

const ICONS = {
  aim: "fa-crosshairs",
  brace: "fa-anchor",
  autofire: "fa-ellipsis",
  useTrait: "fa-star",
  useForcePower: "fa-hand-sparkles",
  useObject: "fa-bomb",
  treatInjury: "fa-briefcase-medical",
  stopBleeding: "fa-droplet-slash",
};

export const swurpg = fifthRuleset({
  terms: TERMS,
  model: swurpgModel,
  actions: {
    useTrait: usingOneOf("trait", "trait"),
    useForcePower: usingOneOf("power", "force"),
    useObject: usingOneOf("object", "grenade", "other"),
    treatInjury: usingOneOf("medpac", "medpac"),
    extinguish: extinguishing("burning"),
    disengage: disengageOrFlee,
    aim,
    brace,
    autofire,
    stopBleeding,
  },
  offers: { charm: "always" },
  buttons: (actor) => buttonsFor(actor, LIST, ICONS),
});
