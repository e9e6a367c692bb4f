import { localize } from "../../../host/localize.ts";
import { ATTACK_TRAITS } from "../../../rules/saga/model/attack-traits.ts";
import { EFFECT_TARGETS } from "../../../rules/saga/model/effects.ts";
import { ATTACK_FACTS, TARGET_FACTS } from "../../../rules/saga/model/facts.ts";
import { FORCE_TRAITS } from "../../../rules/saga/model/force-traits.ts";
import { CHECK_TRAITS } from "../../../rules/saga/model/skill-traits.ts";
import { SKILLS } from "../../../rules/saga/model/skills.ts";
import { TALENT_TRAITS } from "../../../rules/saga/model/talent-traits.ts";
import { ABILITIES, WEAPON_GROUPS } from "../../../rules/saga/model/terms.ts";
import { TRAITS } from "../../../rules/saga/model/traits.ts";
import type { FieldView, OptionView } from "../../sheets/fields.ts";

/** An option stands under the first heading that lists it, or else under the last. */
type Headings = Record<string, readonly string[]>;

const HEADINGS: Record<string, Headings> = {
  trait: {
    attacks: ATTACK_TRAITS,
    skills: CHECK_TRAITS,
    force: FORCE_TRAITS,
    talents: TALENT_TRAITS,
    body: TRAITS.values,
  },
  target: {
    fight: EFFECT_TARGETS.values.filter(
      (target) => !SKILLS.values.some((skill) => skill === target),
    ),
    skills: SKILLS.values,
    abilities: ABILITIES.values,
    other: [],
  },
  when: {
    attack: ATTACK_FACTS,
    weapons: WEAPON_GROUPS.values,
    target: [...TARGET_FACTS, "target:levelsAbove"],
    owner: [],
  },
};

/** Chips show only what is chosen, with a list to add from. Long lists get headings. */
export function shortened(field: FieldView): FieldView {
  const name = field.path.split(".").at(-1) ?? "";
  const headings = HEADINGS[name];
  if ((field.kind === "choice" || field.kind === "predicate") && headings) {
    const byName = (a: OptionView, b: OptionView): number =>
      a.label.localeCompare(b.label, game.i18n.lang);
    return {
      ...field,
      groups: under(headings, name === "trait" ? field.options.toSorted(byName) : field.options),
    };
  }
  if (field.kind !== "chips") return field;
  const offered = field.options.filter(({ selected }) => !selected);
  return {
    ...field,
    kind: "picks",
    options: field.options.filter(({ selected }) => selected),
    groups: [{ label: "", options: offered }],
  };
}

function under(headings: Headings, options: OptionView[]): NonNullable<FieldView["groups"]> {
  const ids = Object.keys(headings);
  const headingOf = ({ value }: OptionView): string | undefined =>
    ids.find((id) => headings[id]?.includes(value)) ?? ids.at(-1);
  return ids
    .map((id) => ({
      label: localize(`SAGA.OptionGroup.${id}`),
      options: options.filter((option) => headingOf(option) === id),
    }))
    .filter(({ options: found }) => found.length > 0);
}
