import { ItemModel } from "../../data/item-model.ts";
import { TERRAIN_TYPE } from "../../data/terrain.ts";
import { isItem } from "../../host/documents.ts";
import { localize } from "../../host/localize.ts";
import { moveToken } from "../../host/moves.ts";
import { boundsOf, levelOf, markingsOf, spaceOf, wallsOf } from "../../host/scene.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { chosenVisibility } from "../../host/visibility.ts";
import { modelOf } from "../../play/actors.ts";
import { updateDocument } from "../../play/writes.ts";
import { valueAt } from "../../rules/core/changes.ts";
import { total } from "../../rules/core/records.ts";
import { type Checks, expectSame, required, stored } from "./check.ts";
import { scratch, SQUARE } from "./stage.ts";

const HOSTILE = '<p onclick="x()">a<script>x()</script></p>';

/** What we believe of Foundry and rely on, though no documentation says so. */
export const PROBES: Checks = {
  preparation({ hero }) {
    expectSame(modelOf(hero).gear.length, 1);
  },

  migration({ hero }) {
    const model: object = hero.system.constructor;
    const inherited: unknown = Reflect.get(model, "migrateData");
    Object.assign(model, {
      migrateData: (source: object) => Object.assign(source, { credits: 7 }),
    });
    try {
      expectSame(stored(new Actor.implementation(hero.toObject()), "system.credits"), 7);
    } finally {
      Object.assign(model, { migrateData: inherited });
    }
  },

  async numbers({ hero }) {
    await updateDocument(hero, {
      "system.forcePoints": 2.6,
      "system.darkSide": 5000,
      "system.overrides.reflex": null,
    });
    expectSame(
      ["forcePoints", "darkSide", "overrides.reflex"].map((path) => stored(hero, `system.${path}`)),
      [3, 999, null],
    );
  },

  async defaults() {
    const item = await scratch(Item.implementation, { type: "feat" });
    expectSame(
      ["notes", "effects", "requires.rage", "reminder"].map((path) =>
        stored(item, `system.${path}`),
      ),
      ["", [], false, ""],
    );
  },

  async givenData() {
    let grid: unknown = null;
    const hook = Hooks.on("preCreateScene", (_, data) => void (grid = valueAt(data, ["grid"])));
    await scratch(Scene, {}).finally(() => Hooks.off("preCreateScene", hook));
    expectSame(grid, undefined);
  },

  async changesOnly({ hero }) {
    let changed: unknown;
    const hook = Hooks.on(
      "updateActor",
      (actor, changes) => void (actor === hero && (changed = valueAt(changes, ["system"]))),
    );
    await updateDocument(hero, { "system.credits": 5, "system.experience": 0 }).finally(() =>
      Hooks.off("updateActor", hook),
    );
    expectSame(
      [valueAt(changed, ["credits"]), valueAt(changed, ["experience"]) ?? null],
      [5, null],
    );
  },

  async tokenData({ foe, tokens: { bystander } }) {
    await updateDocument(foe, { "system.languages": ["a", "b"], "system.credits": 9 });
    await updateDocument(required(bystander.actor, "Actor"), {
      "system.languages": ["c"],
      ownership: { default: 1 },
    });
    expectSame(
      [
        stored(bystander.actor, "system.languages"),
        stored(bystander.actor, "system.credits"),
        stored(foe, "system.languages"),
        [bystander.actor, foe].map((each) => stored(each, "ownership.default")),
      ],
      [["c"], 9, ["a", "b"], [1, 0]],
    );
  },

  async cleaning({ hero }) {
    await updateDocument(hero, { "system.notes": HOSTILE, "system.destiny": HOSTILE });
    const isClean = (html: unknown): boolean => !/onclick|<script/.test(String(html));
    expectSame(
      [
        isClean(stored(hero, "system.notes")),
        isClean(foundry.utils.cleanHTML(HOSTILE)),
        stored(hero, "system.destiny"),
      ],
      [true, true, HOSTILE],
    );
  },

  async gone() {
    expectSame(await fromUuid(`Actor.${foundry.utils.randomID()}`), null);
  },

  async dice() {
    const { dice, total: sum } = await new Roll("3d6").evaluate({ allowInteractive: false });
    const faces = dice.flatMap(({ results }) => results.map(({ result }) => result));
    expectSame([faces.length, total(faces)], [3, sum]);
  },

  async whisper() {
    const message = await scratch(ChatMessage.implementation, {
      name: undefined,
      content: "<p>-</p>",
      whisper: [game.user.id],
      blind: true,
    });
    expectSame(
      [message.author?.id, message.whisper, message.blind, message.isContentVisible],
      [game.user.id, [game.user.id], true, true],
    );
  },

  settings() {
    expectSame(
      [
        typeof game.settings.get(SYSTEM_ID, "automation"),
        typeof game.settings.get("core", "gridDiagonals"),
        Array.isArray(chosenVisibility().whisper),
      ],
      ["string", "number", true],
    );
  },

  positions({ scene, tokens }) {
    const { x, y } = boundsOf(scene);
    expectSame(spaceOf(tokens.target, scene), {
      x: x + 5,
      y: y + 1,
      elevation: 0,
      width: 1,
      height: 1,
    });
    const { FRIENDLY, NEUTRAL, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    expectSame(
      [tokens.hero.disposition, tokens.target.disposition, FRIENDLY, NEUTRAL, HOSTILE],
      [1, -1, 1, 0, -1],
    );
  },

  async moving({ scene, tokens: { bystander } }) {
    const before = spaceOf(bystander, scene);
    const { x, y } = bystander._source;
    const [wall] = await scene.createEmbeddedDocuments("Wall", [
      { c: [x + SQUARE, y - SQUARE, x + SQUARE, y + 2 * SQUARE] },
    ]);
    await moveToken(bystander, { ...before, x: before.x + 2 }).finally(() => wall?.delete());
    expectSame(spaceOf(bystander, scene).x, before.x + 2);
  },

  async walls({ scene, tokens }) {
    await scene.createEmbeddedDocuments("Wall", [{ c: [0, 0, SQUARE, 0] }]);
    expectSame(
      wallsOf(scene, levelOf(tokens.hero)).map(({ b, blocksMovement, sight }) => [
        b.x,
        blocksMovement,
        sight,
      ]),
      [[1, true, "normal"]],
    );
  },

  async regions({ scene, tokens }) {
    const region: object = {
      name: localize("BB.SelfTest.name"),
      shapes: [{ type: "rectangle", x: 0, y: 0, width: SQUARE, height: SQUARE }],
      behaviors: [{ type: TERRAIN_TYPE, system: { low: true } }],
    };
    await scene.createEmbeddedDocuments("Region", [{ name: "", ...region }]);
    expectSame(
      markingsOf(scene, levelOf(tokens.hero)).map((each) => [
        each.type,
        each.covers(0, 0),
        each.covers(1, 0),
      ]),
      [[TERRAIN_TYPE, true, false]],
    );
  },

  highlights() {
    const grid = canvas.ready ? canvas.interface?.grid : undefined;
    if (!grid) return "skipped";
    grid.addHighlightLayer(SYSTEM_ID);
    grid.highlightPosition(SYSTEM_ID, { x: 0, y: 0, color: 0 });
    grid.destroyHighlightLayer(SYSTEM_ID);
    return undefined;
  },

  async packs() {
    const pack = required(game.packs.get(`${SYSTEM_ID}.saga-weapons`), "saga-weapons");
    const options: object = { fields: ["system.key"] };
    const entry = (await pack.getIndex(options)).find(
      (each) => valueAt(each, ["system", "key"]) === "knife",
    );
    expectSame(
      ["uuid", "name", "img", "type"].filter((field) => !valueAt(entry, [field])),
      [],
    );
    const item: unknown = await fromUuid(String(valueAt(entry, ["uuid"])));
    const system: unknown = isItem(item) && item.system;
    expectSame(system instanceof ItemModel, true);
  },

  tracker() {
    required(ui.combat.element.querySelector(".bb-tracker"), ".bb-tracker");
  },

  actorList() {
    required(document.querySelector(".header-actions + .bb-tools"), ".bb-tools");
  },
};
