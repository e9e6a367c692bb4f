import { isTag } from "../../../host/dom.ts";
import { LARGEST_NUMBER, oneOf } from "../../../rules/core/schema.ts";
import { type Body, LOCOMOTIONS } from "../../../rules/saga/building/body.ts";
import { isBeast } from "../../../rules/saga/building/classes.ts";
import { type Draft, type Slot, withClass, withPicks } from "../../../rules/saga/building/draft.ts";
import type { Listed } from "../../../rules/saga/building/offers.ts";
import { type Plan, withRoom } from "../../../rules/saga/building/plan.ts";
import { METHODS, withScore } from "../../../rules/saga/building/scores.ts";
import { isSlot } from "../../../rules/saga/building/stages.ts";
import type { SagaItem } from "../../../rules/saga/model/items.ts";
import { SIZES } from "../../../rules/saga/model/sizes.ts";
import { SKILLS } from "../../../rules/saga/model/skills.ts";
import { ABILITIES, APPENDAGES } from "../../../rules/saga/model/terms.ts";
import { readWhole, requireWhole } from "../../typed.ts";

/**
 * The draft with what a control now holds. The plan has only the choices that count, so a list is
 * edited from there. Throws if what was typed is no good.
 */
export function edited(
  draft: Draft,
  plan: Plan,
  control: HTMLInputElement | HTMLSelectElement,
): Draft {
  const { value } = control;
  const [name, part = ""] = control.name.split(".");
  const label = control.getAttribute("aria-label") ?? "";
  const checked = isTag(control, "input") && control.checked;
  const toggled = <T>(list: T[], entry: T): T[] => [
    ...list.filter((each) => each !== entry),
    ...(checked ? [entry] : []),
  ];
  const body = (changed: Partial<Body>): Draft => ({
    ...draft,
    body: { ...draft.body, ...changed },
  });

  switch (name) {
    case "waived":
      return { ...draft, waived: checked && game.user.isGM };
    case "method":
      return { ...draft, method: oneOf(METHODS, value), scores: plan.draft.scores };
    case "scores":
      return {
        ...draft,
        scores: withScore(draft, oneOf(ABILITIES, part), requireWhole(value, label, 1, 99)),
      };
    case "size":
      return body({ size: oneOf(SIZES, value) });
    case "locomotion":
      return body({ locomotion: oneOf(LOCOMOTIONS, value) });
    case "appendage":
      return body({ appendage: oneOf(APPENDAGES, value) });
    case "speed":
    case "naturalArmor":
      return body({ [name]: requireWhole(value, label, 0, 99) });
    case "increases":
      return { ...draft, increases: toggled(plan.draft.increases, oneOf(ABILITIES, value)) };
    case "skills":
      return { ...draft, skills: toggled(plan.draft.skills, oneOf(SKILLS, value)) };
    case "languages": {
      const typed = Array.from({ length: plan.owed.languages }, (_, index) =>
        index === Number(part) ? value.trim() : (draft.languages[index] ?? ""),
      );
      return { ...draft, languages: typed };
    }
    case "hitPoints":
      return { ...draft, hitPoints: readWhole(value, label, 1, 999) };
    case "credits":
      return {
        ...draft,
        credits: readWhole(value.replace(/[, ](?=\d{3}\b)/g, ""), label, 0, LARGEST_NUMBER),
      };
    case "destiny":
      return { ...draft, destiny: value.trim() };
    default:
      return draft;
  }
}

/** The draft with an item chosen at a step. */
export function picked(draft: Draft, plan: Plan, step: Listed | Slot, item: SagaItem): Draft {
  if (item.type === "class")
    return withClass(step === "species" ? { ...draft, species: null } : draft, item);
  if (item.type === "species") {
    const wasBeast = !draft.species && draft.class && isBeast(draft.class);
    const body = { ...draft.body, size: item.system.size, speed: item.system.speeds.land };
    return { ...draft, species: item, body, class: wasBeast ? null : draft.class };
  }
  return isSlot(step) ? withPicks(draft, step, [...withRoom(plan, step).picks[step], item]) : draft;
}
