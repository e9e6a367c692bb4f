import { expect, test } from "vitest";
import {
  button,
  dialogOf,
  expectIcons,
  expectState,
  macro,
  posting,
  starterFight,
  starterTable,
  textOf,
  type,
  untilStatus,
} from "../support/play.ts";
import {
  aimAt,
  applying,
  begin,
  closeSheet,
  expectTurn,
  listed,
  passTurn,
  pips,
  row,
  submit,
  tracker,
} from "../support/round.ts";

// Mage: Reflex 15, spells +5. Knight: Reflex 18, 44 HP, longsword +6 for 1d8+4.
// Troll: Reflex 14, 50 HP, claw +8 for 1d6+4. Wight: spells +5, spell resistance 14.
test("a GM and a player fight two rounds in the crypt", async () => {
  const { gm, player } = await starterFight(13, { ruleset: "saga-fantasy", map: true });
  const both = [gm, player];
  await begin(gm, { Mage: 20, Knight: 15, Troll: 10, Wight: 5 });

  const turn = async (tab, name, play) => {
    await expectTurn(both, name);
    await play(await tab.openSheet(name));
    await closeSheet(tab, name);
    return passTurn(tab);
  };
  const pointing = async (control, point) => {
    await control.click();
    await player.page.locator(".application.minimized").waitFor();
    const card = await posting(player, () => player.clickPoint(point));
    await untilStatus(card, "applied");
  };

  await turn(player, "Mage", async (sheet) => {
    await player.dice({ 20: [12], 6: [6, 6, 6] });
    await pointing(button(sheet, "Cast Fire burst"), [10, 5]);
    await expectIcons(gm, "Skeleton 1", ["dead"]);
    await expectState(both, "Troll", { hp: 32 });
  });

  const trollsTurn = await turn(player, "Knight", async (sheet) => {
    await aimAt(player, "Troll");
    await listed(sheet, "charge").click();
    const card = await submit(player);
    // The troll reaches 2 squares, so the last square of the charge provokes.
    await gm.dice({ 20: [6], 8: [5] });
    await button(gm.lastCard(), "Let it pass").click();
    await untilStatus(card, "applied");
    await expectState(both, "Troll", { hp: 23 });
    await pips(row(player, "Knight")).toEqual(["Swf"]);
  });
  await textOf(trollsTurn).toContain("Troll's wounds do not close.");

  await turn(gm, "Troll", async (sheet) => {
    await aimAt(gm, "Knight");
    await gm.dice({ 20: [10], 6: [3] });
    await applying(gm, button(sheet, "Attack with Claw"));
    await expectState(both, "Knight", { hp: 37 });
  });

  await turn(gm, "Wight", async (sheet) => {
    await aimAt(gm, "Knight");
    await gm.dice({ 20: [19], 6: [2, 2] });
    const card = await applying(gm, button(sheet, "Cast Frost ray"));
    await expectState(both, "Knight", { hp: 33 });
    await button(card, "Undo").click();
    await expectState(both, "Knight", { hp: 37 });

    await aimAt(gm, "Mage");
    await gm.dice({ 20: [12] });
    const warded = await posting(gm, () => button(sheet, "Cast Frost ray").click());
    await button(player.lastCard(), "Sudden ward").click();
    await untilStatus(warded, "applied");
    await textOf(warded).toContain("Mage's ward is up in time.");
    await expectState(both, "Mage", { hp: 22 });
  });

  await turn(player, "Mage", async (sheet) => {
    await aimAt(player, "Wight");
    await player.dice({ 20: [8] });
    await button(sheet, "Cast Frost ray").click({ modifiers: ["Shift"] });
    // The button names the roll, and not the wight's Reflex.
    await textOf(dialogOf(player).locator("[type=submit]")).toBe("Roll 1d20+5");
    const card = await submit(player);
    await textOf(card).toContain("The spell fizzles.");
  });

  await turn(player, "Knight", async (sheet) => {
    await aimAt(player);
    await pointing(listed(sheet, "step"), [9.5, 6.5]);
    await expect
      .poll(() => macro(gm, () => [token("Knight").x, token("Knight").y]))
      .toEqual([900, 600]);
    await aimAt(player, "Troll");
    await player.dice({ 20: [8] });
    await applying(player, listed(sheet, "trip"));
    await expectIcons(player, "Troll", ["prone"]);
  });

  await turn(gm, "Troll", async (sheet) => {
    await applying(gm, listed(sheet, "standUp"));
    await expectState(both, "Troll", { hp: 23, prone: false });
  });

  await turn(gm, "Wight", async (sheet) => {
    await applying(gm, listed(sheet, "totalDefense"));
    await expectIcons(player, "Wight", ["defensive"]);
    await applying(player, button(row(player, "Knight"), "Reroll initiative"));
    await gm.dice({ 20: [19] });
  });

  // The knight's 19 + 3 is ahead of the mage's 20.
  await expectTurn(both, "Knight");
  await passTurn(gm);
  await passTurn(gm);
  await expectState(both, "Troll", { hp: 28 });
}, 120_000);

