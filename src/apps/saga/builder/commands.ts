import { say } from "../../../host/say.ts";
import { Problem } from "../../../rules/core/text.ts";
import { levelOf } from "../../../rules/saga/building/character.ts";
import { takeBack } from "../../../rules/saga/building/finish.ts";
import { labelOf } from "../../../rules/saga/workings/choice.ts";
import { changeCharacter, characterOf } from "./store.ts";

export { chooseFor, receive } from "./drops.ts";
export { openBuilder } from "./window.ts";

export async function takeBackLevel(actor: Actor.Implementation): Promise<void> {
  const character = characterOf(actor);
  const level = levelOf(character);
  const { items } = takeBack(character);
  const lost = character.items.filter(({ id }) => !items.some((item) => item.id === id));
  const lines = [
    say("SAGA.Build.reallyTakeBack", { name: actor.name, level }),
    ...(lost.length > 0
      ? [say("SAGA.Build.goesWithIt", { names: lost.map((item) => say(labelOf(item))).join(", ") })]
      : []),
  ];
  const sure = await foundry.applications.api.DialogV2.confirm({
    window: { title: "SAGA.Build.takeBack" },
    content: lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join(""),
  });
  if (!sure) return;
  await changeCharacter(actor, (now) => {
    if (levelOf(now) !== level) throw new Problem("SAGA.Build.levelChanged", { name: actor.name });
    return takeBack(now);
  });
}
