import { labelled } from "../core/panel.ts";
import { futile } from "../core/plans.ts";
import { options } from "../core/schema.ts";
import { verbatim } from "../core/text.ts";
import { deed, lacking, pickWeapon, tooFar } from "../fifth/actions/deed.ts";
import { isLeft, stoppedFrom } from "../fifth/budget.ts";
import { give } from "../fifth/condition-changes.ts";
import { busyHands, inHand } from "../fifth/derive/attacks.ts";
import { held, untilNextTurn } from "../fifth/held.ts";
import { hasProperty } from "../fifth/items.ts";
import { refit } from "../fifth/steps/points.ts";
import { COSTS } from "../fifth/terms.ts";
import { objectIf, say } from "../fifth/words.ts";

export const guard = deed({ cost: "action", targeted: true }, (doing) => {
  const { actor, target } = doing;
  if (!target) return lacking("ally");
  return {
    objections: [
      ...objectIf(target.ref === actor.ref, "self", actor),
      ...(target.system.dead ? stoppedFrom("action", target) : []),
      ...tooFar(doing, target),
    ],
    steps: [
      give(actor.ref, held("guarding", { ...untilNextTurn(actor.ref), other: target.ref })),
      say(actor, "guards", { other: target.name }),
    ],
  };
});

export const interact = deed({ cost: "object", asks: true }, ({ actor, panel }) => {
  const what = panel.text("what");
  return {
    costs: [panel.switch("needsAction") ? "action" : "object"],
    steps: [say(actor, "interacts")],
    ...(what && { title: verbatim(what) }),
  };
});

/** Putting a second hand on a weapon is an interaction. Taking it off is nothing. */
export const regrip = deed({ cost: "object" }, (doing) => {
  const { actor } = doing;
  const picked = pickWeapon(
    doing,
    inHand(actor).filter(
      ({ weapon }) => hasProperty(weapon, "versatile") || hasProperty(weapon, "double"),
    ),
  );
  if (!picked) return lacking("versatileWeapon");
  const { id, system } = picked.weapon;
  const twoHands = !system.twoHands;
  return {
    costs: [twoHands ? "object" : "free"],
    objections: objectIf(twoHands && busyHands(actor, id) > 0, "needsBothHands", actor, {
      weapon: picked.label,
    }),
    steps: [
      refit(actor.ref, id, { twoHands }),
      say(actor, twoHands ? "twoHands" : "oneHand", { weapon: picked.label }),
    ],
  };
});

export const reload = deed({ cost: "action" }, (doing) => {
  const { actor, world, panel } = doing;
  const emptiestFirst = inHand(actor)
    .filter(({ weapon }) => weapon.system.shots.max > 0)
    .toSorted((a, b) => a.weapon.system.shots.value - b.weapon.system.shots.value);
  const picked = pickWeapon(doing, emptiestFirst);
  if (!picked) return lacking("reloadable");
  const {
    id,
    system: { shots },
  } = picked.weapon;
  const cost = panel.pick(
    "cost",
    labelled(options(COSTS.labels, ["bonus", "action"])),
    isLeft("bonus", actor, world) ? "bonus" : "action",
  );
  return {
    costs: [cost],
    objections: futile(
      objectIf(shots.value >= shots.max, "fullyLoaded", actor, { weapon: picked.label }),
    ),
    steps: [
      refit(actor.ref, id, { shots: { ...shots, value: shots.max } }),
      say(actor, "reloads", { weapon: picked.label }),
    ],
  };
});
