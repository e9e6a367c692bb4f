import { hullOf } from "../../../rules/saga/model/hulls.ts";
import { SIZE_TRAITS } from "../../../rules/saga/model/sizes.ts";
import { Draft } from "../draft.ts";
import { labelName } from "./labels.ts";
import { fieldText, type Printed } from "./printed.ts";

/** As in "4x4", "3x3 squares (character scale)" or "1 square (starship scale)". */
const SPACE =
  /(?:^|(?<=[,;/]|\bor) ?)([1-9]\d?)(?: ?x ?(\d{1,2})\b(?: squares?)?| squares?)( ?\(starship)?/gi;

/** The side of its token. At starship scale that comes from the hull, and cannot be typed over. */
export function addSpace(draft: Draft, printed: Printed): void {
  const { creature } = draft;
  const words = fieldText(printed, "space");
  const spaces = [...words.slice(0, 200).matchAll(SPACE)];
  if (words && spaces.length === 0) draft.warn("unreadable", labelName("space"), words);
  for (const [whole, across, along = across, starship] of spaces) {
    const side = Number(across);
    const ours = starship ? hullOf(creature).starshipSpace : side;
    if (!starship && side !== SIZE_TRAITS[creature.size].space) creature.overrides.space ??= side;
    if (ours !== side || ours !== Number(along))
      draft.warn("differs", labelName("space"), starship ? words : whole, {
        ours: `${ours}x${ours}`,
      });
  }
}
