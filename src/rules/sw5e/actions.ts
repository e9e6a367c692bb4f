import { acting } from "../core/clock.ts";
import { labelled } from "../core/panel.ts";
import { options } from "../core/schema.ts";
import { publicName } from "../core/sides.ts";
import { verbatim } from "../core/text.ts";
import { weaponDeed } from "../fifth/actions/attack.ts";
import { deed, lacking, pickWeapon, tooFar, type Deed } from "../fifth/actions/deed.ts";
import { concentrate, effectOf } from "../fifth/actions/use.ts";
import { isLeft, pay, stoppedFrom } from "../fifth/budget.ts";
import { readCasting } from "../fifth/casting.ts";
import { busyHands, inHand } from "../fifth/derive/attacks.ts";
import { give, held, heldBy, lift, untilNextTurn, untilTurnEnds } from "../fifth/held.ts";
import { hasProperty, isKind } from "../fifth/items.ts";
import { shortages, usingUp } from "../fifth/steps/points.ts";
import { refit } from "../fifth/steps/strike.ts";
import { COSTS } from "../fifth/terms.ts";
import { objectIf, panelFor, say } from "../fifth/words.ts";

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
      say(actor, "guards", { other: publicName(target) }),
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
    steps: [
      refit(actor.ref, id, { shots: { ...shots, value: shots.max } }),
      say(actor, "reloads", { weapon: picked.label }),
    ],
  };
});

/** A power is cast now and held by concentration. Anything else simply waits for its trigger. */
export const ready = deed({ cost: "action", asks: true }, ({ actor, world, panel }) => {
  const name = panel.text("trigger");
  const powers = actor.stats.uses.filter(({ active, item }) => active && isKind(item, "Power"));
  const responses = [
    ...inHand(actor).map(({ weapon, label }) => ({ value: weapon.id, label })),
    ...powers.map(({ item, label }) => ({ value: item.id, label })),
    ...labelled(options("SW5E.Response", ["move", "other"])),
  ];
  const detail = panel.pick("response", responses, responses[0]?.value ?? "other");
  const timing = untilNextTurn(actor.ref);
  const told = say(actor, "readies", {
    response: responses.find(({ value }) => value === detail)?.label ?? "",
  });
  const tags = name ? [verbatim(name)] : [];
  if (!powers.some(({ item }) => item.id === detail)) {
    return { tags, steps: [give(actor.ref, held("readied", { ...timing, name, detail })), told] };
  }

  const { use, level, points } = readCasting(panel, actor, detail, world);
  return {
    tags,
    submit: "BB.Dialog.go",
    objections: [
      ...objectIf(use.item.system.activation !== "action", "notOneAction", actor),
      ...shortages(actor, use, points),
    ],
    steps: [
      ...usingUp(actor, use, points),
      ...concentrate(actor, held("concentrating", { ...timing, name: use.item.name })),
      give(actor.ref, held("readied", { ...timing, name, detail, level, sustainedBy: actor.ref })),
      told,
    ],
  };
});

/** The trigger has come, and whoever was ready for it reacts. */
export const trigger = deed({ cost: "reaction", targeted: true }, (doing) => {
  const { actor, intent, world } = doing;
  const { ref, stats } = actor;
  const [readied] = heldBy(actor, "readied");
  if (!readied) return lacking("readied");
  const { detail, level, sustainedBy } = readied;
  const taken = (made: Deed, first = lift(ref, "readied")): Deed => ({
    ...made,
    costs: ["reaction"],
    steps: [first, ...made.steps],
  });

  if (sustainedBy) {
    const choices = { ...intent.choices, level };
    // The level was paid for when it was readied, so it cannot be chosen again.
    const panel = panelFor(choices);
    const made = effectOf({ ...doing, panel, intent: { ...intent, choices } }, detail);
    doing.panel.previews.push(...panel.previews);
    return taken(made, {
      type: "change",
      actor: ref,
      add: [],
      lift: [{ id: "concentrating" }],
      quiet: true,
    });
  }
  if (stats.attacks.some(({ weapon }) => weapon.id === detail))
    return taken(weaponDeed(doing, detail, "reaction"));
  if (detail === "move")
    return taken({
      steps: [
        pay(ref, "granted", "", stats.speeds.walk),
        say(actor, "gainsMovement", { feet: stats.speeds.walk }),
      ],
    });
  const until = untilTurnEnds(acting(world.clock)[0]?.actor ?? ref);
  return taken({ steps: [give(ref, held("prepaid", until)), say(actor, "actsNow")] });
});
