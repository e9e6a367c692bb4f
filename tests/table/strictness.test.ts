import { describe, expect, test } from "vitest";
import { GENERATIONS, openTable } from "../browser/support/table.ts";
import { run, writeSystem } from "./fixture.ts";

const system = await writeSystem();

const renderPart = (template: string) => `
  const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
  class App extends HandlebarsApplicationMixin(ApplicationV2) {
    static PARTS = { body: { template: "${template}" } };
  }
  await new App().render({ force: true });`;

describe.each(GENERATIONS)("as v%i", (generation) => {
  test("mistakes that a lax mock would allow throw", async () => {
    const gm = await (await openTable({ system, generation })).join("gm");
    const otherMode = generation === 13 ? "messageMode" : "rollMode";
    const otherDeletion = generation === 13 ? `{ "flags.a": _del }` : `{ "flags.-=a": null }`;
    const mistakes: [string, RegExp][] = [
      ["game.playlists", /not on the practice table/],
      ["foundry.utils.duplicate", /not on the practice table/],
      ["mergeObject({}, {})", /not defined/],
      ["game.i18n.localize('TINY.Missing')", /is missing/],
      [`game.settings.get("core", "${otherMode}")`, /not a registered setting/],
      [`await hero.update(${otherDeletion})`, /_del is not defined|deprecated/],
      ["game.socket.emit('system.tiny', { ids: new Set() })", /not plain JSON/],
      ["await hero.toggleStatusEffect('dizzy')", /not a registered status/],
      [renderPart("systems/tiny/two-roots.hbs"), /exactly one element/],
      [renderPart("systems/tiny/bare-button.hbs"), /button without a type/],
      [renderPart("systems/tiny/odd-helper.hbs"), /Missing helper/],
      [renderPart("systems/tiny/odd-partial.hbs"), /could not be found/],
      [renderPart("sheet.hbs"), /must start with/],
    ];
    for (const [script, error] of mistakes) await expect(run(gm, script)).rejects.toThrow(error);
  });

  test("a write is cleaned, and an invalid one writes nothing without rejecting", async () => {
    const table = await openTable({ system, generation });
    const gm = await table.join("gm");
    const hpAfter = (value: string) =>
      run(gm, `await hero.update({ "system.hp.value": ${value} }); return hero.system.hp.value`);
    expect(await hpAfter("'6.5'")).toBe(7);
    expect(await hpAfter("-3")).toBe(0);
    expect(await hpAfter("null")).toBe(0);
    expect(await run(gm, `return hero.update({ "system.tags.0": "x" })`)).toBeUndefined();
    expect(await run(gm, `return hero.update({ "system.luck": 1 })`)).toBeUndefined();
    expect(await gm.notifications().count()).toBe(2);
    expect(table.takeProblems()).toEqual([
      expect.stringContaining("may not be null"),
      expect.stringContaining("whole array"),
      expect.stringContaining("not in the schema"),
    ]);
  });
});

test("a value changes only when its update resolves, and dotted keys nest", async () => {
  const gm = await (await openTable({ system })).join("gm");
  const seen = await run(
    gm,
    `const writing = hero.update({ "system.hp.value": 4, "flags.tiny": { "Actor.a": 1 } });
     const early = hero.system.hp.value;
     await writing;
     return [early, hero.system.hp.value, hero.system.isHurt, hero.flags.tiny];`,
  );
  expect(seen).toEqual([10, 4, true, { Actor: { a: 1 } }]);
});

test("using the game too early, or a type missing from the manifest, is reported", async () => {
  const main = `try { game.settings } catch (error) { console.error(error.message) }
    Hooks.once("init", () => game.i18n.localize("TYPES.Actor.fighter"));
    Hooks.once("init", () => (CONFIG.Item.dataModels.ghost = foundry.abstract.TypeDataModel));
    Hooks.once("setup", () => ui.notifications);`;
  const table = await openTable({ system: await writeSystem({ "main.js": main }) });
  await table.join("gm");
  expect(table.takeProblems()).toEqual([
    expect.stringContaining("game.settings"),
    expect.stringContaining("before translations"),
    expect.stringContaining("not in documentTypes"),
    expect.stringContaining("ui.notifications"),
  ]);
});
