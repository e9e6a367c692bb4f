import { FORMAT } from "../../src/data/migrations/migrate.ts";
import { macro, expectState, change, textOf, button, starterTable } from "./support/play.ts";
import { openTable } from "./support/table.ts";
import { laterVersion } from "./support/variants.ts";
import { beforeAll, expect, test } from "vitest";

const [OLD, NEW] = [FORMAT, FORMAT + 1];

let system;
beforeAll(async () => void (system = await laterVersion()));

const named = (documents, name) => documents.find((each) => each.name === name);
const hundreds = ({ system }) => [system.format, system.credits, system.hundreds];
const dice = ({ system }) => [system.format, system.damage, system.damageDice];

function oldActor(actor, amount) {
  delete actor.system.credits;
  Object.assign(actor.system, { format: OLD, hundreds: amount });
  return actor;
}

function oldRifle(_id) {
  const system = { format: OLD, damageDice: "4d8", overrides: { attack: 11 } };
  return { _id, name: "Custom rifle", type: "weapon", system };
}

/** The starter fight as this version stores it, after one attack. `stored` is what the server holds. */
async function oldWorld(generation) {
  let stored;
  const first = await openTable({ generation, prepare: (world) => (stored = world) });
  const gm = await first.join("gm");
  await gm.dice({ 20: [19], 6: [1, 1, 1] });
  await macro(gm, async () => {
    const pistol = token("Scoundrel").actor.items.getName("Blaster pistol");
    await pistol.attack({
      targets: [token("Officer")],
      dialog: false,
      targetChoices: { cover: "none" },
    });
  });
  await expectState(gm, "Officer", { hp: 30 });
  await first.close();

  const { Actor, Item, Scene, ChatMessage } = stored.documents;
  const hero = oldActor(named(Actor, "Scoundrel"), 3);
  hero.items.push(oldRifle("ownedrifle000000"));
  Item.push(oldRifle("worldrifle000000"));
  named(Scene[0].tokens, "Trooper 1").delta = {
    system: { hundreds: 2 },
    items: [oldRifle("tokenrifle000000")],
  };
  for (const { system } of ChatMessage) [system.game, system.ruleset] = [system.ruleset, undefined];
  stored.packs = [
    { name: "ours", label: "Ours", type: "Actor", documents: [structuredClone(hero)] },
  ];
  const exported = structuredClone(hero);
  const scene = structuredClone(Scene[0]);
  named(scene.tokens, "Trooper 1").flags = { "blaster-blade": { format: OLD } };
  const prepare = (world) => (stored = Object.assign(world, JSON.parse(JSON.stringify(stored))));
  const table = await openTable({ system, generation, prepare });
  return { table, stored, exported, scene };
}

async function expectUpgraded(stored) {
  await expect.poll(() => stored.settings["blaster-blade.format"]).toBe(NEW);
  const { Actor, Item, Scene, ChatMessage } = stored.documents;
  const [hero, packed] = [named(Actor, "Scoundrel"), stored.packs[0].documents[0]];
  const { delta } = named(Scene[0].tokens, "Trooper 1");
  for (const actor of [hero, packed]) expect(hundreds(actor).slice(0, 2)).toEqual([NEW, 300]);
  expect(delta.system.credits).toBe(200);
  for (const items of [Item, hero.items, packed.items, delta.items]) {
    const rifle = named(items, "Custom rifle");
    expect(dice(rifle).slice(0, 2)).toEqual([NEW, "4d8"]);
    expect(rifle.system.overrides.attack).toBe(11);
  }
  expect(ChatMessage[0].system).toMatchObject({ format: NEW, ruleset: "saga" });
}

test("one GM upgrades actors, items, tokens, cards, compendiums and imports, and nothing is lost", async () => {
  const { table, stored, exported, scene } = await oldWorld(14);
  const player = await table.join("player");
  await expectState(player, "Scoundrel", { credits: 300 });
  await change(player, "Scoundrel", { "system.credits": 1 });
  await textOf(player.notifications().last()).toContain("not upgraded to this version yet");

  const [gm] = await Promise.all([table.join("gm"), table.join("gm2")]);
  await expectUpgraded(stored);
  const { abilities, skills, history } = exported.system;
  await expectState([gm, player], "Scoundrel", { credits: 300, abilities, skills, history });
  await expectState([gm, player], "Trooper 1", { credits: 200 });

  await button(gm.lastCard(), "Undo").click();
  await expectState(player, "Officer", { hp: 35 });
  const imported = await macro(
    gm,
    async (file) => (await Actor.implementation.create(file)).toObject(),
    exported,
  );
  expect(hundreds(imported)).toEqual([NEW, 300, undefined]);
  expect(dice(named(imported.items, "Custom rifle"))).toEqual([NEW, "4d8", undefined]);
  const { tokens } = await macro(
    gm,
    async (file) => (await Scene.create({ ...file, active: false })).toObject(),
    scene,
  );
  expect(named(tokens, "Trooper 1").delta.system.credits).toBe(200);
  expect(new Set(tokens.map(({ flags }) => flags["blaster-blade"].format))).toEqual(new Set([NEW]));
});

