import { expect, test } from "vitest";
import { Builder, drop, storedNew } from "./support/builder.ts";
import {
  button,
  macro,
  posting,
  starterFight,
  starterTable,
  textOf,
  type,
} from "./support/play.ts";
import { box, created, stat } from "./support/sheets.ts";

const namesOf = async (tab, type) =>
  (await storedNew(tab)).items.filter((item) => item.type === type).map(({ name }) => name);

test("a GM makes a feat in the form, a player picks it in the builder, and an attack changes", async () => {
  const { gm, player } = await starterFight(14);
  await macro(gm, async () => {
    const feat = await Item.implementation.create({ name: "Steady Hand", type: "feat" });
    await feat.sheet.render({ force: true });
  });
  const form = gm.page.locator(".bb-sheet");
  await button(form, "Add: Effect").click();
  await form.getByLabel("Changes", { exact: true }).selectOption("attack");
  await type(box(form, "By"), "3");
  const stored = () => macro(player, () => game.items.getName("Steady Hand").system.effects);
  await expect.poll(stored).toMatchObject([{ target: "attack", value: 3 }]);

  // The scoundrel, with levels typed in by hand, is put one level short of a feat.
  await macro(gm, async () => {
    await token("Scoundrel").actor.update({ "system.history": [], "system.abilities.dex": 16 });
    const scoundrel = token("Scoundrel").actor.items.find(({ type }) => type === "class");
    await scoundrel.update({ "system.levels": 2 });
  });
  const sheet = await player.openSheet("Scoundrel");
  const pistol = sheet.locator(".bb-side .bb-attack", { hasText: "Blaster pistol" });
  await textOf(pistol.locator('[data-figure="attack"] > b')).toBe(`+${1 + 3}`);

  const builder = await Builder.open(player, sheet);
  expect(await builder.control("Waive prerequisites").count()).toBe(0);
  await builder.go("feat");
  // By keyboard alone: the search box has the focus, and Enter goes to the first match.
  await player.page.keyboard.type("HAND  steady");
  await textOf(builder.window.locator("[data-entry]:visible")).toMatch(
    /Steady Hand\s+This world\s+Automatic/,
  );
  await player.page.keyboard.press("Enter");
  await builder.change(() => player.page.keyboard.press("Enter"));
  await builder.change(() => player.page.keyboard.press("Enter"));
  await textOf(builder.window.locator("h2")).toBe("Talent");
  await builder.choose("talent", "Gambler");
  await builder.takeAverage();
  await builder.finish();

  await textOf(pistol.locator('[data-figure="attack"] > b')).toBe(`+${2 + 3 + 3}`);
  await player.dice({ 20: [10] });
  const card = await posting(player, () => button(sheet, "Attack with Blaster pistol").click());
  const attack = card.locator(".bb-roll", { hasText: "Base attack" });
  await expect
    .poll(() => attack.locator(".bb-terms > span").allTextContents())
    .toEqual(["+2 Base attack", "+3 Dexterity", "+1 Point-Blank Shot", "+3 Steady Hand"]);
  expect(await attack.locator(".bb-number").textContent()).toBe(String(10 + 2 + 3 + 1 + 3));
});

