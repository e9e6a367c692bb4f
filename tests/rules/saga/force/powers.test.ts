import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { pistol, sagaFight, sword } from "../cast.ts";
import { entry } from "../content.ts";
import {
  adept,
  against,
  asked,
  DESTINY_POINT,
  duel,
  foe,
  FORCE_POINT,
  hp,
  nextRound,
  onMap,
  plain,
  rolls,
  spent,
  started,
  use,
} from "./adepts.ts";

const swing = (fight, dice) => fight.act("H", "attack", { using: "sword", at: "F", dice });

test.each([
  [5, 1],
  [10, 2],
  [15, 3],
])("Battle Strike on a roll of %i gives the next attack +1 and %id6", (d20, dice) => {
  const fight = duel([entry("powers/battle-strike"), sword()]);
  const usual = swing(fight, [1]).total("attack");
  use(fight, { dice: [d20] });
  const card = swing(fight, [19, 5, ...Array(dice).fill(6)]);
  expect(card.total("attack")).toBe(usual + 18 + 1);
  expect(card.total("damage")).toBe(5 + 2 + 6 * dice);
  expect(swing(fight, [1]).total("attack")).toBe(usual);
});

test("Battle Strike has 2d6 more for a Force Point, and ends with the next turn", () => {
  const fight = started(duel([entry("powers/battle-strike"), sword()], { forcePoints: 1 }));
  use(fight, { with: FORCE_POINT, dice: [5] });
  nextRound(fight);
  const card = swing(fight, [19, 5, 6, 6, 6]);
  expect(card.total("damage")).toBe(25);
  card.undo();
  nextRound(fight);
  expect(swing(fight, [19, 5]).total("damage")).toBe(7);
});

test("Dark Rage adds to melee for the turn, or the encounter for a Force Point, and ends patience", () => {
  const fight = started(duel([entry("powers/dark-rage"), sword(), pistol()], { forcePoints: 1 }));
  const shot = () =>
    fight.act("H", "attack", { using: "pistol", at: "F", dice: [1] }).total("attack");
  const [melee, ranged] = [swing(fight, [1]).total("attack"), shot()];
  use(fight, { dice: [10] });
  const card = swing(fight, [19, 5]);
  expect([card.total("attack"), card.total("damage"), shot()]).toEqual([
    melee + 18 + 4,
    5 + 2 + 4,
    ranged,
  ]);
  expect(fight.violations("H", "skillCheck", { using: "stealth" })).toContainEqual(
    said("noPatience"),
  );
  nextRound(fight);
  expect(swing(fight, [1]).total("attack")).toBe(melee);
  use(fight, { with: FORCE_POINT, dice: [15] });
  nextRound(fight);
  expect(swing(fight, [1]).total("attack")).toBe(melee + 6);
});

test("Farseeing meets Will at any range, or 30 for the dead, and a failure bars it for the day", () => {
  const fight = duel(
    [entry("powers/farseeing")],
    {},
    { G: foe({ hp: 0, step: 5, dead: true }) },
  ).apart(9999);
  expect(against(fight, { at: "F" })).toEqual([]);
  expect(use(fight, { at: "F", dice: [5] }).texts).toContainEqual(said("farseen", { name: "F" }));
  expect(use(fight, { at: "G", dice: [19] }).total("against", { defense: "fixedDifficulty" })).toBe(
    30,
  );
  fight.act("H", "endEncounter");
  expect(against(fight, { at: "F" })).toEqual([]);
  expect(against(fight, { at: "G" })).toEqual([said("farseenToday", { name: "G" })]);
  fight.act("H", "rest");
  expect(against(fight, { at: "G" })).toEqual([]);
});

test("Force Disarm meets Reflex + 10, and the weapon falls or comes to a free hand", () => {
  const fight = duel([entry("powers/force-disarm")], {}, { F: foe({ items: [pistol()] }) });
  expect(use(fight, { at: "F", dice: [14] }).verdict).toBe("miss");
  const card = use(fight, { at: "F", dice: [15] }).answer("take");
  expect(fight.item("H", "pistol").equipped).toBe(true);
  card.undo();
  fight.add("H", adept([entry("powers/force-disarm"), sword({ twoHands: true })]));
  use(fight, { at: "F", dice: [15] });
  expect(fight.item("F", "pistol")).toMatchObject({ equipped: false, kept: "ground" });
});

