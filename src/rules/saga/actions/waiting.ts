import { labelled } from "../../core/action-form.ts";
import {
  acting,
  combatantOf,
  type CombatantState,
  type Encounter,
  encounterOf,
  isActing,
  sharesTurn,
  turnOrder,
} from "../../core/encounter.ts";
import { setAll } from "../../core/initiative.ts";
import type { Intent, Ref } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { Plan } from "../../core/ruleset.ts";
import { areFoes } from "../../core/sides.ts";
import type { Step } from "../../core/steps.ts";
import { type Text, text, verbatim } from "../../core/text.ts";
import { advanceTurn, beginTurn } from "../../core/turn-order.ts";
import { spentThisTurn } from "../combat/action-budget.ts";
import { cannotAct } from "../combat/incapacity.ts";
import { affect } from "../combat/timed-effects.ts";
import { neighbours, placeBetween } from "../combat/turn/order.ts";
import { takeReadied } from "../combat/turn/readied.ts";
import { violation, violationIf } from "../combat/violations.ts";
import { inHand } from "../combat/weapons.ts";
import { isOut } from "../model/creature.ts";
import { formFor } from "../model/modifiers.ts";
import { COSTS } from "../model/terms.ts";
import { hasTimed, timed, timedOf, untilNextTurn } from "../model/timed.ts";
import type { Saga, SagaAction, SagaActor, SagaWorld } from "../model/types.ts";
import { defineAction } from "./define.ts";

function withOwnTurn(
  actor: SagaActor,
  world: SagaWorld,
): { encounter: Encounter; seats: CombatantState[] } | null {
  const encounter = encounterOf(world.encounter, actor.ref);
  const seat = combatantOf(encounter, actor.ref);
  return encounter && seat
    ? { encounter, seats: encounter.seats.filter((other) => sharesTurn(other, seat)) }
    : null;
}

function impossible(intent: Intent, reason: Text): Plan<Saga> {
  const title = text(`SAGA.Action.${intent.action}`);
  return {
    title,
    form: formFor(intent.choices),
    violations: [reason],
    missing: reason,
    opening: {},
  };
}

/** Puts the whole turn off: to a count named now, or until the delayer steps in. */
export const delay: SagaAction = {
  icon: "fa-hourglass-half",
  keepsTime: true,
  asks: true,
  plan(intent, world) {
    const actor = world.actor(intent.actor);
    const own = withOwnTurn(actor, world);
    if (!own) return impossible(intent, violation("notFighting", actor));
    const { encounter, seats } = own;
    if (!isActing(encounter, actor.ref)) return impossible(intent, violation("notYourTurn", actor));

    const form = formFor(intent.choices);
    const count = form.optionalNumber("count", [-99, (seats[0]?.initiative ?? 0) - 1]);
    const place = { initiative: count, rank: actor.stats.skills.initiative.total };
    const moved = setAll(
      seats,
      count === null ? { delay: "waiting" } : { ...place, delay: "resuming" },
    );
    // Whoever came before the delayer has acted, so the order goes on from there.
    const passed = turnOrder(encounter).findIndex((turn) =>
      turn.some(({ id }) => id === encounter.turn),
    );
    const from =
      count === null ? encounter.turn : (turnOrder(encounter)[passed - 1]?.[0].id ?? null);
    const line = text(count === null ? "SAGA.Line.delays" : "SAGA.Line.actsOn", {
      name: actor.name,
      count: count ?? 0,
    });
    return {
      title: text("SAGA.Action.delay"),
      form,
      violations: violationIf(spentThisTurn(actor, encounter).length > 0, "hasActed", actor),
      opening: {
        lines: [note(line)],
        encounter: { seats: moved, turn: from },
        next: [advanceTurn({ toNextRound: false })],
      },
    };
  },
};