test("lists open from the indexes, and hold what the GM has chosen to count", async () => {
  const gm = await (await starterTable()).join("gm", { canvas: false });
  const keys = await macro(gm, async () => {
    const dodge = game.packs
      .get("blaster-blade.saga-feats")
      .index.find(({ name }) => name === "Dodge");
    const source = (await fromUuid(dodge.uuid)).toObject();
    const imported = await Item.implementation.create({ ...source, name: "Sidestep" });
    const copy = await Item.implementation.create({ ...imported.toObject(), name: "Duck" });
    // Under its own name, a copy takes the original's place.
    await Item.implementation.create({
      name: "Toughness",
      type: "feat",
      system: { key: "toughness" },
    });
    return [imported.system.key, copy.system.key];
  });
  expect(keys).toEqual(["dodge", expect.stringMatching(/^\w{16}$/)]);

  const sheet = await created(gm, "character");
  const builder = await Builder.open(gm, sheet);
  await builder.choose("species", "Beast");
  await builder.go("naturalWeapon");
  await textOf(builder.entry("Bite")).toMatch(/Melee.*Piercing/);
  await builder.choose("species", "Trandoshan");
  await textOf(builder.entry("Trandoshan")).toMatch(/Str \+2[^]*Darkvision[^]*Toughness/);
  await builder.choose("species", "Zabrak");
  await builder.choose("class", "Jedi");
  await builder.go("talent");
  expect(await builder.window.locator("[data-entry]").count()).toBeGreaterThan(100);
  await builder.go("feat");
  const listed = () =>
    builder.window
      .locator("h3", { hasText: /^(Dodge|Duck|Sidestep|Toughness)$/ })
      .allTextContents();
  expect(await listed()).toEqual(["Toughness", "Dodge", "Duck", "Sidestep"]);
  const loaded = await macro(gm, () =>
    game.packs.contents.flatMap((pack) => [...pack.loaded.values()].map(({ name }) => name)),
  );
  expect(loaded).toEqual(["Dodge"]);

  await gm.page.keyboard.press("Escape");
  await button(gm.page, "Settings").click();
  await button(gm.page, "Choose sources").click();
  await gm.page.getByLabel("The items of this world").uncheck();
  await gm.page.locator('input[value="blaster-blade.saga-talents"]').uncheck();
  await expect
    .poll(() => macro(gm, () => game.settings.get("blaster-blade", "catalog")))
    .toEqual({ world: false, switched: ["blaster-blade.saga-talents"] });
  await gm.page.keyboard.press("Escape");
  await macro(
    gm,
    async () => void (await game.actors.getName("New").sheet.render({ force: true })),
  );
  await Builder.open(gm, sheet);
  // It is still on the step where it was closed.
  expect(await listed()).toEqual(["Toughness", "Dodge"]);
  await builder.go("talent");
  await textOf(builder.window.locator(".bb-scroll")).toMatch(/^Nothing matches/);

  await builder.go("class");
  await builder.press("Not listed");
  await builder.control("Name").fill("Medic");
  // Moving on adds it.
  await builder.press("Next");
  await builder.go("class");
  await textOf(builder.window.locator(".bb-chosen")).toMatch(/Medic\s+24 hit points\s+4 skills/);
});

