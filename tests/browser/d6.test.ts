import { expect, test } from "vitest";
import {
  button,
  cards,
  change,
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
} from "./support/play.ts";
import {
  aimAt,
  applying,
  expectTurn,
  inTracker,
  listed,
  row,
  seat,
  submit,
  tracker,
} from "./support/round.ts";

const D6 = { ruleset: "d6", map: true };
const times = (count, face) => Array(count).fill(face);

const squareOf = (tab, name) =>
  expect.poll(() =>
    macro(tab, (name) => [token(name)._source.x / 100, token(name)._source.y / 100], name),
  );

test("a GM and a player play two full rounds", async () => {
  const { gm, player } = await starterFight(13, D6);
  await seat(gm, { Smuggler: null, "Stormtrooper 1": null, "Stormtrooper 5": null });
  await applying(gm, inTracker(gm, "Begin combat"));
  await expectTurn([gm, player], "Stormtrooper ×2");
  await textOf(row(player, "Smuggler").locator(".token-initiative")).toMatch(/^PER\s3D$/);

  // Round 1. The troopers shoot once each, and the Smuggler shoots twice.
  await inTracker(gm, "Declare for all 2").click();
  await dialogOf(gm).getByLabel("Target 1").selectOption({ label: "Smuggler" });
  await untilStatus(await submit(gm), "applied");
  await textOf(row(player, "Stormtrooper ×2")).toContain("Blaster rifle → Smuggler");
  await inTracker(player, "Declare for Smuggler").click();
  await dialogOf(player).getByLabel("Action 2").selectOption({ label: "Heavy blaster pistol" });
  await dialogOf(player).getByLabel("Target 2").selectOption({ label: "Stormtrooper 5" });
  await textOf(dialogOf(player).locator(".bb-preview header")).toContain("4D+1");
  await untilStatus(await submit(player), "applied");

  // His dodge is a third action: 2D+1. Then come both rifles at 3D, and his pistol at 3D+1.
  const first = await posting(gm, () => inTracker(gm, "Resolve segment 1").click());
  await untilStatus(first, "waiting");
  await button(first.getByRole("group", { name: /Stormtrooper 1/ }), "No reaction").click();
  await gm.dice({
    6: [2, 2, ...times(3, 3), ...times(3, 2), ...times(3, 5), ...times(5, 3), ...times(3, 2)],
  });
  await button(player.lastCard(), "Dodge 2D+1").click();
  await untilStatus(first, "applied");
  // 16 hits at medium range, and damage 15 is more than twice Strength 6.
  await expectState([gm, player], "Stormtrooper 1", { wound: "incapacitated" });
  await expectIcons(player, "Stormtrooper 1", ["incapacitated"]);
  await textOf(player.lastCard()).toContain("ACTION LOST");

  const second = await posting(gm, () => inTracker(gm, "Resolve segment 2").click());
  await gm.dice({ 6: times(3, 1) });
  await button(second, "No reaction").click();
  await textOf(second).toContain("Round 2 begins.");

  // Round 2. The Smuggler runs by dragging, and is shot before he gets there.
  await inTracker(gm, "Declare for Stormtrooper 5").click();
  await dialogOf(gm).getByLabel("Target 1").selectOption({ label: "Smuggler" });
  await untilStatus(await submit(gm), "applied");
  await textOf(await posting(player, () => player.drag("Smuggler", [8, 5]))).toContain("Run 6 m");
  await squareOf(gm, "Smuggler").toEqual([4, 5]);
  await applying(player, inTracker(player, "Done"));

  const third = await posting(gm, () => inTracker(gm, "Next turn").click());
  await gm.dice({ 6: [...times(3, 5), 1, 1, ...times(5, 4), ...times(3, 2), 3, 3] });
  await button(player.lastCard(), "No reaction").click();
  await textOf(third).toMatch(/Death roll against 0[^]*Round 3 begins/);
  await expectState(player, "Smuggler", { wound: "mortallyWounded", roundsDying: 1 });
  await squareOf(player, "Smuggler").toEqual([4, 5]);

  await button(third, "Undo").click();
  await expectState(player, "Smuggler", { wound: "healthy", roundsDying: 0 });
  await textOf(tracker(player)).toContain("Segment 1 of 1");
}, 120_000);

