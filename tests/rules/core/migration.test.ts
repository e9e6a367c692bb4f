import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { TRAIT_EFFECTS } from "../../../src/data/migrations/format-2-traits.ts";
import { migrate } from "../../../src/data/migrations/migrate.ts";
import { saga } from "../../../src/rules/saga/index.ts";
import { STORED_TYPES } from "../../../tools/build/stored-types.ts";
import { savedWorld } from "../../browser/support/saved-worlds.ts";
import { bonusOf, hit, hurt, someone, table, use } from "../saga/activations/table.ts";
import { entry } from "../saga/content.ts";

function migrated(kind, system) {
  const copy = structuredClone(system);
  expect(migrate(kind, copy, 1)).toBe(true);
  return copy;
}

/** A feat as format 1 stored it. */
const oldFeat = (more) => ({
  ...migrated("Item", {
    effects: [],
    traits: [],
    proficiencies: [],
    knacks: [],
    rerolls: [],
    activations: [],
    ...more,
  }),
  type: "feat",
  id: "old",
});
const oldResult = (more) => ({
  healsPerLevel: 0,
  effects: [],
  traits: [],
  lasts: "encounter",
  ...more,
});
const oldModifier = (target, value, more) => ({
  target,
  value,
  type: "untyped",
  when: [],
  ...more,
});