test("Force Disarm harms the weapon instead for a Force Point", () => {
  const fight = duel(
    [entry("powers/force-disarm")],
    { forcePoints: 1 },
    { F: foe({ items: [pistol()] }) },
  );
  use(fight, { at: "F", with: FORCE_POINT, dice: [15] });
  // 25 damage, less 5, is past a small weapon's 5 hit points and its threshold of 12.
  expect(fight.actor("F").items.map(({ id }) => id)).toEqual(["class"]);
});

test("Force Grip leaves one swift action, and can be sustained with no further use", () => {
  const fight = started(duel([entry("powers/force-grip")]));
  use(fight, { at: "F", dice: rolls(10, 4) });
  fight.nextTurn();
  expect(fight.violations("F", "totalDefense")).toEqual([said("Objection.gripped")]);
  expect(fight.violations("F", "fallProne")).toEqual([]);
  fight.act("F", "fallProne");
  expect(fight.violations("F", "activate")).toHaveLength(1);
  fight.nextTurn();
  expect(fight.violations("H", "sustainPower", { using: "force-grip" })).toEqual([]);
  fight.act("H", "sustainPower", { using: "force-grip", dice: rolls(15, 6) });
  expect([hp(fight), spent(fight), fight.state("H").used.length]).toEqual([
    100 - 12 - 18,
    ["standard"],
    1,
  ]);
});

test("Force Grip that misses Fortitude and size deals half, and cannot be sustained", () => {
  const fight = duel(
    [entry("powers/force-grip")],
    { forcePoints: 1 },
    { F: foe({ size: "large" }) },
  );
  use(fight, { at: "F", with: FORCE_POINT, dice: rolls(9, 4) });
  expect([hp(fight), fight.state("F").timed]).toEqual([94, []]);
  expect(() => fight.act("H", "sustainPower", { using: "force-grip" })).toThrow("notSustaining");
});

test("being hurt while sustaining a power takes a check of 15 + the damage", () => {
  const fight = started(duel([entry("powers/force-grip")]));
  use(fight, { at: "F", dice: rolls(5, 2) });
  fight.nextTurn();
  const hurt = (d20) => fight.act("H", "takeDamage", { with: { amount: "4" }, dice: [d20] });
  hurt(9);
  expect(fight.violations("F", "totalDefense")).toHaveLength(1);
  hurt(8);
  expect(fight.violations("F", "totalDefense")).toEqual([]);
  expect(() => fight.act("H", "sustainPower", { using: "force-grip" })).toThrow("notSustaining");
});

test("Force Lightning deals 8d6 and a step, half on a miss, and two steps for a Force Point", () => {
  const fight = duel([entry("powers/force-lightning")], { forcePoints: 1 });
  const after = (options) => (
    use(fight, { at: "F", ...options }),
    [hp(fight), fight.state("F").step]
  );
  expect(after({ dice: rolls(4, 8) })).toEqual([88, 0]);
  expect(after({ dice: rolls(5, 8) })).toEqual([64, 1]);
  expect(after({ with: FORCE_POINT, dice: rolls(15, 8) })).toEqual([40, 3]);
  expect(against(duel([entry("powers/force-lightning")]).apart(7), { at: "F" })).toHaveLength(1);
});

test("Force Slam fells those in its cone whom it beats, and deals half to the rest", () => {
  const fight = onMap(
    duel([entry("powers/force-slam")], {}, { G: foe({ overrides: { fortitude: 16 } }) }),
    "A H . F G",
  );
  const card = use(fight, { with: { point: "4,0" }, dice: rolls(5, 4) });
  expect(card.verdicts).toEqual(["hit", "miss"]);
  const states = () => ["F", "G", "A"].map((ref) => [hp(fight, ref), fight.state(ref).prone]);
  expect(states()).toEqual([
    [88, true],
    [94, false],
    [100, false],
  ]);
  card.undo();
  expect(states()).toEqual(Array(3).fill([100, false]));
});

