import * as v from "valibot";
import { options, type ValueOf } from "../../core/schema.ts";
import type { Text } from "../../core/text.ts";
import type { Creature } from "../model/creature.ts";
import { type Size, SIZES, sizesAbove } from "../model/sizes.ts";
import { APPENDAGES } from "../model/terms.ts";
import type { Character } from "./character.ts";
import { isBeast, levelsIn } from "./classes.ts";
import type { Draft } from "./draft.ts";
import { unless } from "./requirements.ts";

export const LOCOMOTIONS = options("SAGA.Build.Locomotion", [
  "walking",
  "tracked",
  "wheeled",
  "hovering",
  "flying",
]);
export type Locomotion = ValueOf<typeof LOCOMOTIONS>;

const DROID_SPEEDS: Record<Locomotion, { small: number; medium: number }> = {
  walking: { small: 4, medium: 6 },
  tracked: { small: 4, medium: 6 },
  wheeled: { small: 6, medium: 8 },
  hovering: { small: 6, medium: 6 },
  flying: { small: 9, medium: 12 },
};

export const DROID_SIZES: Size[] = ["tiny", "small", "medium", "large", "huge"];

/** What is chosen of a droid's or a beast's body. */
export const bodySchema = v.object({
  size: v.picklist(SIZES.values),
  locomotion: v.picklist(LOCOMOTIONS.values),
  appendage: v.picklist(APPENDAGES.values),
  speed: v.number(),
  naturalArmor: v.number(),
});
export type Body = v.InferOutput<typeof bodySchema>;

export function bodyKindOf(
  { species, class: entry }: Draft,
  first: boolean,
): "droid" | "beast" | null {
  if (entry && isBeast(entry)) return "beast";
  return first && species?.system.nature === "droid" ? "droid" : null;
}

/** What a body stores. After its first level a beast can only grow more armor. */
export function storedBody(draft: Draft, { speeds }: Creature, first: boolean): Partial<Creature> {
  const { size, locomotion, appendage, speed, naturalArmor } = draft.body;
  const kind = bodyKindOf(draft, first);
  if (kind === "beast")
    return { naturalArmor, ...(first && { size, speeds: { ...speeds, land: speed } }) };
  if (!kind) return {};
  // The rules give speeds for Small and Medium only, so the other sizes go by the nearer.
  const land = DROID_SPEEDS[locomotion][sizesAbove(size, "medium") < 0 ? "small" : "medium"];
  return { size, appendage, speeds: { ...speeds, land, fly: locomotion === "flying" ? land : 0 } };
}

export function barsOnBody(draft: Draft, before: Character): Text[] {
  const { body, class: entry } = draft;
  if (!entry) return [];
  if (!isBeast(entry))
    return unless(!entry.system.heroic || ["small", "medium"].includes(body.size), "heroSize");
  const most = Math.max(levelsIn(before, entry) + 1, before.creature.naturalArmor);
  return unless(body.naturalArmor <= most, "naturalArmor", { most });
}