describe("from format 1", () => {
  // Undo compares what a card has stored with what the schema reads, so nothing may be left to a default.
  test("the effects and activations of the saved world's items are whole", () => {
    const { Actor, Item } = savedWorld(1).documents;
    const items = [...Item, ...Actor.flatMap((actor) => actor.items)].filter(
      ({ system }) => system.effects,
    );
    expect(items.length).toBeGreaterThan(50);
    for (const { type, name, system } of items) {
      const now = migrated("Item", system);
      const read = v.parse(STORED_TYPES.Item.find((each) => each.type === type).schema, now);
      expect([now.effects, now.activations], name).toEqual([read.effects, read.activations]);
    }
  });

  test.each(Object.keys(TRAIT_EFFECTS))("the trait %s becomes whole effects", (trait) => {
    const { effects } = oldFeat({ traits: [trait] });
    expect(effects.length).toBeGreaterThan(0);
    expect(v.parse(saga.itemTypes.feat, { effects }).effects).toEqual(effects);
  });

  test("a homebrew feat keeps its traits, its knacks, its rerolls and what it was only for", () => {
    const fight = table(
      oldFeat({
        effects: [oldModifier("will", 2, { scale: "fixed", while: ["aboard"] })],
        traits: ["preciseShot", "darkvision"],
        proficiencies: ["heavyArmor"],
        knacks: [{ kind: "trained", skill: "climb" }],
        rerolls: [
          {
            roll: "attack",
            use: "any",
            keepsBest: false,
            per: "day",
            uses: 1,
            costsForcePoint: false,
          },
        ],
      }),
      { used: [{ what: "feat-old-reroll0", per: "day" }] },
    );
    const { will, vision, proficiencies, skills } = fight.stats("hero");
    expect([will.total, vision, skills.climb.total]).toEqual([10, "dark", 5]);
    expect(proficiencies).toContain("heavyArmor");
    expect(bonusOf(fight, "hero", "foe", "pistol", { intoMelee: true })).toBe(0);

    const rerolls = () => hit(fight, "hero").buttons.filter(({ choices }) => choices.reroll).length;
    expect(rerolls()).toBe(0);
    fight.state("hero").used = [];
    fight.state("hero").aboard = true;
    expect([rerolls(), fight.stats("hero").will.total]).toEqual([1, 12]);
  });

  test("a homebrew activation still bestows a trait that has become a trigger", () => {
    const results = [oldResult({ traits: ["coverFire"] })];
    const fight = table(oldFeat({ activations: [{ fromLevel: 1, handler: "none", results }] }));
    use(fight, "old");
    hit(fight, "hero");
    expect(fight.stats("ally").reflex.total).toBe(11);
  });

  test("an activation that worked like Rally still helps only those under half their hit points", () => {
    const results = [oldResult({ effects: [oldModifier("will", 2, { scale: "fixed" })] })];
    const rally = oldFeat({
      activations: [{ fromLevel: 1, who: "allies", handler: "rally", results }],
    });
    const fight = table(rally, {}, { hurt: someone([], hurt(49)) });
    use(fight, "old");
    expect(["hurt", "ally"].map((ref) => fight.stats(ref).will.total)).toEqual([12, 10]);
  });

  test("an activation that worked like Equilibrium, with no result of its own, still ends conditions", () => {
    const fight = table(
      oldFeat({ activations: [{ fromLevel: 1, handler: "equilibrium", results: [] }] }),
      { persistent: ["Venom"] },
    );
    use(fight, "old");
    expect(fight.state("hero").persistent).toEqual([]);
  });

  test.each([
    ["bornLeader", { sight: true, squares: 0 }],
    ["battleMeditation", { sight: false, squares: 6 }],
    ["none", { sight: false, squares: 0 }],
  ])(
    "the bonus of an activation with the handler %s is still tied to its user by %j",
    (handler, tether) => {
      const results = [oldResult({ effects: [oldModifier("attack", 1, { scale: "fixed" })] })];
      const fight = table(
        oldFeat({ activations: [{ fromLevel: 1, who: "allies", range: 6, handler, results }] }),
      );
      use(fight, "old");
      expect(fight.state("ally").timed[0].tether).toEqual(tether);
    },
  );

  test("a Power Attack that is running goes on, and is not offered a second time", () => {
    const effects = [oldModifier("attack", -3, { when: ["melee"] })];
    const hero = migrated("Actor", {
      timed: [{ kind: "powerAttack", ends: "encounter", effects, traits: [] }],
    });
    const fight = table(oldFeat({ traits: ["powerAttack"] }), hero);
    expect(bonusOf(fight, "hero", "foe", "sword", { powerAttack: 1 })).toBe(-3);
  });

  test("a card's copy of a timed effect is converted as the actor's own is", () => {
    const timed = [
      { kind: "bestowed", effects: [oldModifier("reflex", 1)], traits: ["raging", "keenShot"] },
    ];
    const changes = [{ path: ["timed"], before: [], after: timed }];
    const act = {
      intent: { targets: [] },
      status: "applied",
      rolls: [],
      answers: [],
      log: [],
      receipts: [{ actor: "a", item: null, changes, undone: false }],
    };
    const [{ runs }] = migrated("ChatMessage", { acts: [act] }).acts;
    const own = migrated("Actor", { timed }).timed;
    expect(runs[0].receipts[0].changes[0].after).toEqual(own);
    expect(own[0].effects.map(({ kind }) => kind)).toEqual(["modifier", "grant", "suppress"]);
  });

  test("a card that had yet to offer Ignite Fervor still offers it", () => {
    const log = [
      { path: "", section: "", lines: [], next: [{ type: "offerFervor", actor: "hero" }] },
    ];
    const act = {
      intent: { targets: [] },
      status: "waiting",
      rolls: [],
      answers: [],
      log,
      receipts: [],
    };
    const [step] = migrated("ChatMessage", { acts: [act] }).acts[0].log[0].next;
    const { value } = saga
      .readStep(step)
      .run(table(entry("talents/ignite-fervor")).world)
      .next();
    expect(value.offer.options.map(({ id }) => id)).toEqual(["ally0", "decline"]);
  });

  test("a launcher of the compendiums is reloaded from spares, and another weapon is left alone", () => {
    const ammunitionOf = (key) => migrated("Item", { key, ammunition: "none" }).ammunition;
    expect(["missile-launcher", "vibroblade"].map(ammunitionOf)).toEqual(["missile", "none"]);
  });
});
