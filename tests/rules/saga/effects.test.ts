import { describe, expect, test } from "vitest";
import { saga } from "../../../src/rules/saga/index.ts";
import { automationOf } from "../../../src/rules/saga/model/automation.ts";
import { TIMED_ACTIONS } from "../../../src/rules/saga/model/constants.ts";
import { said } from "../support/texts.ts";
import {
  atLevel,
  bonusOf,
  combat,
  hit,
  hurt,
  npc,
  probe,
  someone,
  stepOf,
  table,
  use,
} from "./activations/table.ts";
import { feat, scores } from "./cast.ts";
import { entry } from "./content.ts";
import { gun, spent } from "./rounds.ts";

// Homebrew that needs no code. Everyone has +0 with a pistol and a sword that deal 5, and 10 in each defense.
const homebrew = (...effects) => feat("mine", { effects });
const lost = (fight, ref = "foe") => 100 - fight.state(ref).hp.value;

function dealt(fight, using, choices = {}, at = "foe") {
  const card = fight.act("hero", "attack", { using, at, with: choices, dice: [19] });
  const amount = lost(fight, at);
  card.undo();
  return amount;
}

describe("a predicate", () => {
  const flanker = homebrew({ target: "damage", value: 2, when: ["target:flanked"] });

  test("adds damage against a flanked target, and no other", () => {
    const fight = table(flanker);
    expect([dealt(fight, "sword", { flanking: true }), dealt(fight, "sword")]).toEqual([7, 5]);
  });

  test("does not count someone who cannot be flanked as flanked", () => {
    const fight = table(flanker, {}, { foe: npc({}, [entry("talents/uncanny-dodge-ii")]) });
    expect(dealt(fight, "sword", { flanking: true })).toBe(5);
  });

  test.each([
    [[{ not: "ranged" }], [1, 0]],
    [[{ any: ["melee", "pistols"] }], [1, 1]],
    [[{ any: ["rifles", "charge"] }], [0, 0]],
    [[{ not: { all: ["melee", "proficient"] } }], [0, 1]],
    [
      ["melee", { not: "proficient" }],
      [0, 0],
    ],
    [[{ number: "str", atLeast: 10 }], [1, 1]],
    [[{ number: "str", atLeast: 11 }], [0, 0]],
  ])("%j gives a sword and a pistol %j", (when, bonuses) => {
    const fight = table(homebrew({ target: "attack", value: 1, when }));
    expect(["sword", "pistol"].map((weapon) => bonusOf(fight, "hero", "foe", weapon))).toEqual(
      bonuses,
    );
  });

  test("about an attack is no bonus on the sheet, even one that says what the attack is not", () => {
    const fight = table(homebrew({ target: "reflex", value: 2, when: [{ not: "ranged" }] }));
    expect(fight.stats("hero").reflex.total).toBe(10);
    expect(["sword", "pistol"].map((weapon) => probe(fight, "foe", "hero", weapon).reflex)).toEqual(
      [12, 10],
    );
  });

  test("about its owner counts on the sheet, while it is true", () => {
    const desperate = homebrew({ target: "will", value: 2, when: ["belowHalf"] });
    expect([49, 50].map((hp) => table(desperate, hurt(hp)).stats("hero").will.total)).toEqual([
      12, 10,
    ]);
  });

  test("on a defense sees the attacker as the target", () => {
    const wary = homebrew({ target: "reflex", value: 2, when: ["target:prone"] });
    const reflexOf = (hero, foe) =>
      probe(table(wary, hero, { foe: npc(foe) }), "foe", "hero").reflex;
    expect([reflexOf({}, { prone: true }), reflexOf({ prone: true }, {})]).toEqual([12, 10]);
  });
});

test("a modifier that grows stops at its most", () => {
  const growing = homebrew({ target: "damage", value: 1, scale: "level", most: 3 });
  expect(
    [2, 7].map((level) => dealt(table(growing, atLevel(level, { heroicLevel: 0 })), "pistol")),
  ).toEqual([7, 8]);
});

