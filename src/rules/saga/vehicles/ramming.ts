import { labelled } from "../../core/action-form.ts";
import { options } from "../../core/schema.ts";
import type { Step } from "../../core/steps.ts";
import { defineAction, lacking } from "../actions/define.ts";
import { cannotMove, readSpeed } from "../actions/movement.ts";
import { readRunUp } from "../actions/run-up.ts";
import { readAttempt } from "../combat/rolls/attempt.ts";
import { violationIf } from "../combat/violations.ts";
import { deriveAttack } from "../model/derive/attacks.ts";
import { unarmedWeapon } from "../model/derive/unarmed.ts";
import { modifier, MODIFIER_LIMITS, sum } from "../model/modifiers.ts";
import { SIZES } from "../model/sizes.ts";
import { hasTimed } from "../model/timed.ts";
import { bodyOf, COLLISION_DICE, drift, offerToAvoid, rollToRam } from "./collisions.ts";
import { underWay } from "./control.ts";
import { isVehicle, vehicleOf } from "./crew.ts";
import { defineCrewAction } from "./define.ts";
import { asVehicle, goingAllOut } from "./piloting.ts";
import { areAdjacent, chaseBetween } from "./pursuit.ts";

// The two actions that begin a collision.

const RAMMING = -10;
const DRIFT_ATTACK = { large: 1, huge: 2, gargantuan: 5, colossal: 10 };
const OBSTACLES = options(SIZES.labels, ["large", "huge", "gargantuan", "colossal"]);

export const ram = defineCrewAction(
  "pilot",
  { icon: "fa-car-burst", cost: "full", targeted: true, asks: true },
  (context) => {
    const { actor, vehicle, target, form, world } = context;
    if (!target) return lacking("target");
    if (target.ref === vehicle.ref) return lacking("otherVehicle");
    const rush = form.switch("atAllOut") ? goingAllOut(context) : null;
    const { speed, flying } = readSpeed(asVehicle(context));
    const most = speed * (rush?.speeds ?? 1);
    // The run ends in contact, whatever the reach of a creature of its size.
    const hull = { ...vehicle, stats: { ...vehicle.stats, reach: sum([modifier("base", 1)]) } };
    const bump = deriveAttack(
      vehicle.system,
      vehicle.stats,
      unarmedWeapon(vehicle.system, vehicle.stats),
    );
    const runUp = readRunUp({ ...context, actor: hull }, target, bump, { speed: most, flying });
    const attempt = readAttempt(form, actor, { check: "pilot", mayTake: 0 }, [
      modifier("ramming", RAMMING),
    ]);
    const crash = {
      vehicle: vehicle.ref,
      other: bodyOf(target),
      dodger: isVehicle(target) ? target.ref : null,
      half: false,
      double: !!rush,
    };
    return {
      violations: [
        ...cannotMove(vehicle, "charge"),
        ...(rush?.violations ?? []),
        ...violationIf(runUp.cost > most, "tooFar", vehicle, { most }),
        ...violationIf(
          !!chaseBetween(vehicle, target, world) && !areAdjacent(vehicle, target, world),
          "notAlongside",
          target,
        ),
        ...runUp.violations,
      ],
      steps: [
        underWay(vehicle),
        ...(rush ? [rush.step] : []),
        ...runUp.steps,
        rollToRam({ actor: actor.ref, attempt, crash }),
      ],
    };
  },
);

/** An accident: with the target or, with none, with an obstacle. */
export const collision = defineAction(
  { icon: "fa-meteor", cost: null, targeted: true, asks: true },
  ({ actor, target, form, world }) => {
    const vehicle = vehicleOf(actor, world);
    if (!vehicle) return lacking("vehicle");
    const struck = target?.ref === vehicle.ref ? null : target;
    const size = struck ? null : form.pick("obstacleSize", labelled(OBSTACLES), "huge");
    const other = struck
      ? bodyOf(struck)
      : {
          actor: null,
          dice: COLLISION_DICE[size ?? "huge"] ?? 0,
          strength: form.number("obstacleStrength", 0, MODIFIER_LIMITS),
        };
    const double = form.switch("atAllOut", hasTimed(vehicle.system, "allOut"));
    const crash = {
      vehicle: vehicle.ref,
      other,
      dodger: double ? null : vehicle.ref,
      half: false,
      double,
    };
    const step: Step =
      size && form.switch("drifting")
        ? drift({ bonus: DRIFT_ATTACK[size], crash })
        : offerToAvoid({ crash });
    return { involuntary: true, steps: [step] };
  },
);
