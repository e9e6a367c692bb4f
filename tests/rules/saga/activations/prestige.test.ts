import { describe, expect, test } from "vitest";
import { said } from "../../support/texts.ts";
import { reasonFor } from "../blows.ts";
import { feat } from "../cast.ts";
import { entry } from "../content.ts";
import { pass, skilled, spent } from "../rounds.ts";
import {
  bonusOf,
  combat,
  npc,
  probe,
  refusals,
  snapshot,
  someone,
  stepOf,
  table,
  use,
} from "./table.ts";

describe("a Bounty Hunter's Familiar Foe", () => {
  const hunter = (levels) => entry("classes/bounty-hunter", { levels });

  test("adds half the class level to attacks and Reflex, against that foe alone", () => {
    const fight = table(hunter(5), {}, { other: npc() });
    use(fight, "bounty-hunter", { at: "foe" });
    const numbers = (foe) => [bonusOf(fight, "hero", foe), probe(fight, foe, "hero").reflex];
    expect(["foe", "other"].map(numbers)).toEqual([
      [2, 12],
      [0, 10],
    ]);
  });

  test("comes at the second level, and needs a foe that has acted", () => {
    expect(reasonFor(() => use(table(hunter(1)), "bounty-hunter", { at: "foe" }))).toBe(
      "SAGA.Problem.noFeature",
    );
    const fight = table(hunter(2), {}, { foe: npc({ flatFooted: true }) });
    expect(refusals(fight, "bounty-hunter", { at: "foe" })).toEqual([
      said("hasYetToAct", { name: "foe" }),
    ]);
  });
});

describe("an Officer's Share Talent", () => {
  const officer = (levels) => [
    entry("classes/officer", { levels }),
    entry("talents/trust"),
    entry("talents/indomitable"),
  ];
  const others = { ally: someone([], { step: 3 }), second: someone(), third: someone() };
  const share = (fight, at) => use(fight, "officer", { at, with: { sharedTalent: "indomitable" } });

  test("an ally can use the talent until the encounter ends", () => {
    const fight = table(officer(2), {}, others);
    share(fight, "ally");
    use(fight, "indomitable", { by: "ally" });
    expect(stepOf(fight, "ally")).toBe(0);
    fight.act("ally", "endEncounter");
    expect(reasonFor(() => use(fight, "indomitable", { by: "ally" }))).toBe(
      "SAGA.Problem.noFeature",
    );
  });

  test("undo takes it back, and an ally who has the talent keeps its own", () => {
    const fight = table(officer(4), {}, { second: someone([entry("talents/indomitable")]) });
    const before = snapshot(fight);
    share(fight, ["ally", "second"]).undo();
    expect(snapshot(fight)).toEqual(before);
    share(fight, "second");
    fight.act("second", "endEncounter");
    expect(fight.cast.second.items).toEqual(before.second.items);
  });

  test("half the class level is the number of allies, and of uses a day", () => {
    const fight = table(officer(4), {}, others);
    expect(refusals(fight, "officer", { at: ["ally", "second", "third"] })).toEqual([
      said("Objection.tooManyTargets", { name: "Share Talent", most: 2 }),
    ]);
    share(fight, "ally");
    expect(refusals(fight, "officer", { at: ["second", "third"] })).toEqual([]);
    share(fight, "second");
    expect(refusals(fight, "officer", { at: "third" })).toEqual([
      said("noUsesLeft", { name: "Share Talent" }),
    ]);
  });
});

describe("a Jedi Master's Serenity", () => {
  const emerged = (setUp) => {
    const fight = setUp(entry("classes/jedi-master"), skilled("useTheForce", 0));
    use(fight, "jedi-master");
    expect(fight.state("hero").helpless).toBe(true);
    if (fight.encounter) pass(fight, 3);
    fight.act("hero", "leaveTrance");
    expect(fight.state("hero").helpless).toBe(false);
    return fight;
  };
  const attack = (fight, dice) =>
    fight.act("hero", "attack", { using: "pistol", at: "foe", dice }).verdict;

  test.each([
    ["a tracker", combat],
    ["no tracker", table],
  ])("with %s, the first attack after the trance is a natural 20", (_, setUp) => {
    const fight = emerged(setUp);
    expect([attack(fight, []), attack(fight, [2])]).toEqual(["critical", "miss"]);
  });

  test("so is a Use the Force check, and no other", () => {
    const fight = emerged(table);
    const face = (using, dice) =>
      fight.act("hero", "skillCheck", { using, dice }).lines.find((line) => line.dice).dice[0].face;
    expect([face("jump", [3]), face("useTheForce", [])]).toEqual([3, 20]);
  });

  test("leaving is a swift action, and the calm is gone after the next round", () => {
    const fight = emerged(combat);
    expect(spent(fight)).toEqual(["swift"]);
    pass(fight, 6);
    expect(attack(fight, [2])).toBe("miss");
  });
});

describe("a Sith Lord's Temptation", () => {
  const spend = feat("spend", { activations: [{ cost: "free", costsForcePoint: true }] });
  const tempt = (die) => {
    const foe = npc({ forcePoints: 2, destiny: "Rescue", destinyPoints: 1 }, [spend]);
    const fight = combat(entry("classes/sith-lord"), skilled("persuasion", 0), { foe });
    use(fight, "sith-lord", { at: "foe", dice: [die] });
    pass(fight, 1);
    return fight;
  };
  const toll = (fight) => [fight.state("foe").darkSide, stepOf(fight, "foe")];

  test.each([
    ["giveIn", [1, 0]],
    ["resist", [0, 1]],
  ])("a Force Point costs the tempted one more, if it chooses to %s", (answer, price) => {
    const fight = tempt(10);
    fight
      .act("foe", "skillCheck", { using: "jump", with: { forcePoint: true }, dice: [5, 5] })
      .answer(answer);
    expect(toll(fight)).toEqual(price);
  });

  test("a Destiny Point costs double", () => {
    const fight = tempt(10);
    fight.act("foe", "destinyForcePoints").answer("giveIn");
    expect(toll(fight)).toEqual([2, 0]);
  });

  test("it takes a check that meets Will, and lasts a round", () => {
    expect(use(tempt(9), "spend", { by: "foe" }).offers).toEqual([]);
    const fight = tempt(10);
    pass(fight, 3);
    expect(use(fight, "spend", { by: "foe" }).offers).toEqual([]);
  });
});
