import * as v from "valibot";
import { chosenRuleset } from "../../data/chosen-ruleset.ts";
import { showChat } from "../../host/chat.ts";
import { openSheet, writeAll } from "../../host/documents.ts";
import { localize, notify } from "../../host/localize.ts";
import { restoreImage } from "../../host/scene.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { chosenVisibility } from "../../host/visibility.ts";
import { reporting } from "../../play/report.ts";
import { text, UserError } from "../../rules/core/text.ts";
import { buttonOf, isRepeat } from "../clicks.ts";
import { drawPartial, partialsLoaded } from "../templates.ts";

const fightSchema = v.object({
  [SYSTEM_ID]: v.object({ settings: v.object({ ruleset: v.string() }) }),
});

const documentsSchema = v.array(v.looseObject({ _id: v.string() }));
const contentsSchema = v.object({ actors: documentsSchema, scenes: documentsSchema });

export function isNewWorld(): boolean {
  return game.settings.get(SYSTEM_ID, "format") === 0 && game.actors.size === 0;
}

export async function postWelcome(): Promise<void> {
  await ChatMessage.implementation.create({
    speaker: { alias: game.system.title },
    content: `<p>${foundry.utils.escapeHTML(localize("BB.Welcome.title"))}</p>`,
    whisper: chosenVisibility(true).whisper,
    flags: { [SYSTEM_ID]: { welcome: true } },
  });
  showChat();
}

export function decorateWelcome(): void {
  Hooks.on("renderChatMessageHTML", (message, element) => {
    if (!game.user.isGM || !message.getFlag(SYSTEM_ID, "welcome")) return;
    void partialsLoaded().then(() => {
      const card = drawPartial("welcome", {
        ruleset: localize(`BB.Ruleset.${chosenRuleset()?.id}`),
      });
      card.addEventListener("click", (event) => {
        const button = buttonOf(event);
        const guide = button?.dataset.guide;
        if (button && !isRepeat(event))
          void reporting(() => (guide ? openGuide(guide) : setUpStarterFight()));
      });
      element.querySelector(".message-content")?.replaceChildren(card);
    });
  });
}

async function openGuide(name: string): Promise<void> {
  const guides: unknown[] = (await game.packs.get(`${SYSTEM_ID}.guides`)?.getDocuments()) ?? [];
  await openSheet(
    guides
      .filter((each) => each instanceof JournalEntry)
      .find((each) => each.getFlag(SYSTEM_ID, "guide") === name),
  );
}

/** A starter scene names its map in a flag too, however it is imported. */
export function keepStarterMaps(): void {
  Hooks.on("createScene", (scene, _, userId) => {
    const image = scene.getFlag(SYSTEM_ID, "image");
    if (image && userId === game.user.id) void restoreImage(scene, image);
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
  if (!fight) throw new UserError("BB.Welcome.noFight");
  const sceneOf = (): Scene.Implementation | undefined =>
    game.scenes.get([...fight.scenes][0]?.id ?? "");
  if (!sceneOf()) {
    // Foundry's own import would replace whatever has been played since the last one.
    const { actors, scenes } = v.parse(contentsSchema, fight.toObject());
    const missing = actors.filter(({ _id }) => !game.actors.has(_id));
    await writeAll(Actor.implementation, "createDocuments", missing, { keepId: true });
    await writeAll(Scene.implementation, "createDocuments", scenes, { keepId: true });
  }
  await sceneOf()?.activate();
  notify("info", text("BB.Welcome.ready"));
}