test("an upgrade that is cut short shows its progress, starts over, and changes nothing twice", async () => {
  const { table, stored } = await oldWorld(13);
  const gm = await table.join("gm", {
    // The tab freezes once it has done the actors, and the token that has data of its own.
    atStart: () =>
      Hooks.on("updateToken", ({ name }) => {
        if (name === "Trooper 1")
          TokenDocument.implementation.prototype.update = () => new Promise(() => undefined);
      }),
  });
  await expect
    .poll(() => named(stored.documents.Scene[0].tokens, "Trooper 1").delta.system.credits)
    .toBe(200);
  const bar = gm.page.getByRole("progressbar", { name: "Upgrading the world" });
  expect(Number(await bar.getAttribute("value"))).toBeGreaterThan(0);
  expect(stored.settings["blaster-blade.format"]).toBe(OLD);

  await gm.close();
  const returned = await table.join("gm");
  await expectUpgraded(stored);
  await textOf(returned.notifications().last()).toBe("The world is upgraded.");
});

test("a newer version's world is left alone, with a message", async () => {
  let stored;
  const table = await openTable({
    prepare: (world) => ((stored = world).settings["blaster-blade.format"] = NEW),
  });
  const before = structuredClone(stored.documents);
  const gm = await table.join("gm");
  await textOf(gm.notifications().last()).toContain("saved by a newer version");
  await change(gm, "Scoundrel", { "system.credits": 1 });
  await macro(gm, () => token("Scoundrel").actor.act("secondWind", { dialog: false }));
  expect(stored.documents).toEqual(before);
  expect(stored.settings["blaster-blade.format"]).toBe(NEW);
});

test("a newer version's file is refused, whether it is made anew or imported over an actor", async () => {
  const gm = await (await starterTable()).join("gm");
  const made = await macro(
    gm,
    async (format) => {
      const { actor } = token("Scoundrel");
      const system = { ...actor.toObject().system, format, credits: 77 };
      await actor.update({ system }, { diff: false });
      return [
        !!(await Actor.implementation.create({ name: "Later", type: actor.type, system })),
        actor.system.credits === 77,
      ];
    },
    NEW,
  );
  expect(made).toEqual([false, false]);
  await textOf(gm.notifications().last()).toContain("saved by a newer version");
});

test("what cannot be converted is kept and named, and what cannot be saved is tried again", async () => {
  let stored;
  const odd = {
    ...oldRifle("oddrifle00000000"),
    name: "Odd rifle",
    system: { format: OLD, damageDice: "plenty" },
  };
  const Item = [structuredClone(odd), oldRifle("worldrifle000000")];
  const prepare = (world) => {
    Object.assign((stored = world).documents, { Combat: [], Item });
    world.settings["blaster-blade.format"] = OLD;
  };
  const table = await openTable({ system, prepare });
  const first = await table.join("gm", {
    atStart: () => {
      for (const kind of ["Item", "Token"])
        Hooks.on(`preUpdate${kind}`, ({ name }) => !["Custom rifle", "Trooper 1"].includes(name));
    },
  });
  await first.notifications().getByText("could not be saved: Custom rifle, Trooper 1").waitFor();
  expect(stored.settings["blaster-blade.format"]).toBe(OLD);
  await first.close();

  const gm = await table.join("gm");
  await gm.notifications().getByText("kept as they were: Odd rifle").waitFor();
  await expect.poll(() => stored.settings["blaster-blade.format"]).toBe(NEW);
  await macro(
    gm,
    async () => void (await game.items.getName("Odd rifle").update({ "system.damage": "1d4" })),
  );
  await textOf(gm.notifications().last()).toContain("cannot be changed");
  expect(stored.documents.Item).toMatchObject([odd, { system: { format: NEW, damage: "4d8" } }]);
  expect(table.takeProblems().filter((each) => !/no dice|not saved/.test(each))).toEqual([]);
});