describe("an option", () => {
  const flurry = homebrew({
    kind: "option",
    choice: "flurry",
    lasts: true,
    when: ["melee"],
    effects: [
      { target: "attack", value: 2, when: ["melee"] },
      { target: "reflex", value: -5 },
    ],
  });

  test("is a switch only on the attacks that it suits, and counts only if it is on", () => {
    const fight = table(flurry);
    const isOffered = (using) =>
      fight.plan("hero", "attack", { using }).form.choices.some(({ id }) => id === "flurry");
    expect([isOffered("sword"), isOffered("pistol")]).toEqual([true, false]);
    expect(
      [true, false].map((on) => bonusOf(fight, "hero", "foe", "sword", { flurry: on })),
    ).toEqual([2, 0]);
  });

  test("that lasts does so until its owner's next turn, and cannot be taken twice meanwhile", () => {
    const fight = combat(flurry);
    fight.act("hero", "attack", { using: "sword", at: "foe", with: { flurry: true }, dice: [1] });
    expect(fight.stats("hero").reflex.total).toBe(5);
    expect(bonusOf(fight, "hero", "foe", "sword", { flurry: true })).toBe(2);
    for (let turn = 0; turn < 3; turn++) fight.nextTurn();
    expect(fight.stats("hero").reflex.total).toBe(10);
  });

  test("that adds dice rules out another that does", () => {
    const wild = homebrew({
      kind: "option",
      choice: "wild",
      when: ["singleShot"],
      effects: [{ target: "damageDice", value: 2 }],
    });
    const fight = table([entry("feats/rapid-shot"), wild, gun({ id: "dice", damage: "1d6" })]);
    const rolling = (choices, dice) =>
      fight.act("hero", "attack", { using: "dice", at: "foe", with: choices, dice: [19, ...dice] });
    expect(rolling({ rapidShot: true, wild: true }, [1, 1]).total("damage")).toBe(2);
    expect(rolling({ wild: true }, [1, 1, 1]).total("damage")).toBe(3);
  });
});

test("of two effects that lessen a penalty the better counts, and neither makes it worse", () => {
  const lessening = (...leaves) =>
    table(
      homebrew(...leaves.map((each) => ({ kind: "suppress", ignores: "intoMelee", leaves: each }))),
    );
  const shooting = (fight) => bonusOf(fight, "hero", "foe", "pistol", { intoMelee: true });
  expect([lessening(-4, -2), lessening(-9), lessening(0, -2)].map(shooting)).toEqual([-2, -5, 0]);
});

test("a cost makes its own action quicker, and never slower", () => {
  const costOf = (action, cost) => {
    const fight = combat(homebrew({ kind: "cost", action, cost }), { prone: true });
    fight.act("hero", "standUp");
    return spent(fight, "hero");
  };
  expect([costOf("standUp", "swift"), costOf("standUp", "full"), costOf("draw", "swift")]).toEqual([
    ["swift"],
    ["move"],
    ["move"],
  ]);
});

test("every action that a cost can name is one of Saga's", () => {
  expect(TIMED_ACTIONS.values.filter((action) => !saga.actions[action])).toEqual([]);
});

test("another ability is used only if it is the better", () => {
  const idealist = homebrew({ kind: "ability", target: "will", ability: "cha" });
  const willOf = (abilities) =>
    table(idealist, { abilities: scores(abilities) }).stats("hero").will.total;
  expect([willOf({ cha: 3, wis: 1 }), willOf({ cha: 1, wis: 2 })]).toEqual([13, 12]);
});

describe("a reroll of damage, once an encounter", () => {
  const savage = homebrew({
    kind: "reroll",
    roll: "damage",
    per: "encounter",
    keepsBest: true,
    when: ["ranged"],
  });
  const weapons = [
    gun({ id: "dice", damage: "2d6" }),
    gun({ id: "grenade", damage: "2d6", area: "burst" }),
  ];
  const offerOn = (card) => card.buttons.find(({ choices }) => choices.rerollDamage);

  test.each(["dice", "grenade"])("is a button on the card of %s, and then is spent", (using) => {
    const fight = table([savage, ...weapons]);
    const card = hit(fight, "hero", "foe", using, [1, 2]);
    card.correct(offerOn(card).choices, [5, 6]);
    expect(lost(fight)).toBe(11);
    expect(offerOn(hit(fight, "hero", "foe", using, [1, 2]))).toBeUndefined();
  });

  test("keeps the better roll, and is not offered where its predicate fails", () => {
    const fight = table([savage, ...weapons]);
    const card = hit(fight, "hero", "foe", "dice", [3, 3]);
    card.correct(offerOn(card).choices, [1, 1]);
    expect(lost(fight)).toBe(6);
    expect(offerOn(hit(table(savage), "hero", "foe", "sword"))).toBeUndefined();
  });
});

