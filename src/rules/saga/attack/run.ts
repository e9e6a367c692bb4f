import type * as v from "valibot";
import { blast, catchInArea, deflectFire, exposed } from "../steps/blast.ts";
import { land } from "../steps/land.ts";
import { carryOn, opportunity, provoke, threaten } from "../steps/opportunity.ts";
import { parry } from "../steps/parry.ts";
import { strike, strikes } from "../steps/strike.ts";
import { volley } from "../steps/volley.ts";
import type { Begun, SagaWorld } from "../types.ts";
import { envenom } from "./odd-weapons.ts";
import type { ATTACK_STEPS } from "./step.ts";

// prettier-ignore
export function beginAttackStep(step: v.InferOutput<(typeof ATTACK_STEPS)[number]>, world: SagaWorld): Begun {
  switch (step.type) {
    case "strikes": return strikes(step);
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
    case "envenom": return envenom(step, world);
    case "deflectFire": return deflectFire(step, world);

  }
}
