import { FORMAT, migrate } from "../../src/data/migrations/migrate.ts";
import { STORED_TYPES, RULESETS } from "../../tools/build/stored-types.ts";
import { macro, cards, button, expectState, dialogOf, type } from "./support/play.ts";
import { expectTurn, passTurn } from "./support/round.ts";
import { savedWorld } from "./support/saved-worlds.ts";
import { openTable } from "./support/table.ts";
import { test, expect } from "vitest";

const FORMATS = Array.from({ length: FORMAT }, (_, index) => index + 1);

test("the saved world of this format has every type of every ruleset, and a card of each", () => {
  const { documents } = savedWorld(FORMAT);
  for (const kind of ["Actor", "Item"])
    expect(new Set(documents[kind].map(({ type }) => type))).toEqual(
      new Set(STORED_TYPES[kind].map(({ type }) => type)),
    );
  expect(new Set(documents.ChatMessage.map(({ system }) => system.ruleset))).toEqual(
    new Set(RULESETS.map(({ id }) => id)),
  );
});

test.each(FORMATS)("a world of format %i opens whole, and its fight goes on", async (format) => {
  const table = await openTable({
    generation: 13,
    prepare: (world) => Object.assign(world, savedWorld(format)),
  });
  const gm = await table.join("gm");
  await expect
    .poll(() => macro(gm, () => game.settings.get("blaster-blade", "format")))
    .toBe(FORMAT);

  const expected = (kind, { name, system, items }) => {
    migrate(kind, system, format);
    return {
      ...(name && { name }),
      system: { ...system, format: FORMAT },
      ...(items && { items: items.map((item) => expected("Item", item)) }),
    };
  };
  const { documents, settings } = savedWorld(format);
  for (const [kind, collection] of [
    ["Actor", "actors"],
    ["Item", "items"],
    ["ChatMessage", "messages"],
  ]) {
    const loaded = await macro(
      gm,
      (collection) => game[collection].map((each) => each.toObject()),
      collection,
    );
    expect(loaded).toMatchObject(documents[kind].map((each) => expected(kind, each)));
  }
  for (const [id, value] of Object.entries(settings).filter(
    ([id]) => !/\.(referee|format)$/.test(id),
  ))
    expect(
      await macro(
        gm,
        (id) => game.settings.get(id.split(".")[0], id.slice(id.indexOf(".") + 1)),
        id,
      ),
      id,
    ).toEqual(value);
  expect(
    await macro(gm, () =>
      game.scenes.active.regions.map(({ behaviors }) => behaviors.contents[0].toObject().system),
    ),
  ).toMatchObject(documents.Scene[0].regions.map(({ behaviors }) => behaviors[0].system));
  await expect.poll(() => cards(gm).count()).toBe(documents.ChatMessage.length);

  // The Officer, an unlinked token, took 5 damage and then a killing blow, which awaits an answer.
  await expectTurn(gm, "Scoundrel");
  await button(gm.lastCard(), "Accept death").click();
  await expectState(gm, "Officer", { hp: 0, dead: true });
  await button(gm.lastCard(), "Undo").click();
  await expectState(gm, "Officer", { hp: 30, dead: false });
  await passTurn(gm);
  await expectTurn(gm, "Officer");
});

test("in a world of format 1, a hit is corrected and undone, and its blocking of broken rules stays", async () => {
  const saved = savedWorld(1);
  saved.settings["blaster-blade.blockIllegal"] = true;
  const table = await openTable({ prepare: (world) => Object.assign(world, saved) });
  const gm = await table.join("gm");
  await expect
    .poll(() => macro(gm, () => game.settings.get("blaster-blade", "ruleBreaking")))
    .toBe("block");
  await gm.setting("ruleBreaking", "ask");
  await button(gm.lastCard(), "Undo").click();
  await expectState(gm, "Officer", { hp: 30 });

  const hit = cards(gm).nth(saved.documents.ChatMessage.length - 2);
  await button(hit, "Correct").click();
  await type(dialogOf(gm).getByLabel("Damage modifier"), "2");
  await dialogOf(gm).locator("[type=submit]").click();
  await expectState(gm, "Officer", { hp: 28 });
  await button(hit, "Undo").click();
  await expectState(gm, "Officer", { hp: 35 });
});