test("a droid is built with rolled scores, a talent that is not listed and a waived feat", async () => {
  const gm = await (await starterTable(14)).join("gm", { canvas: false });
  const sheet = await created(gm, "character");
  const builder = await Builder.open(gm, sheet);
  await builder.choose("species", "Second-degree droid");
  await builder.go("abilities");
  await builder.select("Method", "rolled");
  // The best three of each four make 16, 14, 12, 10 and 8.
  await gm.dice({ 6: [6, 5, 5, 1, 2, 4, 5, 5, 4, 4, 4, 4, 3, 1, 3, 4, 2, 3, 3, 2] });
  await builder.press(/^Roll 4d6/);
  await builder.select("Dexterity", "16");
  await builder.select("Intelligence", "8");
  expect(await builder.control("Constitution").count()).toBe(0);
  await builder.choose("class", "Soldier");
  await textOf(builder.entry("Jedi")).toContain("Not for a droid.");
  await builder.go("body");
  await builder.select("Size", "small");
  await builder.select("Locomotion", "wheeled");
  await builder.tick("skills", "Mechanics", "Pilot", "Use Computer");

  await builder.go("talent");
  await builder.press("Not listed");
  await builder.control("Text").fill("Cuts <img src=x onerror=alert(1)> doors.");
  await button(builder.window, "Add").click();
  await textOf(gm.notifications()).toContain("Give it a name.");
  await builder.control("Name").fill("<b>Torch</b>");
  await builder.press("Add");

  await builder.go("feat");
  expect(await button(builder.window, "Choose Sniper").isDisabled()).toBe(true);
  await builder.change(() => builder.control("Waive prerequisites").click());
  await builder.press("Choose Sniper");
  await builder.go("credits");
  await builder.type("Credits", "1,500");
  await builder.go("summary");
  await textOf(builder.window).toMatch(/Waived\. Sniper: Needs Precise Shot\.[^]*<b>Torch<\/b>/);
  await builder.finish();

  // Strength 14 less 2 for its size stands in for Constitution, and Dexterity is 16 and 2.
  await button(sheet, "Edit").click();
  await textOf(stat(sheet, "fortitude")).toBe(String(10 + 1 + 1 + 2));
  await textOf(stat(sheet, "reflex")).toBe(String(10 + 1 + 4 + 1 + 1));
  const { system, items } = await storedNew(gm);
  expect(system).toMatchObject({
    nature: "droid",
    hp: { max: 30 },
    speeds: { land: 6 },
    credits: 1500,
  });
  expect(await namesOf(gm, "feat")).toContain("Sniper");
  expect(await namesOf(gm, "equipment")).toEqual(["Heuristic processor"]);
  expect(items.find(({ type }) => type === "talent").system.notes).toBe(
    "<p>Cuts &lt;img src=x onerror=alert(1)&gt; doors.</p>",
  );
});

test("what is dropped on a sheet replaces, stacks, asks, warns or is refused", async () => {
  const gm = await (await starterTable()).join("gm", { canvas: false });
  const sheet = await created(gm, "npc");
  const itemOf = async (name) =>
    (await storedNew(gm)).items.find((item) => item.name === name)?.system;
  const warned = (words) => textOf(gm.notifications().filter({ hasText: words })).toContain(words);

  await drop(gm, sheet, "saga-species", "Trandoshan");
  await expect.poll(() => namesOf(gm, "feat")).toEqual(["Toughness"]);
  await drop(gm, sheet, "saga-species", "Ewok");
  await expect
    .poll(() => storedNew(gm))
    .toMatchObject({
      system: { size: "small", speeds: { land: 4 }, languages: ["Ewokese"] },
      items: [{ name: "Ewok" }],
    });

  for (const count of [1, 2]) {
    await drop(gm, sheet, "saga-classes", "Nonheroic");
    await drop(gm, sheet, "saga-equipment", "Medpac");
    await expect.poll(() => itemOf("Nonheroic")).toMatchObject({ levels: count });
    await expect.poll(() => itemOf("Medpac")).toMatchObject({ quantity: count });
  }

  await drop(gm, sheet, "saga-feats", "Weapon Focus");
  await gm.page.getByLabel("What Weapon Focus is for").selectOption({ index: 2 });
  await button(gm.page, "Confirm").click();
  await warned("Weapon Focus (Rifles) was added all the same. Needs proficiency with it.");
  await expect.poll(() => itemOf("Weapon Focus")).toMatchObject({ weaponGroup: "rifles" });

  await drop(gm, sheet, "saga-trees", "Brawler");
  await warned("Brawler is a talent tree");
  await drop(gm, sheet, "d6-weapons", "Blaster pistol");
  await warned("Blaster pistol belongs to another game");
  expect((await storedNew(gm)).items).toHaveLength(4);

  for (const suit of ["Combat jumpsuit", "Battle armor"]) {
    await drop(gm, sheet, "saga-armor", suit);
    await expect.poll(() => itemOf(suit)).toMatchObject({ equipped: true });
  }
  await expect.poll(() => itemOf("Combat jumpsuit")).toMatchObject({ equipped: false });

  // A Medium weapon takes both of an Ewok's hands.
  for (const weapon of ["Blaster carbine", "Frag grenade", "Frag grenade"])
    await drop(gm, sheet, "saga-weapons", weapon);
  await expect
    .poll(() => itemOf("Frag grenade"))
    .toMatchObject({ equipped: false, shots: { value: 2 } });
  expect(await namesOf(gm, "weapon")).toEqual(["Blaster carbine", "Frag grenade"]);
  expect(await itemOf("Blaster carbine")).toMatchObject({ equipped: true });
});

