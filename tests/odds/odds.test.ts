import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { describe, expect, test } from "vitest";
import * as d6 from "../rules/d6/cast.ts";
import * as fantasy from "../rules/saga-fantasy/cast.ts";
import * as sw5e from "../rules/sw5e/cast.ts";
import * as swurpg from "../rules/swurpg/cast.ts";
import { oddsOf } from "../../src/odds/index.ts";
import { dummy, levels, pistol, sagaFight, trait } from "../rules/saga/cast.ts";
import { entry } from "../rules/saga/content.ts";
import { armed } from "../rules/saga/rounds.ts";

function oddsFor([fight, action, options], target = "F") {
  const working = oddsOf(
    fight.ruleset,
    fight.world,
    fight.intent("H", action, { at: "F", ...options }),
    target,
  );
  let state = working.next();
  while (!state.done) state = working.next();
  return state.value;
}

/** Plays the action as a user would, reads what happened off the card and the target, and undoes it. */
function played([fight, action, options], dice) {
  const before = structuredClone(fight.state("F"));
  const card = fight.act("H", action, { at: "F", ...options, dice });
  while (card.offers.length > 0) {
    const [{ kind, options }] = card.offers;
    card.answer(options.at(kind === "save" ? 0 : -1), dice);
  }
  const after = fight.state("F");
  const seen = {
    hit: card.verdicts.some((verdict) => ["hit", "critical"].includes(verdict)),
    lost: before.hp ? before.hp.value - after.hp.value : (card.total("damage") ?? 0),
    worse: after.step > before.step || after.wound !== before.wound,
    dropped:
      after.hp?.value === 0 ||
      after.step === 5 ||
      ["incapacitated", "mortallyWounded"].includes(after.wound),
  };
  card.undo();
  return seen;
}

const mean = (plays) =>
  Object.fromEntries(
    ["hit", "lost", "worse", "dropped"].map((what) => [
      what,
      plays.reduce((sum, [chance, seen]) => sum + chance * seen[what], 0),
    ]),
  );

/** Plays it once for every face of every die, like an odometer. */
function enumerated(attack) {
  const plays = [];
  let script = [];
  do {
    const rolled = [];
    const seen = played(
      attack,
      (sides) => rolled[rolled.push({ sides, face: script[rolled.length] ?? 1 }) - 1].face,
    );
    plays.push([rolled.reduce((chance, { sides }) => chance / sides, 1), seen]);
    const last = rolled.findLastIndex(({ face, sides }) => face < sides);
    script = rolled.slice(0, last + 1).map(({ face }, index) => face + Number(index === last));
  } while (script.length > 0);
  return mean(plays);
}

const PLAYS = 400;

function sampled(attack) {
  const random = xoroshiro128plus(1977);
  return mean(
    Array.from({ length: PLAYS }, () => [
      1 / PLAYS,
      played(attack, (sides) => uniformInt(random, 1, sides)),
    ]),
  );
}

const saga = (items, foe, more) =>
  sagaFight({ H: armed(4, items, more), F: { type: "npc", ...dummy({ reflex: 15, ...foe }) } });
const shielded = { threshold: 2, shield: { value: 1, max: 1 }, reductions: [{ value: 1 }] };
const SHOT = { using: "pistol" };
const weak = {
  attributes: { dexterity: "2D", strength: "1D" },
  items: [d6.pistol({ damage: "1D+1" })],
};

describe("the odds equal a play of every die", () => {
  test.each([
    [
      "a Saga shot through shields and reduction",
      () => [saga([pistol({ damage: "2d3" })], shielded), "attack", SHOT],
    ],
    [
      "a full attack, whose first hit weakens the defense",
      () => [
        saga([pistol({ damage: "2" }), trait("doubleAttack")], { threshold: 2 }),
        "fullAttack",
        SHOT,
      ],
    ],
    [
      "a Force Point's best of two dice",
      () => [
        saga([pistol({ damage: "1" }), levels(8)], {}, { forcePoints: 1 }),
        "attack",
        { ...SHOT, with: { forcePoint: true } },
      ],
    ],
    [
      "a Saga fantasy blow",
      () => [
        fantasy.duel(
          { items: [fantasy.sword({ damage: "1d4" })] },
          { overrides: { threshold: 3 } },
        ),
        "attack",
        { using: "sword" },
      ],
    ],
    [
      "an SW5e attack with advantage",
      () => [
        sw5e.mark(sw5e.duel({ H: { items: [sw5e.blade({ damage: "1" })] } }), "F", "blinded"),
        "attack",
        { using: "blade" },
      ],
    ],
    [
      "an SWURPG attack",
      () => [
        swurpg.duel({ H: { items: [swurpg.blade({ damage: "1d4" })] } }),
        "attack",
        { using: "blade" },
      ],
    ],
    [
      "a D6 shot",
      () => [
        d6.fight({ H: d6.hero(weak), F: d6.npc(weak) }),
        "attack",
        { ...SHOT, with: { difficulty: 10 } },
      ],
    ],
  ])(
    "%s",
    (_, make) => {
      const attack = make();
      const { hit, damage, consequences } = oddsFor(attack);
      const all = enumerated(attack);
      expect(all.hit).toBeGreaterThan(0);
      expect([hit, damage, consequences.at(-1)]).toEqual(
        [all.hit, all.lost, all.dropped].map((each) => expect.closeTo(each, 9)),
      );
      if (consequences.length > 1) expect(consequences[0]).toBeCloseTo(all.worse, 9);
    },
    20_000,
  );
});

