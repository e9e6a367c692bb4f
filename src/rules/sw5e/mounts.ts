import { combatantOf, patchEncounter, sharesTurn, turnKey } from "../core/encounter.ts";
import type { Ref } from "../core/intent.ts";
import type { Step } from "../core/steps.ts";
import type { Text } from "../core/text.ts";
import {
  type ActionContext,
  type ActionPlan,
  defineAction,
  lacking,
  tooFar,
} from "../fifth/actions/define.ts";
import { halfSpeed, spendingMovement } from "../fifth/actions/movement.ts";
import {
  hasReaction,
  pay,
  type Paying,
  refreshActions,
  spentNow,
  stoppedFrom,
} from "../fifth/budget.ts";
import { give, lift } from "../fifth/condition-changes.ts";
import { isDown } from "../fifth/creature.ts";
import { type Happening, sizesAbove, type Special } from "../fifth/edition.ts";
import { has, held, heldBy, othersIn } from "../fifth/held.ts";
import type { Attempt } from "../fifth/steps/parts.ts";
import { special } from "../fifth/steps/special.ts";
import { testOf } from "../fifth/steps/tests.ts";
import type { FifthActor, FifthWorld } from "../fifth/types.ts";
import { addLine, branchOut, offerTo, option, violationIf } from "../fifth/words.ts";

const STAY_MOUNTED_DC = 10;

function inTheSaddle(context: ActionContext): ActionPlan & { violations: Text[] } {
  const { actor, world } = context;
  const again = spentNow(actor, world, "moved").some(
    ({ on }) => on === "mount" || on === "dismount",
  );
  const { violations, steps } = spendingMovement(context, halfSpeed(actor));
  return { violations: [...violationIf(again, "mountsOnce", actor), ...violations], steps };
}

export const mount = defineAction({ icon: "fa-horse", cost: "free", targeted: true }, (context) => {
  const { actor, target, world, form } = context;
  if (!target) return lacking("mount");
  const vehicle = target.system.nature === "construct";
  // A beast's Intelligence is 3 at the most.
  const controlled = form.switch("controlled", vehicle || target.system.abilities.int <= 3);
  const { violations, steps } = inTheSaddle(context);
  return {
    ambiguous: true,
    violations: [
      ...violationIf(target.ref === actor.ref, "self", actor),
      ...(isDown(target.system) ? stoppedFrom("movement", target) : []),
      ...violationIf(!vehicle && sizesAbove(target, actor, world) < 1, "tooSmallToRide", target),
      ...tooFar(context, target),
      ...violations,
    ],
    steps: [
      ...steps,
      lift(actor.ref, "mounted"),
      give(
        actor.ref,
        held("mounted", { other: target.ref, detail: controlled ? "controlled" : "" }),
      ),
      addLine(actor, "mounts", { other: target.name }),
      ...(controlled ? [special("takeReins", actor.ref, { using: target.ref })] : []),
    ],
  };
});

export const dismount = defineAction({ icon: "fa-person-walking", cost: "free" }, (context) => {
  const { actor } = context;
  if (!has(actor, "mounted")) return lacking("mounted");
  const { violations, steps } = inTheSaddle(context);
  return { violations, steps: [...steps, lift(actor.ref, "mounted"), addLine(actor, "dismounts")] };
});

/** A controlled mount shares its rider's turn, beginning with this one. */
export const takeReins: Special = function* ({ actor, using: steed }, { encounter }) {
  const [rider, seat] = [combatantOf(encounter, actor), combatantOf(encounter, steed)];
  if (!encounter || !rider || !seat) return {};
  const shared = { group: rider.group || rider.id, initiative: rider.initiative, rank: rider.rank };
  const seats = { [rider.id]: shared, [seat.id]: shared };
  return {
    encounter: { seats, begun: turnKey(patchEncounter(encounter, { seats })) },
    next: [refreshActions({ actor: steed })],
  };
};

/** A mount that was ridden into the fight has rolled its own initiative, and now gives it up. */
export function gatherReins(rider: FifthActor, { encounter }: FifthWorld): Step[] {
  const own = combatantOf(encounter, rider.ref);
  return heldBy(rider, "mounted").flatMap(({ other, detail }) => {
    const seat = combatantOf(encounter, other);
    const apart = detail === "controlled" && own && seat && !sharesTurn(own, seat);
    return apart ? special("takeReins", rider.ref, { using: other }) : [];
  });
}

export function mountViolations({ actor, action, costs }: Paying): Text[] {
  const controlled = heldBy(actor, "ridden").some(({ detail }) => detail === "controlled");
  return violationIf(
    controlled && costs.includes("action") && !["dash", "disengage", "dodge"].includes(action),
    "controlledMount",
    actor,
  );
}

function fallOff(rider: Ref): Step[] {
  return [lift(rider, "mounted"), give(rider, held("prone"))];
}

function holdOn(rider: FifthActor, onSuccess: Step[] = []): Step {
  const attempt: Attempt = { kind: "save", actor: rider.ref, name: "dex", aside: true };
  const steps = [
    addLine(rider, "holdsOn"),
    testOf(attempt, STAY_MOUNTED_DC, { onSuccess, onFailure: fallOff(rider.ref) }),
  ];
  return branchOut({ branches: [{ about: rider.ref, steps }] });
}

export function unseating(event: Happening, actor: FifthActor, world: FifthWorld): Step[] {
  const riders = othersIn(actor, "ridden", world);
  if (event.kind === "pushed") return riders.map((rider) => holdOn(rider));
  // The dead gain no conditions, but they are down all the same.
  const felling = actor.system.dead ? "unconscious" : "prone";
  if (event.kind !== "gained" || event.condition !== felling) return [];
  if (has(actor, "mounted")) return [holdOn(actor, [lift(actor.ref, "prone")])];
  return riders.map(({ ref }) => special("leapOrFall", ref));
}

/** The rider of a fallen mount, who may have been hurt or thrown since it began to fall. */
export const leapOrFall: Special = function* ({ actor }, world) {
  const rider = world.actor(actor);
  if (!has(rider, "mounted")) return {};
  if (!hasReaction(rider, world)) return { next: fallOff(actor) };
  const landing = [
    pay(actor, "reaction", "dismount"),
    lift(actor, "mounted"),
    addLine(rider, "dismounts"),
  ];
  const answers = [option("leapClear", landing), option("decline", fallOff(actor))];
  return { offer: offerTo(rider, "leapClear", answers) };
};
