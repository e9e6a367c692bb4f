import type * as v from "valibot";
import { blast, catchInArea, deflectFire, exposed } from "../steps/blast.ts";
import { toss } from "../steps/holds.ts";
import { land } from "../steps/land.ts";
import { carryOn, opportunity, provoke, threaten } from "../steps/opportunity.ts";
import { parry } from "../steps/parry.ts";
import { strike, strikes } from "../steps/strike.ts";
import { volley } from "../steps/volley.ts";
import type { Begun, SagaWorld } from "../types.ts";
import { rush } from "./bantha-rush.ts";
import { cleave } from "./cleave.ts";
import { delayBlow } from "./delay-damage.ts";
import { guardAlly, shieldAlly } from "./guardians.ts";
import { recall } from "./lightsaber-throw.ts";
import { envenom } from "./odd-weapons.ts";
import { redirect, returnFire } from "./redirect.ts";
import type { ATTACK_STEPS } from "./step.ts";

// prettier-ignore
export function beginAttackStep(step: v.InferOutput<(typeof ATTACK_STEPS)[number]>, world: SagaWorld): Begun {
  switch (step.type) {
    case "strikes": return strikes(step, world);
    case "volley": return volley(step, world);
    case "strike": return strike(step, world);
    case "parry": return parry(step, world);
    case "land": return land(step, world);
    case "provoke": return provoke(step, world);
    case "threaten": return threaten(step, world);
    case "opportunity": return opportunity(step, world);
    case "carryOn": return carryOn(step, world);
    case "walk": return { patch: { actor: step.actor, moves: { from: step.from, to: step.to } } };
    case "blast": return blast(step, world);
    case "exposed": return exposed(step, world);
    case "caught": return catchInArea(step, world);
    case "shieldAlly": return shieldAlly(step, world);
    case "guardAlly": return guardAlly(step, world);
    case "returnFire": return returnFire(step, world);
    case "cleave": return cleave(step, world);
    case "rush": return rush(step, world);
    case "toss": return toss(step, world);
    case "recall": return recall(step, world);
    case "delayBlow": return delayBlow(step, world);
    case "redirect": return redirect(step);
    case "envenom": return envenom(step, world);
    case "deflectFire": return deflectFire(step, world);

  }
}
