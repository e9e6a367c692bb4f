import { expect, test } from "vitest";
import { macro, starterFight } from "./support/play.ts";

test("initiative is the skill, and its modifier breaks ties", async () => {
  const { gm, player } = await starterFight();
  await macro(gm, async () => {
    const kept = ["Scoundrel", "Officer", "Trooper 1"];
    const { combatants } = game.combat;
    const others = combatants.filter(({ name }) => !kept.includes(name)).map(({ id }) => id);
    await game.combat.deleteEmbeddedDocuments("Combatant", others);
    const typed = { Scoundrel: 8, Officer: 3, "Trooper 1": 9 };
    for (const { name, actor } of combatants) {
      await actor.update({ "system.skills.initiative.override": typed[name] });
    }
  });
  const row = (tab, name) => tab.page.locator("#combat-popout .combatant", { hasText: name });
  const roll = async (tab, name, face) => {
    await tab.dice({ 20: [face] });
    await row(tab, name).getByRole("button", { name: "Roll initiative" }).click();
  };
  await roll(gm, "Officer", 14);
  await roll(gm, "Trooper 1", 2);
  await roll(player, "Scoundrel", 9);

  const order = () =>
    macro(player, () => game.combat.turns.map((each) => `${each.name} ${each.initiative}`));
  await expect.poll(order).toEqual(["Scoundrel 17", "Officer 17", "Trooper 1 11"]);
});