/** A delayer acts just after whoever acted last: at once, if the current turn has seen no action yet. */
export const stepIn: SagaAction = {
  icon: "fa-right-to-bracket",
  shown: ({ ref }, { encounter }) => combatantOf(encounter, ref)?.delay === "waiting",
  keepsTime: true,
  plan(intent, world) {
    const actor = world.actor(intent.actor);
    const own = withOwnTurn(actor, world);
    if (own?.seats[0]?.delay !== "waiting")
      return impossible(intent, violation("notDelaying", actor));
    const { encounter, seats } = own;

    const form = formFor(intent.choices);
    const untouched = acting(encounter).every(
      ({ actor }) => spentThisTurn(world.actor(actor), encounter).length === 0,
    );
    const { before, current, after } = neighbours(encounter, seats);
    const modifier = actor.stats.skills.initiative.total;
    const outranked = acting(encounter).some(
      (seat) =>
        seat.delay === "resuming" &&
        world.actor(seat.actor).stats.skills.initiative.total >= modifier,
    );
    // Where actions are not counted, there is no telling that the turn is untouched.
    const now = form.switch("now", world.settings.countActions && untouched && !outranked);
    const place = now
      ? placeBetween(before, current, modifier)
      : placeBetween(current, after, modifier);
    const moved = setAll(seats, { ...place, delay: "resuming" });
    return {
      title: text("SAGA.Action.stepIn"),
      form,
      opening: {
        lines: [note(text("SAGA.Line.actsOn", { name: actor.name, count: place.initiative ?? 0 }))],
        encounter: { seats: moved, ...(now && { turn: own.seats[0]?.id ?? null }) },
        next: now ? [beginTurn({ toNextRound: false })] : [],
      },
    };
  },
};

export const ready = defineAction(
  { icon: "fa-stopwatch", cost: "standard", asks: true },
  ({ actor, form }) => {
    const attacks = inHand(actor).map(({ weapon, label }) => ({
      value: weapon.id,
      label: text("SAGA.Choice.attackWith", { weapon: label }),
    }));
    const others = labelled(COSTS)
      .filter(({ value }) => value !== "free")
      .reverse();
    const detail = form.pick<string>(
      "readied",
      [...attacks, ...others],
      attacks[0]?.value ?? "standard",
    );
    const trigger = form.text("trigger");
    const readied = timed("readied", { name: trigger, detail, ...untilNextTurn(actor.ref) });
    const what = [...attacks, ...others].find(({ value }) => value === detail)?.label ?? "";
    const line = text(trigger ? "SAGA.Line.readiesFor" : "SAGA.Line.readies", {
      name: actor.name,
      what,
      trigger,
    });
    return {
      violations: violationIf(detail === "full", "readiesFull", actor),
      steps: [affect(actor.ref, [readied], line, "readied")],
    };
  },
);

/** Someone says that the trigger has come, and the one who readied decides. */
export const trigger: SagaAction = {
  icon: "fa-stopwatch",
  shown: ({ system }) => hasTimed(system, "readied"),
  plan(intent, world) {
    const actor = world.actor(intent.actor);
    const [readied] = timedOf(actor.system, "readied");
    if (!readied) return impossible(intent, violation("nothingReadied", actor));

    const take = (trigger: Ref | null): Step[] => [takeReadied({ actor: actor.ref, trigger })];
    const isAttack = actor.stats.attacks.some(({ weapon }) => weapon.id === readied.detail);
    const foes = acting(world.encounter)
      .map((seat) => world.actor(seat.actor))
      .filter(
        (other) => isAttack && areFoes(actor, other) && !other.hidden && !isOut(other.system),
      );
    const options = [
      ...foes.map(({ ref, name }) => ({
        id: ref,
        label: text("SAGA.Offer.readied.attack", { name }),
        steps: take(ref),
      })),
      {
        id: "take",
        label: text(foes.length > 0 ? "SAGA.Offer.readied.other" : "SAGA.Offer.readied.take"),
        steps: take(null),
      },
      { id: "decline", label: text("SAGA.Offer.readied.decline"), steps: [] },
    ];
    const prompt = text("SAGA.Offer.readied.prompt", { name: actor.name });
    return {
      title: text("SAGA.Action.trigger"),
      tags: readied.name ? [verbatim(readied.name)] : [],
      form: formFor(intent.choices),
      violations: cannotAct(actor),
      opening: { offer: { kind: "readied", to: actor.ref, prompt, options } },
    };
  },
};