test("Force Slam is an area attack to someone with Evasion", () => {
  const after = (d20) => {
    const fight = duel(
      [entry("powers/force-slam")],
      {},
      { F: foe({ items: [entry("talents/evasion")] }) },
    );
    use(fight, { at: "F", dice: rolls(d20, 4) });
    return hp(fight);
  };
  expect([after(5), after(4)]).toEqual([94, 100]);
});

test.each([
  [4, {}, 0],
  [5, {}, 1],
  [9, {}, 1],
  [10, {}, 2],
  [15, FORCE_POINT, 4],
])("Force Stun on a roll of %i with %o costs %i steps", (d20, choices, steps) => {
  const fight = duel([entry("powers/force-stun")], { forcePoints: 1 });
  use(fight, { at: "F", with: choices, dice: [d20] });
  expect(fight.state("F").step).toBe(steps);
});

describe("Force Thrust", () => {
  const thrust = (drawing, options, target = {}) => {
    const F = foe({ overrides: { baseAttack: 2 }, ...target });
    const fight = onMap(duel([entry("powers/force-thrust")], { forcePoints: 1 }, { F }), drawing);
    const card = use(fight, { at: "F", ...options });
    return { fight, card, after: [fight.actor("F").space.x, hp(fight)] };
  };

  test("stops a Large creature before a wall", () => {
    const { after } = thrust("H F F .|. .\n. F F .|. .", { dice: [20, 1, 3] }, { size: "large" });
    expect(after).toEqual([2, 97]);
  });

  test("must beat Strength and base attack, and pushes a square more for each 5", () => {
    expect(thrust("H F . . . .", { dice: [5, 13] }).after).toEqual([1, 100]);
    expect(thrust("H F . . . .", { dice: [5, 12] }).after).toEqual([2, 100]);
    const { fight, card, after } = thrust("H F . . . .", { dice: [14, 12] });
    expect(after).toEqual([4, 100]);
    card.undo();
    expect(fight.actor("F").space.x).toBe(1);
  });

  test("is easier on the small and harder on the stable", () => {
    expect(thrust("H F . . .", { dice: [5, 17] }, { size: "small" }).after).toEqual([2, 100]);
    expect(thrust("H F . . .", { with: { stable: true }, dice: [5, 8] }).after).toEqual([1, 100]);
  });

  test("hurts against a wall, more for a Force Point, but not against a creature of its size", () => {
    expect(thrust("H F .|. .", { dice: [15, 1, 4] }).after).toEqual([2, 96]);
    expect(thrust("H F|. . .", { with: FORCE_POINT, dice: [5, 17, 4, 4, 4] }).after).toEqual([
      1, 88,
    ]);
    expect(thrust("H F . G .", { dice: [15, 1] }).after).toEqual([2, 100]);
  });
});

