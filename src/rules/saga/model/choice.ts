import { type Text, text, verbatim } from "../../core/text.ts";
import { isPicked, type Picked, type SagaItem } from "./items.ts";
import { SKILLS } from "./skills.ts";
import { WEAPON_GROUPS } from "./terms.ts";

/** Whether it has yet to be told which weapons, skill or power it is for. */
export function awaitsChoice({ system }: Picked): boolean {
  return system.asks !== "nothing" && choiceOf(system) === "";
}

/** The weapon group or skill, or the key of the weapon or power, that it is for. */
export function choiceOf({ subject, skill, weaponGroup }: Picked["system"]): string {
  if (subject.key) return subject.key;
  if (skill !== "none") return skill;
  return weaponGroup === "any" ? "" : weaponGroup;
}

/** An item's name with what it is for, as in "Weapon Focus (pistols)". */
export function labelOf(item: SagaItem): Text {
  if (!isPicked(item) || item.system.asks === "nothing" || awaitsChoice(item))
    return verbatim(item.name);
  const { subject, skill, weaponGroup } = item.system;
  const among =
    skill === "none" ? `${WEAPON_GROUPS.labels}.${weaponGroup}` : `${SKILLS.labels}.${skill}`;
  return text("SAGA.TakenFor", {
    name: item.name,
    choice: subject.key ? subject.name : text(among),
  });
}
