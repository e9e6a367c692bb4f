import { test, expect } from "vitest";
import { unpackCard } from "../../src/data/card-storage.ts";
import { expectState, macro, shoot, starterFight, systemOf, untilStatus } from "./support/play.ts";
import { openTable } from "./support/table.ts";

const PLAYERS = ["player", "player2", "player3", "player4", "player5"];
const TARGETS = ["Officer", "Trooper 1", "Jedi"];
const FULL = 900;

test("five players fire 200 attacks while the GM leaves and returns, and every hit lands once", async () => {
  let stored;
  const prepare = (world) => {
    const { Actor, Scene } = Object.assign((stored = world).documents, { Combat: [] });
    Scene[0].flags = { "blaster-blade": { theatre: true } };
    for (const actor of Actor) {
      actor.ownership = { default: actor.name === "Scoundrel" ? 3 : 0 };
      // Nobody falls, and nobody has anything to decide.
      actor.items = actor.items.filter(({ name }) => name === "Blaster pistol");
      Object.assign(actor.system, { hp: { value: FULL, max: FULL }, history: [] });
      Object.assign(actor.system.overrides, { reflex: 10, threshold: 99 });
    }
  };
  const table = await openTable({ prepare });
  const join = (user) => table.join(user, { canvas: false, layout: "popouts=none" });
  const [gm, ...players] = await Promise.all(["gm", ...PLAYERS].map(join));

  // Painting six logs would take most of the time, so all but one tab are as if in the background.
  for (const { page } of [gm, ...players.slice(1)])
    await page.addStyleTag({ content: "#chat { display: none }" });

  // Each player's shots go round the targets. Every fifth misses, and the rest deal 3d6.
  const shots = PLAYERS.map((_, player) =>
    Array.from({ length: 40 }, (_, shot) => ({
      at: TARGETS[(player + shot) % 3],
      hits: shot % 5 > 0,
      face: 1 + (shot % 2),
    })),
  );
  const firing = players.map(async (tab, player) => {
    await tab.dice({
      20: shots[player].map(({ hits }) => (hits ? 15 : 1)),
      6: shots[player].flatMap(({ hits, face }) => (hits ? [face, face, face] : [])),
    });
    await macro(
      tab,
      async (shots) => {
        const pistol = token("Scoundrel").actor.items.getName("Blaster pistol");
        for (const { at } of shots) await pistol.attack({ targets: [token(at)], dialog: false });
      },
      shots[player],
    );
  });
  const posted = () => stored.documents.ChatMessage;
  const applied = () => posted().filter(({ system }) => system.acts[0].status === "applied");
  const patiently = { timeout: 200_000 };
  await expect.poll(() => applied().length, patiently).toBeGreaterThan(80);
  await gm.close();
  await expect.poll(() => posted().length - applied().length, patiently).toBeGreaterThan(30);
  const returned = await join("gm");
  await Promise.all(firing);
  await expect.poll(() => applied().length, patiently).toBe(200);

  const receipts = posted().flatMap(({ system }) => unpackCard(system).acts[0].runs[0].receipts);
  for (const name of TARGETS) {
    const hits = shots.flat().filter(({ at, hits }) => hits && at === name);
    const damage = hits.reduce((sum, { face }) => sum + 3 * face, 0);
    const ref = await macro(
      returned,
      (name) => token(name).actor.token?.uuid ?? token(name).actor.uuid,
      name,
    );
    const losses = receipts
      .filter(({ actor }) => actor === ref)
      .flatMap(({ changes }) => changes)
      .filter(({ path }) => path[0] === "hp");
    expect(losses).toHaveLength(hits.length);
    expect(losses.reduce((sum, { before, after }) => sum + before - after, 0)).toBe(damage);
    await expectState([returned, ...players], name, { hp: FULL - damage });
  }
}, 400_000);

