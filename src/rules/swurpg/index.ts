import * as v from "valibot";
import { multiattack, opportunityAttack } from "../fifth/actions/attack.ts";
import { dash, dodge, extinguishing, help } from "../fifth/actions/basic.ts";
import { firstAid } from "../fifth/actions/care.ts";
import { improvise } from "../fifth/actions/checks.ts";
import { escape, grapple, letGo, shove, trip } from "../fifth/actions/grappling.ts";
import { draw, stow } from "../fifth/actions/handling.ts";
import { OUTSIDE_THE_TURN, under } from "../fifth/actions/index.ts";
import { dropProne, move, standUp } from "../fifth/actions/movement.ts";
import { hide, search } from "../fifth/actions/stealth.ts";
import { usingOneOf } from "../fifth/actions/use.ts";
import { fifthRuleset } from "../fifth/ruleset.ts";
import { autofire } from "./autofire.ts";
import { stopBleeding } from "./care.ts";
import { swurpgEdition } from "./edition.ts";
import { settingsSchema, swurpgModel } from "./model.ts";
import { TERMS } from "./terms.ts";
import { aim, brace, disengageOrFlee } from "./turns.ts";

const useTrait = usingOneOf("fa-star", "trait", "trait");
const useForcePower = usingOneOf("fa-hand-sparkles", "power", "force");
const useObject = usingOneOf("fa-bomb", "object", "grenade", "other");
const treatInjury = usingOneOf("fa-briefcase-medical", "medpac", "medpac");

export const swurpg = fifthRuleset({
  terms: TERMS,
  model: swurpgModel,
  settingsSchema: v.pipe(
    settingsSchema,
    v.transform((chosen) => ({ ...chosen, edition: swurpgEdition(chosen) })),
  ),
  actionList: [
    under("movement", { move, standUp, dropProne, aim, brace }),
    under("action", {
      multiattack,
      autofire,
      useTrait,
      useForcePower,
      useObject,
      dash,
      disengage: disengageOrFlee,
      dodge,
      hide,
      help,
      search,
      grapple,
      shove,
      trip,
      escape,
      treatInjury,
      stabilize: firstAid,
      stopBleeding,
      extinguish: extinguishing("burning"),
      improvise,
    }),
    under("reaction", { opportunityAttack }),
    under("free", { draw, stow, letGo }),
    OUTSIDE_THE_TURN,
  ],
  offers: { charm: "always" },
});
