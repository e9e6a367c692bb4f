import { labelled } from "../core/action-form.ts";
import { futile } from "../core/plans.ts";
import { options } from "../core/schema.ts";
import { verbatim } from "../core/text.ts";
import { defineAction, lacking, pickWeapon, tooFar } from "../fifth/actions/define.ts";
import { isLeft, stoppedFrom } from "../fifth/budget.ts";
import { give } from "../fifth/condition-changes.ts";
import { busyHands, inHand } from "../fifth/derive/attacks.ts";
import { held, untilNextTurn } from "../fifth/held.ts";
import { hasProperty } from "../fifth/items.ts";
import { refit } from "../fifth/steps/points.ts";
import { COSTS } from "../fifth/terms.ts";
import { addLine, violationIf } from "../fifth/words.ts";

export const guard = defineAction(
  { icon: "fa-user-shield", cost: "action", targeted: true },
  (context) => {
    const { actor, target } = context;
    if (!target) return lacking("ally");
    return {
      violations: [
        ...violationIf(target.ref === actor.ref, "self", actor),
        ...(target.system.dead ? stoppedFrom("action", target) : []),
        ...tooFar(context, target),
      ],
      steps: [
        give(actor.ref, held("guarding", { ...untilNextTurn(actor.ref), other: target.ref })),
        addLine(actor, "guards", { other: target.name }),
      ],
    };
  },
);

export const interact = defineAction(
  { icon: "fa-door-open", cost: "object", asks: true },
  ({ actor, form }) => {
    const what = form.text("what");
    return {
      costs: [form.switch("needsAction") ? "action" : "object"],
      steps: [addLine(actor, "interacts")],
      ...(what && { title: verbatim(what) }),
    };
  },
);

/** Putting a second hand on a weapon is an interaction. Taking it off is nothing. */
export const regrip = defineAction({ icon: "fa-hands-holding", cost: "object" }, (context) => {
  const { actor } = context;
  const picked = pickWeapon(
    context,
    inHand(actor).filter(
      ({ weapon }) => hasProperty(weapon, "versatile") || hasProperty(weapon, "double"),
    ),
  );
  if (!picked) return lacking("versatileWeapon");
  const { id, system } = picked.weapon;
  const twoHands = !system.twoHands;
  return {
    costs: [twoHands ? "object" : "free"],
    violations: violationIf(twoHands && busyHands(actor, id) > 0, "needsBothHands", actor, {
      weapon: picked.label,
    }),
    steps: [
      refit(actor.ref, id, { twoHands }),
      addLine(actor, twoHands ? "twoHands" : "oneHand", { weapon: picked.label }),
    ],
  };
});

export const reload = defineAction({ icon: "fa-battery-full", cost: "action" }, (context) => {
  const { actor, world, form } = context;
  const emptiestFirst = inHand(actor)
    .filter(({ weapon }) => weapon.system.shots.max > 0)
    .toSorted((a, b) => a.weapon.system.shots.value - b.weapon.system.shots.value);
  const picked = pickWeapon(context, emptiestFirst);
  if (!picked) return lacking("reloadable");
  const {
    id,
    system: { shots },
  } = picked.weapon;
  const cost = form.pick(
    "cost",
    labelled(options(COSTS.labels, ["bonus", "action"])),
    isLeft("bonus", actor, world) ? "bonus" : "action",
  );
  return {
    costs: [cost],
    violations: futile(
      violationIf(shots.value >= shots.max, "fullyLoaded", actor, { weapon: picked.label }),
    ),
    steps: [
      refit(actor.ref, id, { shots: { ...shots, value: shots.max } }),
      addLine(actor, "reloads", { weapon: picked.label }),
    ],
  };
});
