import { labelled } from "../../core/panel.ts";
import { options } from "../../core/schema.ts";
import { areFoes, company, publicName } from "../../core/sides.ts";
import { text } from "../../core/text.ts";
import { concealmentOf } from "../../grid/concealment.ts";
import { coverOf } from "../../grid/cover.ts";
import { pay } from "../budget.ts";
import { give, has, held, lift, untilNextTurn, untilTurnEnds } from "../held.ts";
import { hasProperty } from "../items.ts";
import { activeFoes, isBeside, sees } from "../map/sight.ts";
import type { Attempt } from "../steps/step.ts";
import { refit } from "../steps/strike.ts";
import { readAttempt } from "../steps/tests.ts";
import { skillsOf } from "../terms.ts";
import type { FifthAction, FifthFighter, FifthWorld } from "../types.ts";
import { about, objectIf, say } from "../words.ts";
import { deed, DIFFICULTIES, lacking, pickWeapon, tooFar, type Deed, type Doing } from "./deed.ts";

export const dash = deed({ cost: "action" }, ({ actor }) => ({
  steps: [pay(actor.ref, "dash"), say(actor, "dashes", { feet: actor.stats.speeds.walk })],
}));

export function disengaging({ actor }: Doing): Deed {
  return {
    steps: [
      give(actor.ref, held("disengaged", untilTurnEnds(actor.ref))),
      say(actor, "disengages"),
    ],
  };
}

export const disengage = deed({ cost: "action" }, disengaging);

export const dodge = deed({ cost: "action" }, ({ actor }) => ({
  steps: [give(actor.ref, held("dodging", untilNextTurn(actor.ref))), say(actor, "dodges")],
}));

/** The target is the ally. The dialog picks the check, or the foe that they are to attack. */
export const help = deed({ cost: "action", targeted: true, asks: true }, (doing) => {
  const { actor, target: ally, world, panel } = doing;
  if (!ally) return lacking("ally");
  const foes = company(actor, world).filter((other) => areFoes(actor, other) && !other.system.dead);
  const tasks = [
    ...foes.map((foe) => ({ value: foe.ref, label: about(foe, "attackOn") })),
    { value: "check", label: text("FIFTH.Line.anyCheck") },
    ...labelled(skillsOf(world.settings.edition.terms)),
  ];
  const nearby = foes.find((foe) => isBeside(actor, foe, world));
  const task = panel.pick("task", tasks, nearby?.ref ?? "check");
  const foe = foes.find(({ ref }) => ref === task);
  const mark = held("helped", {
    ...untilNextTurn(actor.ref),
    other: foe?.ref ?? "",
    detail: foe || task === "check" ? "" : task,
  });
  const label = tasks.find(({ value }) => value === task)?.label ?? "";
  return {
    objections: [
      ...objectIf(ally.ref === actor.ref, "self", actor),
      ...(foe ? tooFar(doing, foe) : []),
    ],
    steps: [give(ally.ref, mark), say(actor, "helps", { other: publicName(ally), task: label })],
  };
});

export const hide = deed({ cost: "action" }, ({ actor, intent, world, panel }) => {
  const attempt: Attempt = {
    kind: "check",
    actor: actor.ref,
    name: "stealth",
    choices: intent.choices,
  };
  readAttempt(attempt, world, panel);
  const watched = activeFoes(actor, world).some((foe) => inPlainView(foe, actor, world));
  return {
    objections: objectIf(!panel.switch("concealed", !watched), "inPlainView", actor),
    steps: [{ type: "hide", attempt }],
  };
});

function inPlainView(looker: FifthFighter, hider: FifthFighter, world: FifthWorld): boolean {
  const [{ ground }, from, to] = [world, looker.space, hider.space];
  if (!ground || !from || !to || !sees(looker, hider, world)) return false;
  const vision = looker.system.vision === "normal" ? "normal" : "dark";
  return (
    !coverOf(ground, from, to, { bystanders: [], melee: false }) &&
    !concealmentOf(ground, from, to, { melee: false, vision })
  );
}

export const search = deed({ cost: "action" }, ({ actor, intent, world, panel }) => {
  const name = panel.pick(
    "skill",
    labelled(options("FIFTH.Skill", ["perception", "investigation"])),
    "perception",
  );
  const attempt: Attempt = { kind: "check", actor: actor.ref, name, choices: intent.choices };
  const difficulty = panel.optionalNumber("difficulty", DIFFICULTIES);
  readAttempt(attempt, world, panel);
  return { steps: [{ type: "search", attempt, difficulty }] };
});

/** Puts out the fire on the target or, with none, on whoever does it. */
export function extinguishing(condition: string): FifthAction {
  return deed({ cost: "action", targeted: true }, (doing) => {
    const { actor, target } = doing;
    const burning = target && has(target, condition) ? target : actor;
    return {
      objections: [
        ...objectIf(!has(burning, condition), "notBurning", burning),
        ...tooFar(doing, burning),
      ],
      steps: [lift(burning.ref, condition)],
    };
  });
}

function handling(equipped: boolean, line: string): FifthAction {
  return deed({ cost: "free" }, (doing) => {
    const { actor, intent, world } = doing;
    const able = actor.stats.attacks.filter(
      ({ weapon }) => weapon.system.equipped !== equipped && !hasProperty(weapon, "natural"),
    );
    const picked = pickWeapon(doing, able);
    if (!picked) return lacking(equipped ? "stowedWeapon" : "heldWeapon");
    return {
      ambiguous: able.length > 1 && picked.weapon.id !== intent.using,
      costs: [line === "drops" ? "free" : world.settings.edition.handling],
      steps: [
        refit(actor.ref, picked.weapon.id, { equipped, twoHands: false }),
        say(actor, line, { weapon: picked.label }),
      ],
    };
  });
}

export const draw = handling(true, "draws");
export const stow = handling(false, "stows");
export const drop = handling(false, "drops");