describe("Mind Trick", () => {
  const trick = (choices, target, d20 = 5) => {
    const fight = started(
      duel([entry("powers/mind-trick"), sword()], { forcePoints: 1 }, { F: foe(target) }),
    );
    return { fight, card: use(fight, { at: "F", with: choices, dice: [d20] }) };
  };

  test("asks which trick, where a power that does one thing does not ask", () => {
    const asks = (name) => asked(duel([entry(`powers/${name}`)]), { at: "F" }).ambiguous;
    expect([asks("mind-trick"), asks("force-stun")]).toEqual([true, false]);
  });

  test("does nothing to a droid, a mindless beast or a stronger will", () => {
    const targets = [
      { nature: "droid" },
      { abilities: { int: 2 } },
      { overrides: { will: 16 } },
      {},
    ];
    expect(targets.map((target) => trick({}, target).card.verdict)).toEqual([
      "negated",
      "negated",
      "miss",
      "hit",
    ]);
  });

  test("sways an attitude for a Force Point, a step more for each 5", () => {
    expect(trick(FORCE_POINT, {}, 15).card.texts).toContainEqual(said("swayed", { steps: 3 }));
  });

  test("puts only someone of a lower level to flight, until they are hurt", () => {
    expect(trick({ trick: "flee" }, { level: 4 }).fight.state("F").timed).toEqual([]);
    const { fight } = trick({ trick: "flee" }, { level: 3 });
    expect(fight.state("F").timed).toMatchObject([{ kind: "fleeing" }]);
    fight.act("F", "takeDamage", { with: { amount: "1" } });
    expect(fight.state("F").timed).toEqual([]);
  });

  test("as a feint leaves the target flat-footed", () => {
    const { fight } = trick({ trick: "feint" }, { overrides: { flatFooted: 11 } });
    nextRound(fight);
    expect(swing(fight, [1]).total("against", { defense: "reflex" })).toBe(11);
  });

  test("as a distraction lets its user hide in plain view", () => {
    const fight = onMap(sagaFight({ H: adept([entry("powers/mind-trick")]), F: foe() }), "H . F");
    expect(fight.violations("H", "skillCheck", { using: "stealth" })).toHaveLength(1);
    use(fight, { at: "F", with: { trick: "hide" }, dice: [5] });
    expect(fight.violations("H", "skillCheck", { using: "stealth" })).toEqual([]);
  });
});

describe("Move Object", () => {
  const lift = (target, options) => {
    const fight = duel(
      [entry("powers/move-object")],
      { forcePoints: 1, destinyPoints: 1 },
      { F: foe(target) },
    );
    return use(fight, { at: "F", ...options }).says("lifted", { squares: 6 });
  };
  const crate = (size) => ({ type: "object", size, items: [] });

  test("lifts a size for each tier, one more for a Force Point and three for a Destiny Point", () => {
    expect([9, 10].map((d20) => lift(crate("large"), { dice: [d20] }))).toEqual([false, true]);
    expect(lift(crate("large"), { with: FORCE_POINT, dice: [5] })).toBe(true);
    expect(
      ["gargantuan", "colossal"].map((size) =>
        lift(crate(size), { with: DESTINY_POINT, dice: [5] }),
      ),
    ).toEqual([true, false]);
  });

  test("must meet the Will of the unwilling, or beat a flier's grapple", () => {
    expect([7, 8].map((d20) => lift({ overrides: { will: 18 } }, { dice: [d20] }))).toEqual([
      false,
      true,
    ]);
    const flier = (d20) =>
      lift({ overrides: { grapple: 5 } }, { with: { flying: true }, dice: [5, d20] });
    expect([flier(10), flier(9)]).toEqual([false, true]);
  });

  test("hurls one target at another, which hurts both and ends it", () => {
    const fight = onMap(duel([entry("powers/move-object")]), "H F . . G");
    use(fight, { at: ["F", "G"], dice: rolls(10, 4) });
    expect([hp(fight), hp(fight, "G"), fight.actor("F").space.x]).toEqual([88, 88, 3]);
    expect(() => fight.act("H", "sustainPower", { using: "move-object" })).toThrow("notSustaining");
  });

  const hurl = (drawing) => {
    const fight = onMap(duel([entry("powers/move-object")]), drawing);
    const { violations, missing } = asked(fight, { at: ["F", "G"] });
    return { fight, keys: violations.map(({ key }) => key.split(".").at(-1)), missing };
  };

  test("hurls 6 squares, and what is hurled farther all the same arrives", () => {
    expect(hurl("H F . . . . . . G").keys).toEqual([]);
    const { fight, keys } = hurl("H F . . . . . . . . . G");
    expect(keys).toEqual(["hurlTooFar"]);
    use(fight, { at: ["F", "G"], dice: rolls(10, 4) });
    expect([hp(fight, "G"), fight.actor("F").space.x]).toEqual([88, 10]);
  });

  test("hurls over someone in the way, but not through a wall", () => {
    const { fight } = hurl("H F A . G");
    use(fight, { at: ["F", "G"], dice: rolls(10, 4) });
    expect(fight.actor("F").space.x).toBe(3);
    expect(hurl(". . .:. . .\nF . .:. G H\n. . .:. . .").missing.key).toBe(
      "SAGA.Objection.hurlBlocked",
    );
  });
});

