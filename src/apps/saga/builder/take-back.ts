import { localize } from "../../../host/localize.ts";
import { UserError } from "../../../rules/core/text.ts";
import { type Character, levelOf } from "../../../rules/saga/building/character.ts";
import { takeBack, withLevelsDownTo } from "../../../rules/saga/building/finish.ts";
import { labelOf } from "../../../rules/saga/model/choice.ts";
import { itemsOfType } from "../../../rules/saga/model/items.ts";
import { changeCharacter, characterOf } from "./store.ts";
import { openBuilder } from "./window.ts";

export function takeBackLevel(actor: Actor.Implementation): Promise<void> {
  return confirmTakingBack(actor, takeBack);
}

/** More levels in a built character's class are taken in the builder, and fewer are taken back. */
export async function setClassLevels(
  actor: Actor.Implementation,
  id: string,
  levels: number,
): Promise<void> {
  const entry = itemsOfType(characterOf(actor).items, "class").find((each) => each.id === id);
  if (!entry) throw new UserError("BB.Problem.itemGone");
  if (levels > entry.system.levels) await openBuilder(actor, entry);
  else if (levels < entry.system.levels)
    await confirmTakingBack(actor, (character) => withLevelsDownTo(character, entry, levels));
}

async function confirmTakingBack(
  actor: Actor.Implementation,
  change: (character: Character) => Character,
): Promise<void> {
  const [{ name }, before] = [actor, characterOf(actor)];
  const after = change(before);
  const [lowest, level] = [levelOf(after) + 1, levelOf(before)];
  const lost = before.items.filter(({ id }) => !after.items.some((item) => item.id === id));
  const lines = [
    localize(`SAGA.Build.${lowest < level ? "reallyTakeBackSeveral" : "reallyTakeBack"}`, {
      name,
      lowest,
      level,
    }),
    ...(lost.length > 0
      ? [
          localize("SAGA.Build.goesWithIt", {
            names: lost.map((item) => localize(labelOf(item))).join(", "),
          }),
        ]
      : []),
  ];
  const sure = await foundry.applications.api.DialogV2.confirm({
    window: { title: "SAGA.Build.takeBackTitle" },
    content: lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join(""),
  });
  if (!sure) return;
  await changeCharacter(actor, (now) => {
    if (levelOf(now) !== level) throw new UserError("SAGA.Build.levelChanged", { name });
    return change(now);
  });
}