describe("a trigger", () => {
  const staggering = (more) => ({
    kind: "trigger",
    who: "target",
    results: [{ steps: 1 }],
    ...more,
  });

  test.each([
    ["hits", "hero", 19, 1],
    ["hits", "hero", 1, 0],
    ["hits", "foe", 19, 0],
    ["misses", "hero", 1, 1],
    ["misses", "hero", 19, 0],
    ["isHit", "foe", 19, 1],
    ["isHit", "hero", 19, 0],
    ["isMissed", "foe", 1, 1],
    ["isMissed", "foe", 19, 0],
    ["isDamaged", "foe", 19, 1],
    ["isDamaged", "foe", 1, 0],
  ])("on %s, when %s rolls %i, moves the other %i steps", (on, by, die, steps) => {
    const fight = table(homebrew(staggering({ on })));
    fight.act(by, "attack", { using: "pistol", at: by === "hero" ? "foe" : "hero", dice: [die] });
    expect([stepOf(fight, "foe"), stepOf(fight, "hero")]).toEqual([steps, 0]);
  });

  test("on dropping a foe waits for the last hit point", () => {
    const pitiless = homebrew({ kind: "trigger", on: "dropsFoe", results: [{ healsPerLevel: 4 }] });
    const healed = (hp) => {
      const fight = table(pitiless, hurt(50), { foe: npc(hurt(hp)) });
      hit(fight, "hero");
      return fight.state("hero").hp.value;
    };
    expect([healed(5), healed(6)]).toEqual([54, 50]);
  });

  test("on a second wind goes off with it", () => {
    const surge = homebrew({
      kind: "trigger",
      on: "secondWind",
      results: [{ effects: [{ target: "speed", value: 2 }] }],
    });
    const fight = combat(surge, { ...hurt(10), ...atLevel(1, { heroicLevel: 1 }) });
    fight.act("hero", "secondWind");
    expect(fight.stats("hero").speeds.land.total).toBe(8);
  });

  test("with a check must meet the defense", () => {
    const after = (die) => {
      const fight = table(
        homebrew(staggering({ on: "hits", check: "persuasion", against: "will" })),
      );
      hit(fight, "hero", "foe", "pistol", [die]);
      return stepOf(fight, "foe");
    };
    expect([after(10), after(9)]).toEqual([1, 0]);
  });

  test("with few uses asks first, and only a use that is taken counts", () => {
    const fight = table(homebrew(staggering({ on: "hits", per: "encounter" })));
    hit(fight, "hero").answer("decline");
    expect(stepOf(fight, "foe")).toBe(0);
    hit(fight, "hero").answer("use");
    expect([stepOf(fight, "foe"), hit(fight, "hero").offers]).toEqual([1, []]);
  });

  test("that costs a Force Point is not offered to someone with none", () => {
    const offersWith = (forcePoints) =>
      hit(
        table(homebrew(staggering({ on: "hits", costsForcePoint: true })), { forcePoints }),
        "hero",
      ).offers.length;
    expect([offersWith(1), offersWith(0)]).toEqual([1, 0]);
  });

  test("on a weapon goes off for that weapon alone", () => {
    const fight = table(gun({ id: "shock", effects: [staggering({ on: "hits" })] }));
    hit(fight, "hero", "foe", "pistol");
    expect(stepOf(fight, "foe")).toBe(0);
    hit(fight, "hero", "foe", "shock");
    expect(stepOf(fight, "foe")).toBe(1);
  });

  test("goes off once for two copies of a feat, and for either of two copies of a weapon", () => {
    const effects = [staggering({ on: "hits" })];
    const twice = table(["one", "two"].map((id) => feat(id, { key: "same", effects })));
    hit(twice, "hero");
    const pair = table(["left", "right"].map((id) => gun({ id, key: "shock", effects })));
    hit(pair, "hero", "foe", "right");
    expect([stepOf(twice, "foe"), stepOf(pair, "foe")]).toEqual([1, 1]);
  });

  test("can be bestowed on an ally for a while", () => {
    const results = [{ effects: [staggering({ on: "hits" })], lasts: "encounter" }];
    const fight = table(feat("teach", { activations: [{ who: "ally", results }] }));
    use(fight, "teach", { at: "ally" });
    hit(fight, "hero");
    expect(stepOf(fight, "foe")).toBe(0);
    hit(fight, "ally");
    expect(stepOf(fight, "foe")).toBe(1);
  });

  test("does not answer the damage of another trigger, so two of them come to an end", () => {
    const thorns = homebrew({
      kind: "trigger",
      on: "isDamaged",
      who: "target",
      results: [{ damage: "1" }],
    });
    const fight = table(thorns, {}, { foe: npc({}, [thorns]) });
    hit(fight, "hero");
    expect([lost(fight), lost(fight, "hero")]).toEqual([5, 1]);
  });
});

test("an activation passes over those of whom its predicate is false, and says why", () => {
  const results = [{ steps: 1 }];
  const fight = table(
    feat("jam", { activations: [{ who: "foes", when: ["target:droid"], results }] }),
    {},
    {
      droid: npc({ nature: "droid" }),
      ally: someone(),
    },
  );
  const card = use(fight, "jam");
  expect([stepOf(fight, "droid"), stepOf(fight, "foe")]).toEqual([1, 0]);
  expect(card.texts).toContainEqual(said("unaffected", { name: "foe" }));
});

test("an effect that cannot be read does nothing, is kept, and takes the mark Automatic away", () => {
  const strange = [{ kind: "grant", trait: "noSuchTrait" }, { kind: "teleport" }];
  const plain = { target: "attack", value: 1 };
  const fight = table([homebrew(...strange), feat("mixed", { effects: [...strange, plain] })]);
  expect(bonusOf(fight, "hero")).toBe(1);
  expect(fight.item("hero", "mine").effects.map(({ stored }) => stored)).toEqual(strange);
  expect(fight.actor("hero").items.slice(-2).map(automationOf)).toEqual(["reminder", "partly"]);
});
