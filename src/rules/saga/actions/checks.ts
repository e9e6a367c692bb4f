import type { Ref } from "../../core/intent.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { labelled } from "../../core/panel.ts";
import { oneOf, options } from "../../core/schema.ts";
import { text, type Text } from "../../core/text.ts";
import { readAttempt } from "../checks/attempt.ts";
import { hasAbility } from "../derive/basis.ts";
import { isTrained } from "../derive/traits.ts";
import { type ItemOf, itemsOfType } from "../items.ts";
import { CONCEALMENTS, inPlainView } from "../map/sight.ts";
import { modifier } from "../modifiers.ts";
import { standingFoes } from "../sides.ts";
import { type Skill, SKILL_TRAITS, SKILLS } from "../skills.ts";
import { ABILITIES, type Ability, type Cost, COSTS } from "../terms.ts";
import { LAST_STEP, trackPenalty } from "../track.ts";
import type { SagaFighter } from "../types.ts";
import { deed, type Deed, type Doing, lacking, objectIf } from "./deed.ts";

const AID_DC = 10;

export const skillCheck = deed({ cost: null }, (doing) =>
  checkDeed(doing, oneOf(SKILLS, doing.intent.using)),
);

export const abilityCheck = deed({ cost: null }, (doing) =>
  checkDeed(doing, oneOf(ABILITIES, doing.intent.using)),
);

export const aidCheck = deed({ cost: "standard", targeted: true, asks: true }, (doing) => {
  const { target, panel } = doing;
  const check = panel.pick<Skill | Ability>(
    "check",
    [...labelled(SKILLS), ...labelled(ABILITIES)],
    "perception",
  );
  if (!target) return lacking("ally");
  const made = checkDeed(doing, check, target.ref);
  return { ...made, title: text("SAGA.Action.aidCheck"), tags: made.title ? [made.title] : [] };
});

function checkDeed(doing: Doing, check: Skill | Ability, aids: Ref | null = null): Deed {
  const { actor, panel } = doing;
  const sight = readSight(doing, check);
  const skill = SKILLS.values.find((each) => each === check);
  const { title, modifiers, objections } = skill
    ? skillOf(actor, skill)
    : abilityOf(actor, oneOf(ABILITIES, check));
  const attempt = readAttempt(panel, actor, { check }, [...modifiers, ...sight.modifiers]);
  const difficulty = aids ? AID_DC : panel.optionalNumber("difficulty", [0, 99]);
  const cost = aids
    ? "standard"
    : panel.pick<Cost | "none">(
        "cost",
        [{ value: "none", label: text("SAGA.None") }, ...labelled(COSTS)],
        "none",
      );
  return {
    title,
    objections: [...objections, ...sight.objections],
    costs: cost === "none" ? [] : [cost],
    provokes: panel.switch("provokes") && [],
    steps: [{ type: "check", actor: actor.ref, attempt, difficulty, aids }],
  };
}

const HIDING = options("SAGA.Hiding", ["open", "screened", "improved"]);
const NOTICE_PENALTY = { none: 0, concealed: -5, total: -10 };

/** Seeing and hiding depend on what is in between. */
function readSight({ actor, panel, world }: Doing, check: Skill | Ability): Omit<Check, "title"> {
  if (check === "perception") {
    const concealment = panel.pick("concealment", labelled(CONCEALMENTS), "none");
    return { modifiers: [modifier("concealment", NOTICE_PENALTY[concealment])], objections: [] };
  }
  if (check !== "stealth") return { modifiers: [], objections: [] };
  const watcher = standingFoes(actor, world).find((foe) => inPlainView(foe, actor, world));
  const note = watcher && text("SAGA.Reason.seenBy", { name: watcher.name });
  const hiding = panel.pick("hiding", labelled(HIDING), watcher ? "open" : "screened", { note });
  return {
    modifiers: [modifier("improvedCover", hiding === "improved" ? 5 : 0)],
    objections: objectIf(hiding === "open", "inTheOpen", actor),
  };
}

interface Check {
  title: Text;
  modifiers: Modifier[];
  objections: Text[];
}

function skillOf({ items, stats }: SagaFighter, skill: Skill): Check {
  const title = text(`SAGA.Skill.${skill}`);
  const devices = itemsOfType(items, "equipment").filter(
    (item) => item.system.equipped && item.system.usedFor.includes(skill),
  );
  // Of several devices, the one in best repair is used.
  const [device] = devices.toSorted((a, b) => a.system.step - b.system.step);
  const untrained = SKILL_TRAITS[skill].trainedOnly && !isTrained(stats, skill);
  return {
    title,
    modifiers: device ? [wear(device)] : [],
    objections: [
      ...(untrained ? [text("SAGA.Objection.untrained", { skill: title })] : []),
      ...(device ? objectIf(device.system.step === LAST_STEP, "deviceDisabled", device) : []),
    ],
  };
}

function abilityOf(roller: SagaFighter, ability: Ability): Check {
  return {
    title: text(`SAGA.Ability.${ability}`),
    modifiers: [],
    objections: objectIf(!hasAbility(roller.system, ability), "noConstitution", roller),
  };
}

function wear({ name, system }: ItemOf<"equipment">): Modifier {
  return {
    id: "device",
    label: text("SAGA.Modifier.device", { name }),
    value: trackPenalty(system.step),
  };
}