test("every action can be clicked", async () => {
  const gm = await (await starterTable(14, D6)).join("gm");
  const click = (control) => posting(gm, () => control.click());

  let sheet = await gm.openSheet("Commando");
  await gm.dice({ 6: [...times(6, 1), ...times(4, 5), ...times(5, 2), ...times(6, 5)] });
  await button(sheet, "Attack with Grenade").click();
  const blast = await posting(gm, () => gm.clickPoint([9.5, 5.5]));
  // The GM's ticks outlast the redraw that comes with the answer for the heroes.
  await blast.getByLabel("Stormtrooper 1: Dodge").check();
  await blast.getByLabel("Stormtrooper 5: Dodge").check();
  await button(blast.getByRole("group", { name: /may stray/ }), "No reaction").click();
  await button(blast, "Only the ticked").click();
  await textOf(blast).toMatch(
    /Stormtrooper 1 dives too late[^]*1 is stunned[^]*5 dives too late[^]*5 is stunned/,
  );

  await aimAt(gm);
  sheet = await gm.openSheet("Field Medic");
  for (const weapon of ["Blaster pistol", "Fist"]) {
    await textOf(await click(button(sheet, `Attack with ${weapon}`))).toContain("Difficulty");
  }
  await textOf(await click(sheet.locator('[data-skill="search"] button'))).toContain("4D+1");
  // From column 3, three squares are 4.5 m, and four are 6 m.
  for (const [action, column, said] of [
    ["walk", 6, "Walk 5 m"],
    ["run", 2, "Run 6 m"],
  ]) {
    await listed(sheet, action).click();
    await gm.page.locator(".application.minimized").first().waitFor();
    await textOf(await posting(gm, () => gm.clickPoint([column + 0.5, 6.5]))).toContain(said);
    await squareOf(gm, "Field Medic").toEqual([column, 6]);
  }
  await listed(sheet, "addEffect").click();
  await untilStatus(await submit(gm), "applied");
  await button(sheet, "Search 3D+1").waitFor();
  await button(sheet, "Remove: Temporary effect").click();
  await button(sheet, "Search 4D+1").waitFor();
  await listed(sheet, "takeDamage").click();
  await gm.dice({ 6: [1, 1] });
  await textOf(await submit(gm)).toContain("Field Medic is mortally wounded.");
  await textOf(await click(listed(sheet, "deathRoll"))).toContain("HOLDS ON");
  await sheet.getByRole("button", { name: /: Wounded$/ }).click();
  await button(sheet, "Prone").click();
  await expectIcons(gm, "Field Medic", ["wounded"]);
  await applying(gm, listed(sheet, "forcePoint"));
  await gm.dice({ 6: times(10, 1) });
  await applying(gm, listed(sheet, "medpac"));
  await expectState(gm, "Field Medic", { wound: "healthy", forcePoints: 0, usingForce: false });

  await gm.select();
  await seat(gm, { "Field Medic": null, "Squad Officer": null });
  await applying(gm, inTracker(gm, "Begin combat"));
  await applying(gm, inTracker(gm, "Do nothing"));
  sheet = await gm.openSheet("Field Medic");
  await listed(sheet, "declare").click();
  await dialogOf(gm).getByLabel("Action 1").selectOption({ label: "Search" });
  await untilStatus(await submit(gm), "applied");
  await gm.select();
  await inTracker(gm, "Adjust…").click();
  await type(dialogOf(gm).getByLabel("Field Medic: difficulty"), "99");
  await gm.dice({ 6: times(4, 3) });
  const segment = await submit(gm);
  await textOf(segment).toContain("FAILURE");
  await button(segment, "Correct").click();
  await type(dialogOf(gm).getByLabel("Field Medic: difficulty"), "13");
  await dialogOf(gm).locator("[type=submit]").click();
  await textOf(cards(gm).last()).toContain("SUCCESS");

  // The officer's throw fails, and the GM drops the grenade at his feet.
  await inTracker(gm, "Declare for Squad Officer").click();
  await dialogOf(gm).getByLabel("Action 1").selectOption({ label: "Grenade" });
  await untilStatus(await submit(gm), "applied");
  await applying(gm, inTracker(gm, "Do nothing"));
  await inTracker(gm, "Adjust…").click();
  await dialogOf(gm).getByLabel("Place a blast by hand").selectOption({ label: "Squad Officer" });
  await button(dialogOf(gm), "Point at the map").click();
  await gm.clickPoint([13.5, 4.5]);
  await gm.dice({ 6: times(11, 1) });
  const dropped = await submit(gm);
  await button(dropped, "No reaction").click();
  await textOf(dropped).toMatch(/OFF TARGET[^]*Squad Officer is wounded/);
}, 120_000);

test("the sheet reads die codes, takes a new skill, and keeps rulesets apart", async () => {
  const gm = await (await starterTable(13, D6)).join("gm");
  const sheet = await gm.openSheet("Smuggler");
  await button(sheet, "Edit").click();
  await type(sheet.getByLabel("Bargain"), "4 d + 1");
  await expectState(gm, "Smuggler", { skills: { bargain: "4D+1" } });
  await type(sheet.getByLabel("Bargain"), "4d6");
  await textOf(gm.notifications().last()).toContain('"4d6" is not a die code.');

  await button(sheet, "Add: Skill").click();
  await type(sheet.getByLabel("Skill name"), "Sabacc <b>");
  await type(sheet.getByLabel("Die code"), "5d");
  await expectState(gm, "Smuggler", { skills: { bargain: "4D+1" }, ownSkills: [{ code: "5D" }] });
  await change(gm, "Smuggler", { "system.wound": "wounded" });
  await button(sheet, "Edit").click();
  await button(sheet, "Sabacc <b> 4D").waitFor();

  await button(sheet, "Gear").click();
  await sheet.locator(".bb-item-name", { hasText: "Heavy blaster pistol" }).click();
  const weapon = gm.page.locator(".bb-item-sheet");
  const headings = () =>
    expect.poll(() =>
      weapon
        .locator("h3")
        .allTextContents()
        .then((all) => all.map((each) => each.trim())),
    );
  await headings().toEqual(["Notes", "Weapon", "Ranges", "Blast", "Active Effects"]);
  await weapon.getByLabel("Kind").selectOption({ label: "Close combat" });
  await headings().toEqual(["Notes", "Weapon", "Close combat", "Active Effects"]);

  await macro(gm, async () => {
    const other = await Actor.implementation.create({ name: "Visitor", type: "npc" });
    await token("Smuggler")
      .actor.items.getName("Heavy blaster pistol")
      .attack({ targets: [other] });
  });
  await textOf(gm.notifications().last()).toContain("Visitor belongs to Saga Edition");
});
