import { localize } from "../../../host/localize.ts";
import { isBeast } from "../../../rules/saga/building/classes.ts";
import type { Slot } from "../../../rules/saga/building/draft.ts";
import { barsOnSkills, type Listed, type Offered } from "../../../rules/saga/building/offers.ts";
import type { Plan } from "../../../rules/saga/building/plan.ts";
import { isSlot } from "../../../rules/saga/building/stages.ts";
import { awaitsChoice } from "../../../rules/saga/model/choice.ts";
import { isPicked, keyOf, type SagaItem } from "../../../rules/saga/model/items.ts";
import { SKILL_TRAITS, SKILLS } from "../../../rules/saga/model/skills.ts";
import { type Summary, summaryOf } from "../summary.ts";
import { type OptionView, reasonsOf, variantOptions } from "./controls.ts";
import { detailsOf, type Tag, tagsOf } from "./entry-view.ts";
import type { Shelf } from "./library.ts";

/** A description as plain text, without the GM's secrets. */
function plainText(html: string): string {
  if (!/[<&]/.test(html)) return html;
  const { body } = new DOMParser().parseFromString(html.replaceAll("</p>", "</p> "), "text/html");
  for (const secret of body.querySelectorAll(".secret")) secret.remove();
  return body.textContent.trim();
}

/** What a step has chosen so far. */
export function chosenIn(step: Listed | Slot, { draft }: Plan): SagaItem[] {
  if (step === "class") return draft.class ? [draft.class] : [];
  if (step !== "species") return draft.picks[step];
  return [draft.species ?? (draft.class && isBeast(draft.class) ? draft.class : [])].flat();
}

export function judgementOf(item: SagaItem): string {
  const wanted = "requires" in item.system && item.system.requires.judgement;
  return wanted ? localize("SAGA.Build.judgement", { wanted }) : "";
}

export interface EntryRow {
  id: string;
  domId: string;
  name: string;
  img: string;
  tags: Tag[];
  description: string;
  gist: Summary | null;
  judgement: string;
  reasons: string;
  barred: boolean;
  chosen: boolean;
  again: boolean;
  variants: OptionView[];
}

export function rowsView(
  step: Listed,
  offers: Offered[],
  plan: Plan,
  { sources }: Shelf,
): EntryRow[] {
  const { waived } = plan.draft;
  const chosen = chosenIn(step, plan).map(keyOf);
  const hasRoom = isSlot(step) && chosen.length < plan.owed[step];
  return offers.map(({ item, bars, variants }) => {
    const description = plainText(item.system.notes);
    const gist = summaryOf(item);
    const isChosen = chosen.includes(keyOf(item));
    const hopeless = isPicked(item) && awaitsChoice(item) && variants.length === 0;
    return {
      id: item.id,
      domId: item.id.replaceAll(".", "-"),
      name: item.name,
      img: item.img,
      tags: [...tagsOf(item, plan), sources.get(item.id)].filter(Boolean),
      description,
      gist: gist && { ...gist, lines: detailsOf(item, plan) ?? (description ? [] : gist.lines) },
      judgement: judgementOf(item),
      // What is wrong with a chosen entry is said above the list.
      reasons: isChosen ? "" : reasonsOf(bars),
      barred: hopeless || (bars.length > 0 && !waived),
      chosen: isChosen,
      again: isChosen && hasRoom && bars.length === 0,
      variants: variantOptions(variants, waived),
    };
  });
}

export interface SkillChoiceRow {
  value: string;
  label: string;
  note: string;
  reasons: string;
  checked: boolean;
  disabled: boolean;
}

export function skillRowsView(plan: Plan): SkillChoiceRow[] {
  const { draft, owed, before } = plan;
  const bars = barsOnSkills(plan);
  const full = draft.skills.length + draft.picks.skills.length >= owed.skills;
  return SKILLS.values
    .filter((skill) => !before.creature.skills[skill].trained)
    .toSorted((a, b) => bars[a].length - bars[b].length)
    .map((skill) => {
      const checked = draft.skills.includes(skill);
      return {
        value: skill,
        label: localize(`${SKILLS.labels}.${skill}`),
        note: localize(`SAGA.AbilityShort.${SKILL_TRAITS[skill].ability}`),
        reasons: reasonsOf(bars[skill]),
        checked,
        disabled: !checked && (full || (bars[skill].length > 0 && !draft.waived)),
      };
    });
}
