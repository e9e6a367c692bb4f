import * as v from "valibot";
import { chosenRuleset } from "../../data/chosen-ruleset.ts";
import { notify, say } from "../../host/say.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { chosenVisibility } from "../../host/visibility.ts";
import { reporting } from "../../play/report.ts";
import { Problem, text } from "../../rules/core/text.ts";
import { buttonOf, isRepeat } from "../clicks.ts";
import { drawPartial, partialsLoaded } from "../templates.ts";

const fightSchema = v.object({
  [SYSTEM_ID]: v.object({ settings: v.object({ ruleset: v.string() }) }),
});

export function isNewWorld(): boolean {
  return game.settings.get(SYSTEM_ID, "format") === 0 && game.actors.size === 0;
}

export async function postWelcome(): Promise<void> {
  await ChatMessage.implementation.create({
    speaker: { alias: game.system.title },
    content: `<p>${foundry.utils.escapeHTML(say("BB.Welcome.title"))}</p>`,
    whisper: chosenVisibility(true).whisper,
    flags: { [SYSTEM_ID]: { welcome: true } },
  });
}

export function decorateWelcome(): void {
  Hooks.on("renderChatMessageHTML", (message, element) => {
    if (!game.user.isGM || !message.getFlag(SYSTEM_ID, "welcome")) return;
    void partialsLoaded().then(() => {
      const card = drawPartial("welcome", { ruleset: say(`BB.Ruleset.${chosenRuleset()?.id}`) });
      card.addEventListener("click", (event) => {
        if (buttonOf(event) && !isRepeat(event)) void reporting(setUpStarterFight);
      });
      element.querySelector(".message-content")?.replaceChildren(card);
    });
  });
}

async function setUpStarterFight(): Promise<void> {
  const pack = game.packs.find(
    (each): each is foundry.documents.collections.CompendiumCollection<"Adventure"> =>
      each.collection === `${SYSTEM_ID}.starter-fights`,
  );
  const fight = ((await pack?.getDocuments()) ?? [])
    .toSorted((a, b) => a.sort - b.sort)
    .find(
      ({ flags }) =>
        v.is(fightSchema, flags) && flags[SYSTEM_ID].settings.ruleset === chosenRuleset()?.id,
    );
  if (!fight) throw new Problem("BB.Welcome.noFight");
  const sceneOf = (): Scene.Implementation | undefined =>
    game.scenes.get([...fight.scenes][0]?.id ?? "");
  // Importing it again would undo whatever has been played there.
  if (!sceneOf()) await fight.import({ dialog: false });
  await sceneOf()?.activate();
  notify("info", text("BB.Welcome.ready"));
}