test("a power that the system does not know is left to the GM, and is called no success", () => {
  const unknown = use(duel([{ type: "power", id: "Ballistakinesis" }]), { dice: [10] });
  expect([unknown.says("Force.forTheGm"), unknown.verdicts]).toEqual([true, []]);
  expect(use(duel([entry("powers/surge")]), { dice: [10] }).says("Force.forTheGm")).toBe(false);
});

describe("Sever Force", () => {
  const sever = (d20, target, choices) => {
    const F = adept([entry("powers/surge")], {
      type: "npc",
      forcePoints: 2,
      darkSide: 3,
      ...target,
    });
    const fight = duel([entry("powers/sever-force")], { forcePoints: 1, destinyPoints: 1 }, { F });
    const card = use(fight, { at: "F", with: choices, dice: [d20] });
    fight.act("F", "usePower", { using: "surge", with: FORCE_POINT, dice: [1] });
    return {
      hours: card.line("severedFor")?.text.args.hours ?? 0,
      points: fight.state("F").forcePoints,
      step: fight.state("F").step,
    };
  };

  test("bars Force Points from DC 25, and makes powers cost steps from DC 30", () => {
    expect(sever(14)).toEqual({ hours: 0, points: 1, step: 0 });
    expect(sever(15)).toEqual({ hours: 3, points: 2, step: 0 });
    expect(sever(15, {}, { checkModifier: 5, ...FORCE_POINT })).toEqual({
      hours: 6,
      points: 2,
      step: 1,
    });
    expect(sever(15, {}, { checkModifier: 10, ...DESTINY_POINT })).toEqual({
      hours: 72,
      points: 2,
      step: 2,
    });
  });

  test("does nothing to someone with no Dark Side Score", () => {
    expect(sever(19, { darkSide: 0 })).toEqual({ hours: 0, points: 1, step: 0 });
  });
});

test.each([
  [1, {}, 2, 10],
  [5, {}, 4, 20],
  [10, {}, 6, 30],
  [10, FORCE_POINT, 8, 40],
  [1, DESTINY_POINT, 6, 10],
])(
  "Surge on a roll of %i with %o adds %i to speed and %i to Jump, until the next turn",
  (d20, choices, speed, jump) => {
    const fight = started(duel([entry("powers/surge")], { forcePoints: 1, destinyPoints: 1 }));
    const now = () => [fight.stats("H").speeds.land.total, fight.stats("H").skills.jump.total];
    use(fight, { with: choices, dice: [d20] });
    expect(now()).toEqual([6 + speed, 2 + jump]);
    nextRound(fight);
    expect(now()).toEqual([6, 2]);
  },
);

describe("Vital Transfer", () => {
  const transfer = (d20, choices, patient = {}) => {
    const A = plain({ level: 5, hp: 50, step: 3, ...patient });
    const fight = duel(
      [entry("powers/vital-transfer")],
      { forcePoints: 1, destinyPoints: 1, shield: { value: 20, max: 20 } },
      { A },
    );
    use(fight, { at: "A", with: choices, dice: [d20] });
    return [hp(fight, "A"), fight.state("A").step, hp(fight, "H")];
  };

  test("heals 2 to 4 a level, and costs half of that", () => {
    expect([5, 10, 15].map((d20) => transfer(d20))).toEqual([
      [60, 3, 95],
      [65, 3, 93],
      [70, 3, 90],
    ]);
    expect(transfer(5, FORCE_POINT)).toEqual([60, 3, 100]);
    expect(transfer(5, DESTINY_POINT)).toEqual([60, 0, 95]);
  });

  test("is for another living creature within reach", () => {
    expect(transfer(5, {}, { nature: "droid" })).toEqual([50, 3, 100]);
    const fight = onMap(duel([entry("powers/vital-transfer")]), "H . A");
    expect(against(fight, { at: "A" })).toEqual([said("beyondTouch", { name: "A" })]);
    expect(against(fight, { at: "H" })).toHaveLength(1);
  });
});
