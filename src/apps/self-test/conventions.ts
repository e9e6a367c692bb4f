import { callOn, writeAll } from "../../host/documents.ts";
import { addMenu } from "../../host/menus.ts";
import { moveToken } from "../../host/moves.ts";
import { firstLevelOf, floorOf, levelOf, restoreImage, spaceOf } from "../../host/scene.ts";
import { generation, SYSTEM_ID, systemPath } from "../../host/system.ts";
import { readCard } from "../../play/cards.ts";
import { updateDocument } from "../../play/writes.ts";
import { valueAt } from "../../rules/core/changes.ts";
import { expectSame, expectSoon, required, stored, type Checks } from "./check.ts";
import { scratch } from "./stage.ts";

async function withEffect(
  actor: Actor.Implementation,
  data: object,
  look: () => unknown,
): Promise<void> {
  const [effect] = await writeAll(
    ActiveEffect.implementation,
    "createDocuments",
    [{ name: "-", ...data }],
    { parent: actor },
  );
  try {
    await look();
  } finally {
    await callOn(effect, "delete");
  }
}

/** That the system meets Foundry where its users expect it to. */
export const CONVENTIONS: Checks = {
  async effects({ hero }) {
    const will = (): unknown => hero.getRollData().will;
    const [before, change] = [Number(will()), { key: "system.bonuses.will", value: "2" }];
    const data =
      generation() >= 14
        ? { system: { changes: [{ ...change, type: "add" }] } }
        : { changes: [{ ...change, mode: 2 }] };
    await withEffect(hero, data, () => expectSame(will(), before + 2));
  },

  async statuses({ hero }) {
    await withEffect(hero, { statuses: ["blinded"] }, () =>
      expectSoon(() => stored(hero, "system.blinded"), true),
    );
    await expectSoon(() => stored(hero, "system.blinded"), false);
  },

  async sight({ hero, tokens }) {
    await updateDocument(hero, { "system.vision": "dark" });
    await expectSoon(
      () => ["visionMode", "range"].map((key) => stored(tokens.hero, `sight.${key}`)),
      ["darkvision", null],
    );
  },

  async wholeRolls({ hero }) {
    const choices = { difficulty: null };
    const card = required(
      await hero.act("skillCheck", { using: "perception", choices, dialog: false, secret: true }),
      "card",
    );
    const [line] =
      readCard(card)
        ?.acts[0]?.log.flatMap(({ lines }) => lines)
        .filter(({ dice }) => dice) ?? [];
    expectSame(
      [card.rolls[0]?.total, card.rolls[0]?.dice[0]?.total],
      [required(line, "d20").total, line?.dice?.[0]?.face],
    );
  },

  async displacing({ scene, tokens: { bystander } }) {
    const before = spaceOf(bystander, scene);
    await moveToken(bystander, { ...before, y: before.y + 1 }, true);
    expectSame(spaceOf(bystander, scene).y, before.y + 1);
  },

  async levels({ scene, tokens }) {
    const image = systemPath("assets/cover.svg");
    if (generation() < 14) await scene.update({ background: { src: image } });
    await restoreImage(scene, image);
    expectSame(
      [
        levelOf(tokens.hero),
        floorOf(scene, firstLevelOf(scene)),
        stored(scene, generation() < 14 ? "background.src" : "levels.0.background.src"),
      ],
      [firstLevelOf(scene), 0, image],
    );
  },

  async sceneTokens({ scene }) {
    const tokens = scene.toObject().tokens.map((token) => ({ ...token, flags: {} }));
    const copy = await scratch(Scene, { ...scene.toObject(), tokens });
    expectSame(
      copy.tokens.map((token) => !!token.getFlag(SYSTEM_ID, "format")),
      tokens.map(() => true),
    );
  },

  async enrichers() {
    const holder = document.body.appendChild(document.createElement("div"));
    holder.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(
      "[[/damage 1d6]] [[/damage x]]",
    );
    holder.remove();
    required(holder.querySelector("enriched-content .bb-enriched"), ".bb-enriched");
    expectSame(holder.textContent?.endsWith("[[/damage x]]"), true);
  },

  async menus() {
    const holder = document.body.appendChild(document.createElement("div"));
    const row = holder.appendChild(document.createElement("p"));
    addMenu(holder, "p", [
      { label: "BB.SelfTest.name", icon: "fa-check", shows: () => true, press: () => undefined },
    ]);
    row.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true }));
    try {
      await expectSoon(() => !!document.querySelector("#context-menu .fa-check"), true);
    } finally {
      document.body.click();
      holder.remove();
    }
  },

  sidebar() {
    expectSame(
      [
        typeof Reflect.get(ui.chat, "isAtBottom"),
        typeof Reflect.get(ui.chat, "scrollBottom"),
        typeof Reflect.get(ui.sidebar, "expand"),
      ],
      ["boolean", "function", "function"],
    );
  },

  ruler({ tokens }) {
    const { prototype } = foundry.canvas.placeables.tokens.TokenRuler;
    const methods = [
      ...["_getSegmentStyle", "_getGridHighlightStyle"].map((name): unknown =>
        Reflect.get(prototype, name),
      ),
      Reflect.get(tokens.hero, "revertRecordedMovement"),
    ];
    expectSame(
      methods.map((method) => typeof method),
      ["function", "function", "function"],
    );
  },

  async guides() {
    const [guide]: unknown[] = (await game.packs.get(`${SYSTEM_ID}.guides`)?.getDocuments()) ?? [];
    expectSame(
      guide instanceof JournalEntry &&
        typeof valueAt(guide.pages.contents[0]?._source, ["text", "content"]),
      "string",
    );
  },
};