describe("the odds are within sampling error of seeded play", () => {
  const frail = { hp: 12 };

  test.each([
    [
      "Saga",
      () => [
        saga([pistol(), entry("feats/rapid-shot"), trait("doubleAttack")], {
          hp: 20,
          threshold: 14,
          reflex: 10,
        }),
        "fullAttack",
        { ...SHOT, with: { rapidShot: true } },
      ],
    ],
    [
      "Saga fantasy",
      () => [
        fantasy.duel({ items: [fantasy.sword({ damage: "2d8" })] }, { hp: 12 }),
        "attack",
        { using: "sword" },
      ],
    ],
    [
      "SW5e",
      () => [
        sw5e.duel({ H: { items: [sw5e.blade({ damage: "3d6" })] }, F: frail }),
        "attack",
        { using: "blade" },
      ],
    ],
    [
      "SWURPG",
      () => [
        swurpg.duel({ H: { items: [swurpg.blade({ damage: "2d10" })] }, F: frail }),
        "attack",
        { using: "blade" },
      ],
    ],
    [
      "D6, with its open-ended die",
      () => [
        d6.fight(
          { H: d6.hero(), F: d6.npc({ attributes: { strength: "2D" } }) },
          { openEnded: true },
        ),
        "attack",
        { ...SHOT, with: { difficulty: 10 } },
      ],
    ],
  ])(
    "%s",
    (_, make) => {
      const attack = make();
      const { hit, consequences } = oddsFor(attack);
      const seen = sampled(attack);
      for (const [exact, share] of [
        [hit, seen.hit],
        [consequences.at(-1), seen.dropped],
      ]) {
        expect(exact).toBeGreaterThan(0.02);
        expect(Math.abs(exact - share)).toBeLessThan(
          3.5 * Math.sqrt((exact * (1 - exact)) / PLAYS),
        );
      }
    },
    20_000,
  );
});

test("+4 against Reflex 15 hits half the time, and damage past the last hit point counts", () => {
  // Nine faces hit for 5, and a 20 for 10.
  expect(oddsFor([saga([pistol({ damage: "5" })], { hp: 1 }), "attack", SHOT])).toEqual({
    hit: expect.closeTo(0.5),
    damage: expect.closeTo((9 * 5 + 10) / 20),
    consequences: [expect.closeTo(0.5), expect.closeTo(0.5)],
  });
});

test("a target is taken to decline a parry", () => {
  const jedi = {
    items: [pistol({ id: "saber", kind: "melee", group: "lightsabers" }), trait("deflect")],
    skills: { useTheForce: { trained: true, override: 30 } },
  };
  expect(oddsFor([saga([pistol({ damage: "5" })], jedi), "attack", SHOT]).damage).toBeCloseTo(2.75);
});

test("a target is taken to roll a saving throw", () => {
  const power = sw5e.power({ damage: "8", damageType: "fire", delivery: "save", save: "dex" });
  const attack = [sw5e.duel({ H: { items: [power] } }), "use", { using: power.id }];
  const { hit, damage } = oddsFor(attack);
  expect([hit, damage > 4 && damage < 8]).toEqual([null, true]);
  expect(damage).toBeCloseTo(enumerated(attack).lost, 9);
});

test("each victim of a grenade has odds of its own", () => {
  const fight = saga([pistol({ damage: "6", area: "burst" })], {});
  fight.add("G", { type: "npc", ...dummy({ reflex: 25, reductions: [{ value: 3 }] }) });
  const blast = [fight, "attack", { ...SHOT, at: ["F", "G"] }];
  // A miss that reaches 10 deals half, which G's reduction stops.
  expect([oddsFor(blast, "F").damage, oddsFor(blast, "G").damage]).toEqual([
    expect.closeTo((10 * 6 + 5 * 3) / 20),
    expect.closeTo(3 / 20),
  ]);
});

test("a D6 attack that is only being declared has the odds of its roll, a die less for each further action", () => {
  const fight = d6.begun(
    d6.fight({ H: d6.hero({ attributes: { dexterity: "2D" } }), F: d6.npc() }),
  );
  const shot = [fight, "attack", { ...SHOT, with: { difficulty: 5 } }];
  expect(oddsFor(shot).hit).toBeCloseTo(30 / 36);
  fight.act("H", "attack", { ...SHOT, at: "F" });
  expect(oddsFor(shot).hit).toBeCloseTo(2 / 6);
});

test("a multiplier spreads the damage as it does in play, and is not more dice", () => {
  // 1d4x3 drops 10 hit points only on a 4. The pistol hits on 13 to 19, and rolls twice on a 20.
  const fight = sw5e.duel({ H: { items: [sw5e.pistol({ damage: "1d4x3" })] }, F: { hp: 10 } });
  const { damage, consequences } = oddsFor([fight, "attack", { using: "pistol" }]);
  expect(damage).toBeCloseTo((7 * 7.5 + 15) / 20, 9);
  expect(consequences[0]).toBeCloseTo((7 / 4 + 13 / 16) / 20, 9);
});