const levelsOf = (tab, name) =>
  macro(
    tab,
    (name) => {
      const { system, stats, items } = token(name).actor;
      const classes = items.filter(({ type }) => type === "class");
      return {
        history: system.history.map((level) => level.class),
        classes: classes.map((each) => `${each.name} ${each.system.levels}`),
        talents: items.filter(({ type }) => type === "talent").length,
        hitPoints: stats.hitPoints.total,
      };
    },
    name,
  );

test("a level outlasts reloads, whole, and the classes always agree with the history", async () => {
  const player = await (await starterTable()).join("player", { canvas: false });
  const SOLDIER = ["soldier", "soldier", "soldier"];
  await drop(player, await player.openSheet("Soldier"), "saga-classes", "Scout");
  let builder = new Builder(player);
  await textOf(builder.window.locator(".bb-chosen h3")).toBe("Scout");
  await builder.tick("increases", "Strength", "Dexterity");
  await builder.go("hitPoints");
  await player.dice({ 8: [5] });
  await builder.press(/^Roll/);
  await builder.choose("startingFeat", "Shake It Off");
  await builder.go("talent");
  await builder.press("Not listed");
  await builder.control("Text").fill("Never lost.");
  await builder.press("Back to the list");
  await builder.press("Not listed");
  await builder.press("Back");

  await player.reload();
  builder = await Builder.open(player, await player.openSheet("Soldier"));
  await builder.go("talent");
  expect(await builder.control("Text").inputValue()).toBe("Never lost.");
  await builder.control("Name").fill("Pathfinder");
  await builder.go("summary");
  // The reload comes after the actor is written, and before its items are.
  await macro(player, () => {
    token("Soldier").actor.createEmbeddedDocuments = () => new Promise(() => {});
  });
  await button(builder.window, "Finish").click();
  await expect.poll(() => levelsOf(player, "Soldier")).toMatchObject({ history: { length: 4 } });
  await player.reload();
  await expect
    .poll(() => levelsOf(player, "Soldier"))
    .toEqual({
      history: [...SOLDIER, "scout"],
      classes: ["Soldier 3", "Scout 1"],
      talents: 3,
      hitPoints: 48 + 5 + 2,
    });

  const classOf = (name) => `token("Soldier").actor.items.getName("${name}")`;
  await player.page.evaluate(`${classOf("Scout")}.delete().then(() => {})`);
  await textOf(player.notifications()).toContain("built level by level");
  const sheet = await player.openSheet("Soldier");
  await sheet.locator('[data-action=tab][data-tab="features"]').click();
  await sheet.locator("[data-item-id]", { hasText: /^\s*Scout/ }).click({ button: "right" });
  await player.page.locator("#context-menu").getByText("Delete").click();
  await textOf(player.page.locator(".dialog")).toMatch(/level 4 of Soldier[^]*Pathfinder/);
  await button(player.page, "Yes").click();
  await expect
    .poll(() => levelsOf(player, "Soldier"))
    .toMatchObject({ history: SOLDIER, hitPoints: 48 });

  await player.page.evaluate(`${classOf("Soldier")}.sheet.render({ force: true }).then(() => {})`);
  await type(box(player.page.locator(".bb-sheet").last(), "Levels"), "1");
  await textOf(player.page.locator(".dialog")).toContain("levels 2 to 3 of Soldier");
  await button(player.page, "Yes").click();
  await expect
    .poll(() => levelsOf(player, "Soldier"))
    .toEqual({
      history: ["soldier"],
      classes: ["Soldier 1"],
      talents: 1,
      hitPoints: 32,
    });
});
