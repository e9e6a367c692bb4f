import { acting, type Clock, clockFor, isActing, type Seat, seatOf, sharesTurn, turnOrder } from "../../core/clock.ts";
import { setAll } from "../../core/initiative.ts";
import type { Intent, Ref } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { labelled } from "../../core/panel.ts";
import type { Plan } from "../../core/ruleset.ts";
import { areFoes } from "../../core/sides.ts";
import type { Step } from "../../core/steps.ts";
import { type Text, text, verbatim } from "../../core/text.ts";
import { advanceTurn, beginTurn } from "../../core/turn-order.ts";
import { spentThisTurn } from "../combat/action-budget.ts";
import { cannotAct } from "../combat/incapacity.ts";
import { objectIf, objection } from "../combat/objections.ts";
import { affect } from "../combat/timed-effects.ts";
import { neighbours, placeBetween } from "../combat/turn/order.ts";
import { takeReadied } from "../combat/turn/readied.ts";
import { inHand } from "../combat/weapons.ts";
import { isOut } from "../model/creature.ts";
import { panelFor } from "../model/modifiers.ts";
import { COSTS } from "../model/terms.ts";
import { timed, timedOf, untilNextTurn } from "../model/timed.ts";
import type { Saga, SagaAction, SagaFighter, SagaWorld } from "../model/types.ts";
import { deed } from "./deed.ts";

function withOwnTurn(actor: SagaFighter, world: SagaWorld): { clock: Clock; seats: Seat[] } | null {
  const clock = clockFor(world.clock, actor.ref);
  const seat = seatOf(clock, actor.ref);
  return clock && seat
    ? { clock, seats: clock.seats.filter((other) => sharesTurn(other, seat)) }
    : null;
}

function impossible(intent: Intent, reason: Text): Plan<Saga> {
  const title = text(`SAGA.Action.${intent.action}`);
  return {
    title,
    panel: panelFor(intent.choices),
    objections: [reason],
    missing: reason,
    opening: {},
  };
}

/** Puts the whole turn off: to a count named now, or until the delayer steps in. */
export const delay: SagaAction = {
  keepsTime: true,
  asks: true,
  plan(intent, world) {
    const actor = world.fighter(intent.actor);
    const own = withOwnTurn(actor, world);
    if (!own) return impossible(intent, objection("notFighting", actor));
    const { clock, seats } = own;
    if (!isActing(clock, actor.ref)) return impossible(intent, objection("notYourTurn", actor));

    const panel = panelFor(intent.choices);
    const count = panel.optionalNumber("count", [-99, (seats[0]?.initiative ?? 0) - 1]);
    const place = { initiative: count, rank: actor.stats.skills.initiative.total };
    const moved = setAll(
      seats,
      count === null ? { delay: "waiting" } : { ...place, delay: "resuming" },
    );
    // Whoever came before the delayer has acted, so the order goes on from there.
    const passed = turnOrder(clock).findIndex((turn) => turn.some(({ id }) => id === clock.turn));
    const from = count === null ? clock.turn : (turnOrder(clock)[passed - 1]?.[0].id ?? null);
    const line = text(count === null ? "SAGA.Line.delays" : "SAGA.Line.actsOn", {
      name: actor.name,
      count: count ?? 0,
    });
    return {
      title: text("SAGA.Action.delay"),
      panel,
      objections: objectIf(spentThisTurn(actor, clock).length > 0, "hasActed", actor),
      opening: {
        lines: [note(line)],
        clock: { seats: moved, turn: from },
        next: [advanceTurn({ toNextRound: false })],
      },
    };
  },
};

/** A delayer acts just after whoever acted last: at once, if the current turn has seen no action yet. */
export const stepIn: SagaAction = {
  keepsTime: true,
  plan(intent, world) {
    const actor = world.fighter(intent.actor);
    const own = withOwnTurn(actor, world);
    if (own?.seats[0]?.delay !== "waiting")
      return impossible(intent, objection("notDelaying", actor));
    const { clock, seats } = own;

    const panel = panelFor(intent.choices);
    const untouched = acting(clock).every(
      ({ actor }) => spentThisTurn(world.fighter(actor), clock).length === 0,
    );
    const { before, current, after } = neighbours(clock, seats);
    const modifier = actor.stats.skills.initiative.total;
    const outranked = acting(clock).some(
      (seat) =>
        seat.delay === "resuming" &&
        world.fighter(seat.actor).stats.skills.initiative.total >= modifier,
    );
    // Where actions are not counted, there is no telling that the turn is untouched.
    const now = panel.switch("now", world.settings.countActions && untouched && !outranked);
    const place = now
      ? placeBetween(before, current, modifier)
      : placeBetween(current, after, modifier);
    const moved = setAll(seats, { ...place, delay: "resuming" });
    return {
      title: text("SAGA.Action.stepIn"),
      panel,
      opening: {
        lines: [note(text("SAGA.Line.actsOn", { name: actor.name, count: place.initiative ?? 0 }))],
        clock: { seats: moved, ...(now && { turn: own.seats[0]?.id ?? null }) },
        next: now ? [beginTurn({ toNextRound: false })] : [],
      },
    };
  },
};

export const ready = deed({ cost: "standard", asks: true }, ({ actor, panel }) => {
  const attacks = inHand(actor).map(({ weapon, label }) => ({
    value: weapon.id,
    label: text("SAGA.Choice.attackWith", { weapon: label }),
  }));
  const others = labelled(COSTS)
    .filter(({ value }) => value !== "free")
    .reverse();
  const detail = panel.pick<string>(
    "readied",
    [...attacks, ...others],
    attacks[0]?.value ?? "standard",
  );
  const trigger = panel.text("trigger");
  const readied = timed("readied", { name: trigger, detail, ...untilNextTurn(actor.ref) });
  const what = [...attacks, ...others].find(({ value }) => value === detail)?.label ?? "";
  const line = text(trigger ? "SAGA.Line.readiesFor" : "SAGA.Line.readies", {
    name: actor.name,
    what,
    trigger,
  });
  return {
    objections: objectIf(detail === "full", "readiesFull", actor),
    steps: [affect(actor.ref, [readied], line, "readied")],
  };
});

/** Someone says that the trigger has come, and the one who readied decides. */
export const trigger: SagaAction = {
  plan(intent, world) {
    const actor = world.fighter(intent.actor);
    const [readied] = timedOf(actor.system, "readied");
    if (!readied) return impossible(intent, objection("nothingReadied", actor));

    const take = (trigger: Ref | null): Step[] => [takeReadied({ actor: actor.ref, trigger })];
    const isAttack = actor.stats.attacks.some(({ weapon }) => weapon.id === readied.detail);
    const foes = acting(world.clock)
      .map((seat) => world.fighter(seat.actor))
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
      panel: panelFor(intent.choices),
      objections: cannotAct(actor),
      opening: { offer: { kind: "readied", to: actor.ref, prompt, options } },
    };
  },
};
