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
} from "./support/play.ts";
import {
  applying,
  begin,
  expectTurn,
  handOver,
  inTracker,
  listed,
  passTurn,
  pips,
  row,
  submit,
  timedOn,
  tracker,
} from "./support/round.ts";

const ALL = ["Std", "Mov", "Swf"];
const saying = (tab, words) => cards(tab).filter({ hasText: words }).count();

test("rows show hit points to those allowed, actions left and progress; the defeated are skipped", async () => {
  const { gm, player } = await starterFight();
  await change(gm, "Scoundrel", { "system.step": 1 });
  await begin(gm, { Scoundrel: 20, "Trooper 1": 15, Officer: 10 });
  const own = row(player, "Scoundrel");
  await textOf(own).toMatch(/29\/29[^]*−1 penalty/);
  await textOf(row(gm, "Officer")).toContain("35/35");
  expect(await row(player, "Officer").innerHTML()).not.toContain("35/35");
  await gm.setting("showFoeNumbers", true);
  await textOf(row(player, "Officer")).toContain("35/35");

  await pips(own).toEqual(ALL);
  const miss = await shoot(player, { at: "Trooper 1", dice: { 20: [2] } });
  await pips(own).toEqual(["Mov", "Swf"]);
  await button(miss, "Undo").click();
  await pips(own).toEqual(ALL);

  await untilStatus(
    await shoot(player, { at: "Trooper 1", dice: { 20: [19], 6: [3, 3, 2] } }),
    "applied",
  );
  const sheet = await player.openSheet("Scoundrel");
  for (const progress of [1, 2]) {
    await applying(player, listed(sheet, "recover"));
    await textOf(row(gm, "Scoundrel")).toContain(`Recover ${progress}/3`);
  }
  await pips(own).toEqual([]);
  await textOf(sheet).toContain("Too few actions are left.");

  const passed = await passTurn(player);
  await expectTurn([gm, player], "Officer");
  expect(await passed.locator("footer").count()).toBe(0);
  expect(await row(player, "Trooper 1").getAttribute("class")).toContain("defeated");
  await inTracker(gm, "Previous turn").click();
  await expectTurn([gm, player], "Scoundrel");
  await pips(own).toEqual([]);

  await passTurn(player);
  await expectTurn(gm, "Officer");
  await passTurn(gm);
  await pips(own).toEqual(ALL);
  await applying(player, listed(sheet, "recover"));
  await expectState(gm, "Scoundrel", { step: 0, timed: [] });
});

test("with two GMs and two players a turn ends once, and so does an effect", async () => {
  const { table, gm, player } = await starterFight(14);
  await handOver(gm, "Jedi", "Player 2");
  const [gm2, player2] = await Promise.all([table.join("gm2"), table.join("player2")]);
  const everyone = [gm, gm2, player, player2];
  await begin(gm, { Scoundrel: 20, Jedi: 15, Officer: 10 });
  await listed(await gm2.openSheet("Jedi"), "addEffect").click();
  await type(dialogOf(gm2).getByLabel("Name"), "Dazzled");
  await submit(gm2);
  await timedOn(player2, "Jedi").toEqual(["custom"]);
  await expectTurn(everyone, "Scoundrel");

  // The second GM has not yet heard that the player ended the turn.
  await gm2.setDelay(1500);
  await macro(gm, () => void Hooks.once("deleteChatMessage", () => (globalThis.dropped = true)));
  await Promise.all([inTracker(player, "End turn").click(), inTracker(gm2, "Next turn").click()]);
  await gm2.setDelay(0);
  await expect.poll(() => macro(gm, () => globalThis.dropped)).toBe(true);
  expect(await saying(gm, "Failed")).toBe(0);
  await expectTurn(everyone, "Jedi");
  await timedOn(player2, "Jedi").toEqual([]);
  await expect.poll(() => saying(player2, "Dazzled ends for Jedi.")).toBe(1);

  // A module may set the turn itself.
  await passTurn(player2);
  await macro(
    gm,
    async () => void (await token("Scoundrel").actor.act("addEffect", { dialog: false })),
  );
  await timedOn(player, "Scoundrel").toEqual(["custom"]);
  const before = await cards(gm).count();
  await macro(gm2, async () => void (await game.combat.update({ round: 2, turn: 0 })));
  await timedOn(player, "Scoundrel").toEqual([]);
  await expectTurn(everyone, "Scoundrel");
  await passTurn(player);
  await expectTurn(everyone, "Jedi");
  await expect.poll(() => cards(gm).count()).toBe(before + 2);
}, 120_000);

test("a fight needs no tokens and no canvas, and an encounter ends with or without a tracker", async () => {
  const table = await starterTable(14);
  const [gm, player] = await Promise.all(
    ["gm", "player"].map((user) => table.join(user, { canvas: false })),
  );
  await macro(gm, async () => {
    await game.combat.delete();
    const scene = game.scenes.active;
    await scene.deleteEmbeddedDocuments(
      "Token",
      scene.tokens.map(({ id }) => id),
    );
    const combat = await Combat.implementation.create({ active: true });
    const seat = (name, initiative) => ({ actorId: game.actors.getName(name).id, initiative });
    await combat.createEmbeddedDocuments("Combatant", [seat("Scoundrel", 20), seat("Officer", 10)]);
    await game.actors.getName("Scoundrel").update({ "system.hp.value": 10 });
  });
  const stored = (name) =>
    expect.poll(() => macro(player, (name) => game.actors.getName(name).toObject().system, name));
  await applying(gm, inTracker(gm, "Begin combat"));
  await row(player, "Scoundrel").locator(".name").dblclick();
  const sheet = player.page.locator(".bb-sheet");
  await inTracker(player, "Target Officer").click();
  await button(sheet, "Options for Blaster pistol").click();
  await button(dialogOf(player), "Remove: Officer").click();
  const list = dialogOf(player).getByLabel("Add a target…");
  expect(await list.innerText()).not.toContain("Trooper");
  await list.selectOption({ label: "Officer" });
  await player.dice({ 20: [13], 6: [1, 1, 1] });
  await untilStatus(await submit(player), "applied");
  await textOf(row(gm, "Officer")).toContain("30/35");
  await applying(player, listed(sheet, "secondWind"));
  await stored("Scoundrel").toMatchObject({ secondWind: { thisEncounter: true } });
  await passTurn(player);
  await expectTurn(gm, "Officer");

  await inTracker(gm, "End encounter").click();
  await button(gm.page, "Yes").click();
  await stored("Scoundrel").toMatchObject({
    spent: [],
    secondWind: { today: 1, thisEncounter: false },
  });
  await textOf(tracker(gm)).toContain("No encounter");

  await applying(player, listed(sheet, "fightDefensively"));
  await stored("Scoundrel").toMatchObject({ timed: [{ kind: "defensive" }] });
  await inTracker(gm, "End encounter").click();
  await stored("Scoundrel").toMatchObject({ timed: [] });
});