test("a token grows with Enlarge, and shrinks when that is undone or over", async () => {
  const { gm, player } = await starterFight(14, { ruleset: "saga-fantasy", map: true });
  const width = () => expect.poll(() => macro(player, () => token("Knight").width));
  await aimAt(player, "Knight");
  const enlarge = button(await player.openSheet("Priest"), "Cast Enlarge");
  const card = await applying(player, enlarge);
  await width().toBe(2);
  await button(card, "Undo").click();
  await width().toBe(1);
  await applying(player, enlarge);
  await width().toBe(2);
  await button(tracker(gm), "End encounter").click();
  await width().toBe(1);
});

test("a new NPC is filled in on its sheet, and every type of item has a sheet", async () => {
  const gm = await (await starterTable(14, { ruleset: "saga-fantasy" })).join("gm");
  await macro(gm, async () => {
    const actor = await Actor.create({ name: "Ogre", type: "fantasyNpc" });
    await actor.sheet.render({ force: true });
  });
  const sheet = gm.page.locator(".bb-sheet").first();
  const stored = () => macro(gm, () => game.actors.getName("Ogre").toObject());
  await type(sheet.getByLabel("Strength modifier"), "-2");
  await type(sheet.getByLabel("Dexterity modifier"), "16");
  await button(dialogOf(gm), "Use +3").click();
  await expect.poll(() => sheet.getByLabel("Dexterity modifier").inputValue()).toBe("+3");
  await type(sheet.getByLabel("Constitution modifier"), "9");
  await button(dialogOf(gm), "Keep +9").click();
  await expect.poll(() => sheet.getByLabel("Constitution modifier").inputValue()).toBe("+9");
  await type(sheet.locator(".bb-side").getByLabel("Base attack"), "3");
  await button(sheet, "Add an attack").click();
  await type(sheet.getByLabel("Damage, bonuses included"), "2d8+5");
  await expect.poll(stored).toMatchObject({
    system: { abilities: { str: -2, dex: 3, con: 9 }, baseAttack: 3 },
    items: [{ type: "fantasyWeapon", system: { damage: "2d8", overrides: { damage: 5 } } }],
  });
  await macro(gm, async () => {
    await game.actors.getName("Ogre").items.contents[0].update({ "system.madeFor": "large" });
  });
  await expect.poll(() => sheet.getByLabel("Damage, bonuses included").inputValue()).toBe("3d8+5");
  await type(sheet.getByLabel("Damage, bonuses included"), "(3d8 + 6) x 2");
  await expect
    .poll(() => sheet.getByLabel("Damage, bonuses included").inputValue())
    .toBe("(3d8+6)×2");

  for (const [kind, label] of Object.entries({
    Weapon: "Made for",
    Armor: "Maximum Dex",
    Gear: "Quantity",
    Feat: "Add: Effect",
    Spell: "Heals",
  })) {
    await macro(
      gm,
      async (type) => {
        const [item] = await game.actors
          .getName("Ogre")
          .createEmbeddedDocuments("Item", [{ name: type, type }]);
        await item.sheet.render({ force: true });
      },
      `fantasy${kind}`,
    );
    await textOf(gm.page.locator(".bb-sheet").last()).toContain(label);
  }

  // A field appears once it has a meaning.
  const spell = gm.page.locator(".bb-sheet").last();
  expect(await spell.getByLabel("Damage type").count()).toBe(0);
  await type(spell.getByLabel("Damage", { exact: true }), "1d6");
  await spell.getByLabel("Damage type").waitFor();
});

test("an attack on a Saga actor is refused with the reason", async () => {
  const gm = await (await starterTable(13, { ruleset: "saga-fantasy" })).join("gm");
  const card = await macro(gm, async () => {
    const { id } = await Actor.create({ name: "Trooper", type: "npc" });
    const targets = await game.scenes.active.createEmbeddedDocuments("Token", [
      { name: "Trooper", actorId: id, x: 600, y: 500 },
    ]);
    return token("Knight").actor.items.getName("Longsword").attack({ targets, dialog: false });
  });
  expect(card).toBeNull();
  await textOf(gm.notifications()).toContain("Trooper belongs to Saga Edition");
});
