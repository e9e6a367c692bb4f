import { expect, test } from "vitest";
import {
  button,
  cards,
  change,
  dialogOf,
  expectState,
  macro,
  shoot,
  starterFight,
  starterTable,
  textOf,
  type,
  untilStatus,
  acting,
  posting,
} from "./support/play.ts";
import { aimAt, itemOf, listed } from "./support/round.ts";

const said = (tab) => textOf(tab.notifications().last());

test("a cleared or mistyped field names itself and changes nothing", async () => {
  const { gm, player } = await starterFight();
  const sheet = await player.openSheet("Scoundrel");
  const hp = sheet.getByRole("textbox", { name: "Hit points", exact: true });
  await type(hp, "");
  await said(player).toBe("Hit points cannot be left empty.");
  await expect.poll(() => hp.inputValue()).toBe("29");

  await button(sheet, "Edit").click();
  await type(sheet.getByRole("textbox", { name: "Dexterity" }), "lots");
  await said(player).toContain('Dexterity must be a whole number from 0 to 999, not "lots"');
  await type(sheet.getByRole("textbox", { name: "Name", exact: true }), " ");
  await said(player).toBe("Name cannot be left empty.");
  await type(sheet.getByLabel("Damage, bonuses included"), "3x6");
  await said(player).toContain('"3x6" is not a dice formula');
  await expectState(gm, "Scoundrel", { hp: 29, abilities: { dex: 15 } });
});

test("a bad formula stops the attack before any die is rolled", async () => {
  const { gm, player } = await starterFight(14);
  const sheet = await player.openSheet("Scoundrel");
  await button(sheet, "Options for Blaster pistol").click();
  await type(dialogOf(player).getByLabel("Extra dice"), "99999d99999");
  await textOf(dialogOf(player).getByRole("alert")).toContain("at most 100 dice");
  await dialogOf(player).getByRole("button", { name: "Close" }).click();

  await macro(player, async () => {
    await token("Scoundrel")
      .actor.items.getName("Blaster pistol")
      .update({ "system.damage": "3d" });
  });
  await sheet.getByText("Bad formula").first().waitFor();
  await button(sheet, "Attack with Blaster pistol").click();
  await said(player).toContain('"3d" is not a dice formula');
  expect(await cards(gm).count()).toBe(0);
});

test("a shot at a target who is deleted before it is applied hits nobody, and one from a deleted weapon lands", async () => {
  const { gm, player } = await starterFight();
  await gm.setting("automation", "confirm");
  for (const at of ["Trooper 1", "Officer"]) {
    await untilStatus(await shoot(player, { at, dice: { 20: [19], 6: [1, 1, 1] } }), "held");
  }
  await macro(gm, async () => void (await token("Trooper 1").delete()));
  await button(cards(gm).nth(0), "Apply").click();
  await textOf(cards(player).nth(0)).toMatch(/has been deleted/);

  await macro(gm, async () => {
    await token("Scoundrel").actor.items.getName("Blaster pistol").delete();
  });
  await button(cards(gm).nth(1), "Apply").click();
  await expectState(gm, "Officer", { hp: 30 });
});

test("a player cannot act for someone else's actor", async () => {
  const player = await (await starterTable()).join("player");
  const card = await macro(player, () =>
    token("Officer").actor.items.getName("Blaster pistol").attack(),
  );
  expect(card).toBeNull();
  await said(player).toBe("Player does not own Officer, and cannot act for them.");
});

test("an action that breaks a rule takes a decision, unless the GM blocks or allows them all", async () => {
  const { gm, player } = await starterFight();
  const objection = "Scoundrel cannot act (Unconscious).";
  await change(gm, "Scoundrel", { "system.step": 5 });
  await aimAt(player, "Officer");
  await player.dice({ 20: [2, 2, 2] });
  const attack = button(await player.openSheet("Scoundrel"), "Attack with Blaster pistol");
  await attack.click();
  await textOf(dialogOf(player)).toContain(objection);
  expect(await cards(gm).count()).toBe(0);
  const card = await posting(player, () => button(dialogOf(player), "Do it anyway").click());
  await textOf(card).toContain(`Against the rules: ${objection}`);
  await textOf(
    await acting(player, "Scoundrel", "attack", { using: "Blaster pistol", at: "Officer" }),
  ).toContain(objection);

  const choose = async (value) => {
    await gm.setting("ruleBreaking", value);
    await expect
      .poll(() => macro(player, () => game.settings.get(game.system.id, "ruleBreaking")))
      .toBe(value);
  };
  await choose("allow");
  await textOf(await posting(player, () => attack.click())).toContain(objection);
  await choose("block");
  await attack.click();
  await said(player).toContain(`Not allowed: ${objection}`);
  expect(await cards(gm).count()).toBe(3);
});

test("an action that can achieve nothing, or is past a limit, is refused at the click", async () => {
  const player = await (await starterTable(14)).join("player");
  await listed(await player.openSheet("Soldier"), "reload").click();
  await said(player).toBe("Nothing needs loading.");
  expect((await itemOf(player, "Soldier", "Power pack")).quantity).toBe(2);

  await macro(player, async () => {
    const targets = Array(201).fill(token("Officer"));
    await token("Scoundrel").actor.items.getName("Blaster pistol").attack({ targets });
  });
  await said(player).toBe("An action can have at most 200 targets.");
  expect(await cards(player).count()).toBe(0);
});

test("names and notes stay text", async () => {
  const markup = '<img src=x onerror="globalThis.struck=1">';
  const { gm, player } = await starterFight(14);
  await macro(
    gm,
    async (name) => {
      const { actor } = token("Scoundrel");
      await actor.update({ name, system: { species: name, persistent: [name] } });
      for (const item of actor.items) await item.update({ name });
      await token("Trooper 1").update({ name });
      await actor.update({ "system.notes": "<script>globalThis.struck=1</script><p>Hi</p>" });
    },
    markup,
  );
  const card = await shoot(player, {
    weapon: markup,
    at: markup,
    dice: { 20: [19], 6: [6, 6, 6] },
  });
  await untilStatus(card, "applied");
  await textOf(card).toContain(`${markup} dies.`);
  await button(gm.lastCard(), "Correct").click();
  await textOf(dialogOf(gm)).toContain(markup);
  await macro(player, (name) => token(name).actor.act("rest"), markup);
  await said(player).toContain(markup);

  for (const tab of [gm, player]) {
    expect(await tab.page.locator('img[src="x"]').count()).toBe(0);
    expect(await macro(tab, () => globalThis.struck)).toBeUndefined();
  }
});

test("a macro is told of a choice id that is unknown, and not of one that only does not apply", async () => {
  const { gm } = await starterFight();
  const attackWith = async (choices) => {
    await gm.dice({ 20: [1] });
    await macro(
      gm,
      async (choices) => {
        const pistol = token("Scoundrel").actor.items.getName("Blaster pistol");
        await pistol.attack({ targets: [token("Officer")], choices, dialog: false });
      },
      choices,
    );
  };
  await attackWith({ attackModifier: 1, brace: true, powerAttack: 1 });
  expect(await gm.page.locator("#notifications .notification").count()).toBe(0);
  await attackWith({ atackModifier: 1 });
  await said(gm).toContain('has no choice "atackModifier"');
});
