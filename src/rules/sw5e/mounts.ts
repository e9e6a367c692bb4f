import { patchClock, seatOf, sharesTurn, turnKey } from "../core/clock.ts";
import type { Ref } from "../core/intent.ts";
import type { Step } from "../core/steps.ts";
import type { Text } from "../core/text.ts";
import { deed, type Deed, type Doing, lacking, tooFar } from "../fifth/actions/deed.ts";
import { halfSpeed, spendingMovement } from "../fifth/actions/movement.ts";
import { hasReaction, pay, type Paying, refreshActions, spentNow, stoppedFrom } from "../fifth/budget.ts";
import { give, lift } from "../fifth/condition-changes.ts";
import { isDown } from "../fifth/creature.ts";
import { type Happening, sizesAbove, special, type Special } from "../fifth/edition.ts";
import { has, held, heldBy, othersIn } from "../fifth/held.ts";
import type { Attempt } from "../fifth/steps/parts.ts";
import { testOf } from "../fifth/steps/tests.ts";
import type { FifthFighter, FifthWorld } from "../fifth/types.ts";
import { branchOut, objectIf, offerTo, option, say } from "../fifth/words.ts";

const STAY_MOUNTED_DC = 10;

function inTheSaddle(doing: Doing): Deed & { objections: Text[] } {
  const { actor, world } = doing;
  const again = spentNow(actor, world, "moved").some(
    ({ on }) => on === "mount" || on === "dismount",
  );
  const { objections, steps } = spendingMovement(doing, halfSpeed(actor));
  return { objections: [...objectIf(again, "mountsOnce", actor), ...objections], steps };
}

export const mount = deed({ cost: "free", targeted: true }, (doing) => {
  const { actor, target, world, panel } = doing;
  if (!target) return lacking("mount");
  const vehicle = target.system.nature === "construct";
  // A beast's Intelligence is 3 at the most.
  const controlled = panel.switch("controlled", vehicle || target.system.abilities.int <= 3);
  const { objections, steps } = inTheSaddle(doing);
  return {
    ambiguous: true,
    objections: [
      ...objectIf(target.ref === actor.ref, "self", actor),
      ...(isDown(target.system) ? stoppedFrom("movement", target) : []),
      ...objectIf(!vehicle && sizesAbove(target, actor, world) < 1, "tooSmallToRide", target),
      ...tooFar(doing, target),
      ...objections,
    ],
    steps: [
      ...steps,
      lift(actor.ref, "mounted"),
      give(
        actor.ref,
        held("mounted", { other: target.ref, detail: controlled ? "controlled" : "" }),
      ),
      say(actor, "mounts", { other: target.name }),
      ...(controlled ? [special("takeReins", actor.ref, { using: target.ref })] : []),
    ],
  };
});

export const dismount = deed({ cost: "free" }, (doing) => {
  const { actor } = doing;
  if (!has(actor, "mounted")) return lacking("mounted");
  const { objections, steps } = inTheSaddle(doing);
  return { objections, steps: [...steps, lift(actor.ref, "mounted"), say(actor, "dismounts")] };
});

/** A controlled mount shares its rider's turn, beginning with this one. */
export const takeReins: Special = function* ({ actor, using: steed }, { clock }) {
  const [rider, seat] = [seatOf(clock, actor), seatOf(clock, steed)];
  if (!clock || !rider || !seat) return {};
  const shared = { group: rider.group || rider.id, initiative: rider.initiative, rank: rider.rank };
  const seats = { [rider.id]: shared, [seat.id]: shared };
  return {
    clock: { seats, begun: turnKey(patchClock(clock, { seats })) },
    next: [refreshActions({ actor: steed })],
  };
};

/** A mount that was ridden into the fight has rolled its own initiative, and now gives it up. */
export function gatherReins(rider: FifthFighter, { clock }: FifthWorld): Step[] {
  const own = seatOf(clock, rider.ref);
  return heldBy(rider, "mounted").flatMap(({ other, detail }) => {
    const seat = seatOf(clock, other);
    const apart = detail === "controlled" && own && seat && !sharesTurn(own, seat);
    return apart ? special("takeReins", rider.ref, { using: other }) : [];
  });
}

export function mountObjections({ actor, action, costs }: Paying): Text[] {
  const controlled = heldBy(actor, "ridden").some(({ detail }) => detail === "controlled");
  return objectIf(
    controlled && costs.includes("action") && !["dash", "disengage", "dodge"].includes(action),
    "controlledMount",
    actor,
  );
}

function fallOff(rider: Ref): Step[] {
  return [lift(rider, "mounted"), give(rider, held("prone"))];
}

function holdOn(rider: FifthFighter, onSuccess: Step[] = []): Step {
  const attempt: Attempt = { kind: "save", actor: rider.ref, name: "dex", aside: true };
  const steps = [
    say(rider, "holdsOn"),
    testOf(attempt, STAY_MOUNTED_DC, { onSuccess, onFailure: fallOff(rider.ref) }),
  ];
  return branchOut({ branches: [{ about: rider.ref, steps }] });
}

export function unseating(event: Happening, fighter: FifthFighter, world: FifthWorld): Step[] {
  const riders = othersIn(fighter, "ridden", world);
  if (event.kind === "pushed") return riders.map((rider) => holdOn(rider));
  // The dead gain no conditions, but they are down all the same.
  const felling = fighter.system.dead ? "unconscious" : "prone";
  if (event.kind !== "gained" || event.condition !== felling) return [];
  if (has(fighter, "mounted")) return [holdOn(fighter, [lift(fighter.ref, "prone")])];
  return riders.map(({ ref }) => special("leapOrFall", ref));
}

/** The rider of a fallen mount, who may have been hurt or thrown since it began to fall. */
export const leapOrFall: Special = function* ({ actor }, world) {
  const rider = world.fighter(actor);
  if (!has(rider, "mounted")) return {};
  if (!hasReaction(rider, world)) return { next: fallOff(actor) };
  const landing = [
    pay(actor, "reaction", "dismount"),
    lift(actor, "mounted"),
    say(rider, "dismounts"),
  ];
  const answers = [option("leapClear", landing), option("decline", fallOff(actor))];
  return { offer: offerTo(rider, "leapClear", answers) };
};
