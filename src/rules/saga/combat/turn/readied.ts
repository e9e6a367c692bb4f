import * as v from "valibot";
import { combatantOf, encounterOf, isActing } from "../../../core/encounter.ts";
import { refSchema } from "../../../core/intent.ts";
import { note } from "../../../core/lines.ts";
import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { findWeapon } from "../../model/derive/attacks.ts";
import { timed, timedOf, untilNextTurn } from "../../model/timed.ts";
import type { SagaOutcome } from "../../model/types.ts";
import { isLoaded } from "../attack/ammunition.ts";
import { attackRolls } from "../attack/attack-roll.ts";
import { attackRequest } from "../attack/prepare.ts";
import { defineStep } from "../step-table.ts";
import { affect } from "../timed-effects.ts";
import { neighbours, placeBetween } from "./order.ts";

/** The readied action interrupts, and from now on its owner acts just ahead of whoever set it off. */
export const takeReadied = defineStep(
  "takeReadied",
  { actor: refSchema, trigger: v.nullable(refSchema) },
  ({ actor, trigger }, world): SagaOutcome => {
    const actorState = world.actor(actor);
    const { name, system, stats } = actorState;
    const [readied] = timedOf(system, "readied");
    if (!readied)
      return { lines: [note(text("SAGA.Objection.nothingReadied", { name }), "warning")] };

    const weapon = findWeapon(stats, readied.detail);
    const prepaid = timed("prepaid", {
      detail: weapon ? "attack" : readied.detail,
      ...untilNextTurn(actor),
    });
    const next: Step[] =
      weapon?.system.equipped && isLoaded(weapon, world) && trigger
        ? [
            affect(actor, [], null, "readied"),
            attackRolls({ strikes: [attackRequest(actor, weapon.id, trigger)] }),
          ]
        : [affect(actor, [prepaid], text("SAGA.Line.prepaid", { name }), "readied")];

    const encounter = encounterOf(world.encounter, actor);
    const seat = combatantOf(encounter, actor);
    const { before, current } = encounter && seat ? neighbours(encounter, [seat]) : {};
    if (!seat || !current || isActing(encounter, actor)) return { next };
    const ceiling = before?.initiative === current.initiative ? before : undefined;
    const place = placeBetween(ceiling, current, stats.skills.initiative.total);
    return {
      lines: [note(text("SAGA.Line.actsOn", { name, count: place.initiative ?? 0 }))],
      encounter: { seats: { [seat.id]: { ...place, group: "" } } },
      next,
    };
  },
);
