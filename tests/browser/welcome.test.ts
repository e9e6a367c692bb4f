import { textOf, button, change, macro } from "./support/play.ts";
import { openTable } from "./support/table.ts";
import { test, expect } from "vitest";
test.each([
  [13, "saga", "Scoundrel"],
  [14, "d6", "Commando"],
])(
  "a new world on v%i welcomes its GM once, and offers the starter fight of %s",
  async (generation, adventure, hero) => {
    const prepare = ({ documents }) =>
      Object.assign(documents, { Actor: [], Item: [], Scene: [], Combat: [] });
    const table = await openTable({ generation, adventure, prepare });
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
    await textOf(gm.lastCard()).toContain("Welcome to Blaster & Blade");
    await button(gm.lastCard(), "Set up the starter fight").click();
    await player.token(hero).waitFor();
    expect(await player.page.locator(".bb-welcome").count()).toBe(0);

    await change(gm, hero, { name: "Mine" });
    await gm.reload();
    await button(gm.lastCard(), "Set up the starter fight").click();
    await textOf(gm.notifications().last()).toContain("The starter fight is ready");
    expect(
      await macro(gm, () => [game.messages.size, game.scenes.size, !!game.actors.getName("Mine")]),
    ).toEqual([1, 1, true]);
  },
);
