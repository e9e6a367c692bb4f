import { expect, test } from "vitest";
import {
  acting,
  button,
  change,
  dialogOf,
  expectState,
  macro,
  posting,
  shoot,
  starterFight,
  starterTable,
  textOf,
  untilStatus,
} from "../support/play.ts";
import {
  aimAt,
  applying,
  begin,
  expectTurn,
  inTracker,
  passTurn,
  row,
  submit,
} from "../support/round.ts";
import { openTable } from "../support/table.ts";

test("turns pass world time, and Foundry's other initiative calls keep to the rules", async () => {
  const gm = await (await starterTable(14)).join("gm");
  await begin(gm, { Scoundrel: 20, Officer: 10 });
  const time = () => expect.poll(() => macro(gm, () => game.time.worldTime));
  await passTurn(gm);
  await time().toBe(0);
  await passTurn(gm);
  await time().toBe(6);
  await inTracker(gm, "Previous turn").click();
  await time().toBe(0);

  await macro(gm, async () => void (await game.combat.resetAll()));
  await expectTurn(gm, "Officer");
  await gm.dice({ 20: [10, 10] });
  const [rolled, plain, bonus] = await macro(gm, async () => {
    const { combatant, actor } = token("Scoundrel");
    await combatant.rollInitiative();
    return [
      combatant.initiative,
      (await combatant.getInitiativeRoll().evaluate()).total,
      actor.stats.skills.initiative.total,
    ];
  });
  expect(bonus).toBeGreaterThan(0);
  expect([rolled, plain]).toEqual([10 + bonus, 10 + bonus]);
});

test("an assistant who may not change settings applies cards, and a secret roll stays its player's", async () => {
  const prepare = ({ documents }) => {
    documents.User.find(({ name }) => name === "Gamemaster 2").role = 3;
    documents.Scene[0].flags = { "blaster-blade": { theatre: true } };
  };
  const table = await openTable({ generation: 13, prepare });
  const [assistant, player] = await Promise.all([table.join("gm2"), table.join("player")]);
  await player.setting("core.rollMode", "blindroll");
  const card = await shoot(player, { at: "Officer", dice: { 20: [19], 6: [1, 1, 1] } });
  await expectState(assistant, "Officer", { hp: 30 });
  await untilStatus(assistant.lastCard(), "applied");
  await expect
    .poll(() => macro(player, () => game.messages.contents[0].author.name))
    .toBe("Gamemaster 2");
  await textOf(card.locator(".message-sender")).toBe("Player");
  expect(await card.innerText()).not.toContain("Gamemaster");
});

