import { describe, expect, test } from "vitest";
import * as sw5e from "../sw5e/cast.ts";
import * as swurpg from "../swurpg/cast.ts";
import { faces, fight as d6Fight, grenade, hero, npc } from "../d6/cast.ts";
import { diagram } from "../grid/diagram.ts";
import { scene as fantasyScene, spell } from "../saga-fantasy/cast.ts";
import { dummy, pistol } from "../saga/cast.ts";
import { scene } from "../saga/maps.ts";
import { aimedAt, ChatLog, setting } from "../support/chat-log.ts";
import { jedi, sagaLog } from "./tables.ts";

describe("dice belong to a roll and its creature", () => {
  test.each([
    ["SW5e", sw5e],
    ["SWURPG", swurpg],
  ])(
    "in %s, three foes save on 15, 2 and 9, and keep that when the first is removed",
    (_, game) => {
      const area = { shape: "burst" };
      const items = [game.gear({ kind: "grenade", delivery: "save", damage: "8", area })];
      const log = new ChatLog(game.duel({ H: { items }, F: {}, G: {}, K: {} }));
      const card = log.post("H", "use", { using: "gear", at: ["F", "G", "K"] });
      for (const face of [15, 2, 9]) card.answer("roll", [face]);

      card.correct(aimedAt("G", "K"));
      expect([card.totals("saveOf", { ability: "dex" }), card.offers]).toEqual([[2, 9], []]);
      expect(game.hp(log.fight, "F")).toBe(100);
    },
  );

  test("a foe who takes another's place saves for itself", () => {
    const items = [sw5e.power({ delivery: "save", damage: "8" })];
    const log = new ChatLog(sw5e.duel({ H: { items }, F: {}, G: {} }));
    const card = log.post("H", "use", { using: "power", at: "F" }).answer("roll", [15]);
    card.correct(aimedAt("G"));
    expect(card.answer("roll", [3]).lines.find(({ dice }) => dice?.[0]?.sides === 20).total).toBe(
      3,
    );
  });

  test("in Saga fantasy, each check against spell resistance stays with its target", () => {
    const resists = { overrides: { spellResistance: 10 } };
    const items = [spell({ damage: "4", area: "burst", defense: "none", resistible: true })];
    const log = new ChatLog(
      fantasyScene("H F G K", { H: { items }, F: resists, G: resists, K: resists }),
    );
    const card = log.post("H", "attack", {
      using: "spell",
      at: ["F", "G", "K"],
      dice: [19, 2, 14],
    });
    card.correct(aimedAt("G", "K"));
    expect(card.lines.flatMap(({ dice = [] }) => dice.map(({ face }) => face))).toEqual([2, 14]);
  });

  test("in D6, each Strength roll stays with its victim", () => {
    const cast = { T: hero({ items: [grenade()] }), A: npc(), B: npc(), C: npc() };
    const log = new ChatLog(d6Fight(cast));
    const card = log.post("T", "attack", { using: "grenade", at: ["A", "B", "C"] });
    card.answer("decline", [
      ...faces(3, 18),
      ...faces(5, 10),
      ...[15, 4, 9].flatMap((sum) => faces(3, sum)),
    ]);
    card.correct(aimedAt("B", "C"));
    const wounds = ["A", "B", "C"].map((ref) => log.fight.state(ref).wound);
    expect(wounds).toEqual(["healthy", "incapacitated", "wounded"]);
  });

  test("an attack keeps its dice when its target is changed", () => {
    const { shoot, hp } = sagaLog({ other: dummy() });
    shoot([15, 1, 2, 3]).correct(aimedAt("other"));
    expect([hp(), hp("other")]).toEqual([100, 94]);
  });

  test("each of several targets keeps the roll that was made against it", () => {
    const { shoot, hp } = sagaLog({ other: dummy() });
    shoot([15, 1, 1, 1, 12, 2, 2, 2], { at: ["foe", "other"] }).correct(aimedAt("other"));
    expect([hp(), hp("other")]).toEqual([100, 94]);
  });
});

describe("answers stand", () => {
  test("1 more damage after a failed Deflect makes 6 into 7", () => {
    const { shoot, hp } = sagaLog({ foe: jedi() });
    const card = shoot([15]).answer("deflect", [3, 1, 2, 3]);
    card.correct(setting({ damageModifier: 1 }));
    expect([hp(), card.offers, card.totals("useTheForce")]).toEqual([93, [], [3]]);
  });

  test("the damage is the same when the correction leaves no Deflect to fail", () => {
    const { shoot, hp, fight } = sagaLog({ foe: jedi() });
    shoot([15])
      .answer("deflect", [3, 1, 2, 3])
      .correct(setting({ unaware: true }));
    expect([hp(), fight.state("foe").timed]).toEqual([94, []]);
  });

  test("an offer that the correction brings about is asked", () => {
    const { shoot } = sagaLog({ foe: jedi() });
    const card = shoot([9]);
    card.correct(setting({ attackModifier: 1 }));
    expect(card.offers).toMatchObject([{ kind: "deflect" }]);
  });
});

describe("an area with its last victim removed catches nobody", () => {
  const burst = { shape: "burst", size: 10 };
  test.each([
    [
      "Saga",
      () => scene("H . . F", { H: { items: [pistol({ id: "it", area: "burst" })] } }),
      "attack",
    ],
    [
      "Saga fantasy",
      () =>
        fantasyScene("H . . F", {
          H: { items: [spell({ id: "it", damage: "4", area: "burst", areaSize: 1, range: 9 })] },
        }),
      "attack",
    ],
    [
      "SW5e",
      () =>
        sw5e.scene("H . . . F", {
          H: { items: [sw5e.gear({ id: "it", damage: "4", range: 30, area: burst })] },
        }),
      "use",
    ],
  ])("in %s", (_, make, action) => {
    const log = new ChatLog(make());
    const { x } = log.fight.actor("F").space;
    const dice = (sides) => Math.min(sides, 15);
    const card = log.post("H", action, { using: "it", with: { point: `${x + 1},1` }, dice });
    expect(card.changed).toContain("F");
    card.correct(aimedAt(), dice);
    expect([card.act.intent.targets, log.fight.state("F").hp.value]).toEqual([[], 100]);
  });
});

describe("correcting an earlier hit", () => {
  test("works the later one out again", () => {
    const { fight, shoot } = sagaLog({ foe: dummy({ type: "npc", hp: 10 }) });
    const [first] = [shoot([15, 2, 3, 3]), shoot([15, 1, 2, 2])];
    first.correct(setting({ damageModifier: -6 }));
    expect(fight.state("foe")).toMatchObject({ hp: { value: 3 }, step: 0 });
  });

  test("names the shot that its victim could then not have fired", () => {
    const { shoot, hp } = sagaLog({ foe: dummy({ type: "npc", hp: 10, items: [pistol()] }) });
    const [first, back] = [shoot([15, 2, 3, 3]), shoot([2], { by: "foe", at: "hero" })];
    expect([first.correct(setting({ damageModifier: 2 })), hp()]).toEqual([[back], 2]);
  });

  test("takes the distance as it was, though the target has been moved since", () => {
    const log = new ChatLog(scene("H F", { H: { forcePoints: 1 } }));
    const card = log.post("H", "attack", { using: "sword", at: "F", dice: [7] });
    log.fight.on(diagram("H . . . . F"));
    card.correct(aimedAt("F"));
    card.correct(
      (intent) => ({ ...intent, targets: [{ ref: "F", choices: { forcePoint: true } }] }),
      [1],
    );
    expect([card.hits, card.says("BB.Card.objection")]).toEqual([[true], false]);
  });
});
