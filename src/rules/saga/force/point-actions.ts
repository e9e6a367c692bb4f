import {
  acting,
  combatantOf,
  encounterOf,
  type InitiativeState,
  isActing,
} from "../../core/encounter.ts";
import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { beginTurn } from "../../core/turn-order.ts";
import { defineAction, lacking } from "../actions/define.ts";
import { cannotAct } from "../combat/incapacity.ts";
import { afterUse, type Limit, usesLeft } from "../combat/limits.ts";
import { darken } from "../combat/rolls/dark-side.ts";
import { forcePointBarred, gainForcePoints, payForcePoint } from "../combat/rolls/force-points.ts";
import { neighbours, placeBetween } from "../combat/turn/order.ts";
import { violation, violationIf } from "../combat/violations.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { formFor } from "../model/modifiers.ts";
import type { SagaAction } from "../model/types.ts";
import { destinyPointBarred, payDestinyPoint } from "./destiny.ts";
import { pickPower, regainPower, regainSuite, spentPowers } from "./suite.ts";

// What Force Points and Destiny Points buy besides a better roll or a stronger power.

const POINTS_FROM_DESTINY = 3;
const OUT_OF_TURN: Limit = { what: "destinyTurn", per: "encounter", uses: 1 };

export const regainForPoint = defineAction(
  {
    icon: "fa-rotate-left",
    shown: (actor) => spentPowers(actor).length > 0 && actor.system.forcePoints > 0,
    cost: null,
  },
  ({ actor, form, intent }) => {
    const power = pickPower(form, spentPowers(actor), intent.using);
    if (!power) return lacking("spentPower");
    return {
      ambiguous: intent.using === "" && spentPowers(actor).length > 1,
      missing: forcePointBarred(actor) ?? undefined,
      steps: [
        payForcePoint({ actor: actor.ref }),
        regainPower({ actor: actor.ref, item: power.id }),
      ],
    };
  },
);

export const restMinute = defineAction(
  { icon: "fa-hourglass-end", shown: (actor) => spentPowers(actor).length > 0, cost: null },
  ({ actor, world }) => ({
    violations: violationIf(
      encounterOf(world.encounter, actor.ref) !== null,
      "restsInFight",
      actor,
    ),
    takesMinutesOf: [],
    steps: [regainSuite({ actor: actor.ref })],
  }),
);

export const atone = defineAction(
  {
    icon: "fa-sun",
    shown: ({ system }) => system.darkSide > 0 && system.forcePoints > 0,
    cost: "swift",
  },
  ({ actor }) => ({
    missing:
      actor.system.darkSide === 0
        ? violation("noDarkSide", actor)
        : (forcePointBarred(actor) ?? undefined),
    steps: [payForcePoint({ actor: actor.ref }), darken({ actor: actor.ref, by: -1 })],
  }),
);

export const darkDeed = defineAction(
  { icon: "fa-moon", shown: ({ stats }) => hasTrait(stats, "forceSensitive"), cost: null },
  ({ actor }) => ({
    involuntary: true,
    steps: [darken({ actor: actor.ref, by: 1 })],
  }),
);

export const destinyForcePoints = defineAction(
  { icon: "fa-star", shown: ({ system }) => system.destinyPoints > 0, cost: null },
  ({ actor }) => ({
    missing: destinyPointBarred(actor) ?? undefined,
    steps: [
      payDestinyPoint({ actor: actor.ref }),
      gainForcePoints({ actor: actor.ref, amount: POINTS_FROM_DESTINY }),
    ],
  }),
);

/** A whole turn, at once. The one that it interrupts goes on afterwards. */
export const destinyTurn: SagaAction = {
  icon: "fa-forward-step",
  shown: ({ ref, system }, { encounter }) =>
    system.destinyPoints > 0 && encounterOf(encounter, ref) !== null,
  keepsTime: true,
  plan({ actor: ref, choices }, world) {
    const actor = world.actor(ref);
    const plan = { title: text("SAGA.Action.destinyTurn"), form: formFor(choices) };
    const encounter = encounterOf(world.encounter, ref);
    const seat = combatantOf(encounter, ref);
    if (!encounter || !seat)
      return { ...plan, missing: violation("notFighting", actor), opening: {} };

    const { before, current } = neighbours(encounter, [seat]);
    const place = placeBetween(before, current, actor.stats.skills.initiative.total);
    const interrupted = acting(encounter).map(({ id }): [string, Partial<InitiativeState>] => [
      id,
      { delay: "resuming" },
    ]);
    const [missing] = [
      destinyPointBarred(actor),
      ...cannotAct(actor),
      ...violationIf(isActing(encounter, ref), "ownTurn", actor),
      ...violationIf(usesLeft(actor.system, OUT_OF_TURN) === 0, "outOfTurnOnce", actor),
    ].filter((reason) => reason !== null);
    return {
      ...plan,
      missing,
      opening: {
        lines: [note(text("SAGA.Line.actsOn", { name: actor.name, count: place.initiative ?? 0 }))],
        patch: {
          actor: ref,
          system: { ...afterUse(actor.system, OUT_OF_TURN, ref, world), spent: [] },
        },
        encounter: {
          seats: {
            ...Object.fromEntries(interrupted),
            [seat.id]: { ...place, group: "", delay: "" },
          },
          turn: seat.id,
        },
        next: [payDestinyPoint({ actor: ref }), beginTurn({ toNextRound: false })],
      },
    };
  },
};