test("a forged request gets only what its sender may ask for", async () => {
  const { table, gm, player } = await starterFight(14);
  const other = await table.join("player2", { canvas: false });
  await untilStatus(
    await shoot(player, { at: "Officer", dice: { 20: [19], 6: [1, 1, 1] } }),
    "applied",
  );
  await untilStatus(
    await shoot(player, { at: "Officer", dice: { 20: [20], 6: [6, 6, 6] } }),
    "waiting",
  );
  const before = await systemOf(gm, "Officer");

  await macro(other, () => {
    const [hit, kill] = game.messages.contents;
    const { intent } = hit.system.read().acts[0];
    const { path, offer } = kill.system.read().acts[0].log.findLast((entry) => entry.offer);
    const boss = game.users.find(({ isGM }) => isGM).id;
    const send = (message) => game.socket.emit("system.blaster-blade", message);
    for (const junk of [
      null,
      "undo",
      [],
      { id: "a", card: hit.id },
      { id: "b", card: "none", wish: { kind: "undo" } },
    ])
      send(junk);
    const wishes = [
      [hit, { kind: "undo" }],
      [hit, { kind: "confirm" }],
      [hit, { kind: "correct", act: 0, intent: { ...intent, choices: { extraDice: "99" } } }],
      [hit, { kind: "amend", act: 0, path, button: 0 }],
      [kill, { kind: "answer", act: 0, path, option: offer.options[0].id }],
    ];
    for (const [index, [card, wish]] of wishes.entries())
      send({ id: `forged${index}`, card: card.id, wish, sender: boss, userId: boss });
  });
  const refusals = () =>
    macro(gm, () =>
      game.messages.contents.flatMap(({ system }) =>
        system.replies.map(({ refusal }) => !!refusal),
      ),
    );
  await expect.poll(refusals).toEqual(Array(5).fill(true));
  expect(await systemOf(gm, "Officer")).toEqual(before);
});

test("a forged card's commits, receipts, requester and format achieve nothing", async () => {
  const { gm, player } = await starterFight();
  await untilStatus(
    await shoot(player, { at: "Officer", dice: { 20: [19], 6: [1, 1, 1] } }),
    "applied",
  );
  await macro(player, async () => {
    const system = game.messages.contents[0].system.read();
    const [act] = system.acts;
    const boss = game.users.find(({ isGM }) => isGM).id;
    const post = (_id, forged, more) =>
      ChatMessage.implementation.create(
        {
          _id,
          type: "card",
          system: { ...system, requester: boss, acts: [{ ...act, ...forged }], ...more },
        },
        // That option gets a card past its own tab's check of the format.
        { keepId: true, upgrading: true },
      );
    // To undo a healing that never was would be damage.
    const officer = token("Officer");
    const hp = (before, after) => [
      { actor: officer.uuid, item: null, changes: [{ path: ["hp", "value"], before, after }] },
    ];
    const commits = [{ id: "forged", edits: hp(30, 1), acts: [act], others: [] }];
    await post("committing000000", { runs: [] }, { commits });
    await post("applied000000000", { runs: [{ order: 99, receipts: hp(1, 30) }] });
    await game.messages.get("applied000000000").undo();
    await post("fromthefuture000", { status: "pending" }, { format: 99 });
    const byHand = {
      action: "changePool",
      actor: officer.uuid,
      using: "hp",
      choices: { by: -30 },
      targets: [],
    };
    await post("byhand0000000000", { status: "pending", intent: byHand });
    const blow = { ...act.intent, action: "harmOrHeal", using: "", choices: { amount: "30" } };
    await post("gmstool000000000", { status: "pending", intent: blow });
  });
  await untilStatus(await shoot(player, { at: "Trooper 1", dice: { 20: [2] } }), "applied");
  const statuses = await macro(gm, () => game.messages.map(({ system }) => system.acts[0].status));
  expect(statuses).toEqual([
    "applied",
    "applied",
    "undone",
    "pending",
    "failed",
    "failed",
    "applied",
  ]);
  await expectState(gm, "Officer", { hp: 30 });
});