test("no starter fight overwrites a hero, and each has its map on v14", async () => {
  const prepare = ({ documents }) =>
    Object.assign(documents, { Actor: [], Item: [], Scene: [], Combat: [] });
  const gm = await (
    await openTable({ generation: 14, prepare })
  ).join("gm", { layout: "sidebar=collapsed&tab=actors" });
  const maps = () =>
    expect.poll(() =>
      macro(gm, () =>
        game.scenes.map(({ levels }) => levels.contents[0].background.src?.split("/").at(-1)),
      ),
    );
  await button(gm.lastCard(), "Set up the starter fight").click();
  await maps().toEqual(["hangar.svg"]);
  await gm.token("Soldier").waitFor();
  await change(gm, "Soldier", { "system.credits": 1138 });

  await macro(gm, async () => {
    await game.scenes.active.delete();
    const fights = await game.packs.get("blaster-blade.starter-fights").getDocuments();
    await fights
      .find((fight) => fight.toObject().name === "Starfighter duel")
      .import({ dialog: false });
  });
  await button(gm.lastCard(), "Set up the starter fight").click();
  await maps().toEqual(["orbit.svg", "hangar.svg"]);
  await gm.token("Officer").waitFor();
  await expectState(gm, "Soldier", { credits: 1138 });

  await button(gm.lastCard(), "GM's guide").click();
  const journal = gm.page.locator(".journal-sheet");
  await textOf(journal).toMatch(/The fight[^]*Group attack/);
  await journal.getByRole("link", { name: "player's guide" }).first().click();
  await journal.getByRole("img", { name: /The Scoundrel's sheet/ }).waitFor();
});

test("a hero fights where the combat is, though a copy of the scene has tokens with the same ids", async () => {
  const gm = await (await starterTable(13, { map: true })).join("gm");
  await macro(gm, async () => {
    const { active } = game.scenes;
    const copy = await Scene.create({ ...active.toObject(), name: "Copy", active: false });
    await copy.tokens.getName("Scoundrel").update({ x: 0, y: 0 });
    // Combatants that are added from the HUD have had no actorId.
    await game.combat.updateEmbeddedDocuments(
      "Combatant",
      game.combat.combatants.map(({ id }) => ({ _id: id, actorId: null })),
    );
  });
  await applying(gm, inTracker(gm, "Group"));
  await row(gm, "Trooper ×4").waitFor();
  await textOf(await shoot(gm, { at: "Trooper 1", dice: { 20: [2] } })).toContain("5 squares away");
});

test("a card's rolls are whole, later ones too, and its flags name its item and targets", async () => {
  const gm = await (await starterTable(14)).join("gm");
  const seen = () =>
    expect.poll(() =>
      macro(gm, () =>
        game.messages.contents
          .at(-1)
          .rolls.map(({ formula, total, options }) => [options.flavor, formula, total]),
      ),
    );
  await shoot(gm, { at: "Officer", dice: { 20: [18], 6: [1, 2, 3] } });
  await seen().toEqual([
    ["Attack", "1d20 + 5", 23],
    ["Damage", "3d6 + 2", 8],
  ]);
  const [flags, item, target] = await macro(gm, () => [
    game.messages.contents[0].flags["blaster-blade"],
    token("Scoundrel").actor.items.getName("Blaster pistol").uuid,
    token("Officer").uuid,
  ]);
  expect(flags).toEqual({ item, targets: [target] });

  // With its player away, the Jedi deflects by default, at +12.
  await gm.dice({ 20: [19, 1], 6: [1, 1, 1] });
  await acting(gm, "Officer", "attack", { using: "Blaster pistol", at: "Jedi" });
  await seen().toEqual([
    ["Attack", "1d20 + 7", 26],
    [expect.any(String), "1d20 + 12", 13],
    ["Damage", "3d6 + 3", 6],
  ]);
});

test("formulas know an actor's numbers, and a check or damage in a journal is a button", async () => {
  const { gm, player } = await starterFight(13);
  await player.select("Jedi");
  await player.dice({ 20: [10] });
  await player.page.getByLabel("Chat message").fill("/r 1d20 + @skills.useTheForce + @reflex");
  await player.page.keyboard.press("Enter");
  await textOf(player.lastCard().locator(".dice-total")).toBe(String(10 + 12 + 17));
  await change(gm, "Jedi", {
    "system.abilities.str": 16,
    "system.notes": "<p>Lifts [[@abilities.str.mod]] crates.</p>",
  });
  const sheet = await player.openSheet("Jedi");
  await button(sheet, "Notes").click();
  await textOf(sheet.locator("prose-mirror")).toContain("Lifts 3 crates.");

  await macro(gm, async () => {
    const content = `<p>[[/check Use the force DC=15]] [[/damage 2d6 + 1 ENERGY]]{Steam} [[/check juggling 5]] [[/damage 9999d6]]
      [[/heal 3]]{&lt;b&gt;Rest&lt;/b&gt;}</p>`;
    await JournalEntry.create({
      name: "Vents",
      ownership: { default: 2 },
      pages: [{ name: "Vents", text: { content } }],
    });
  });
  const open = async (tab) => {
    await button(tab.page, "Journal").click();
    await tab.page.getByRole("link", { name: "Vents" }).click();
    await button(tab.page, "Chat").click();
    return tab.page.locator(".journal-sheet");
  };
  const journal = await open(player);
  await textOf(journal).toContain("[[/check juggling 5]] [[/damage 9999d6]] <b>Rest</b>");
  await player.dice({ 20: [3] });
  await textOf(
    await posting(player, () => button(journal, "Use the Force, DC 15").click()),
  ).toMatch(/Jedi[^]*success/i);

  await aimAt(gm, "Officer");
  await button(await open(gm), "Steam").click();
  expect(await dialogOf(gm).getByLabel("Energy", { exact: true }).isChecked()).toBe(true);
  await gm.dice({ 6: [2, 3] });
  await submit(gm);
  await expectState(gm, "Officer", { hp: 29 });
});
