import * as v from "valibot";
import { multiattack, opportunityAttack } from "../fifth/actions/attack.ts";
import { dash, disengage, dodge, extinguishing, help } from "../fifth/actions/basic.ts";
import { firstAid } from "../fifth/actions/care.ts";
import { improvise } from "../fifth/actions/checks.ts";
import { escape, grapple, letGo, shove, trip } from "../fifth/actions/grappling.ts";
import { draw, drop, stow } from "../fifth/actions/handling.ts";
import { OUTSIDE_THE_TURN, under } from "../fifth/actions/index.ts";
import { dropProne, move, standUp } from "../fifth/actions/movement.ts";
import { hide, search } from "../fifth/actions/stealth.ts";
import { usingOneOf } from "../fifth/actions/use.ts";
import { fifthRuleset } from "../fifth/ruleset.ts";
import { guard, interact, regrip, reload } from "./actions.ts";
import { offHandAttack, otherEnd } from "./bonus-attacks.ts";
import { sw5eEdition } from "./edition.ts";
import { settingsSchema, sw5eModel } from "./model.ts";
import { dismount, mount } from "./mounts.ts";
import { ready, trigger } from "./readying.ts";
import { TERMS } from "./terms.ts";

const castPower = usingOneOf("fa-hand-sparkles", "power", "force", "tech", "trait");
const useObject = usingOneOf("fa-bomb", "object", "grenade", "medpac", "other");

export const sw5e = fifthRuleset({
  terms: TERMS,
  model: sw5eModel,
  settingsSchema: v.pipe(
    settingsSchema,
    v.transform((chosen) => ({ ...chosen, edition: sw5eEdition(chosen) })),
  ),
  actionList: [
    under("attack", { multiattack, grapple, shove, trip }),
    under("action", {
      castPower,
      dash,
      disengage,
      dodge,
      guard,
      help,
      hide,
      ready,
      search,
      useObject,
      escape,
      stabilize: firstAid,
      extinguish: extinguishing("ignited"),
      improvise,
    }),
    under("bonus", { offHandAttack, otherEnd, reload }),
    under("reaction", { opportunityAttack }),
    under("movement", { move, standUp, dropProne, mount, dismount }),
    under("object", { draw, stow, regrip, interact }),
    under("free", { drop, letGo }),
    OUTSIDE_THE_TURN,
    { place: "tracker", actions: { trigger } },
  ],
  offers: { guard: "never", leapClear: "always" },
});
