import { expect, test } from "vitest";
import { clickEveryAction, dialogFillers, sagaTurn } from "./support/action-list.ts";
import {
  button,
  dialogOf,
  change,
  expectIcons,
  expectState,
  macro,
  starterTable,
  textOf,
} from "./support/play.ts";
import {
  aimAt,
  applying,
  begin,
  expectTurn,
  give,
  handOver,
  itemOf,
  timedOn,
} from "./support/round.ts";

// The Soldier: Reflex 17, 48 HP, speed 6, a rifle at +7 for 3d8+2, unarmed +4, grapple +5.
// The Officer: Reflex 18, 35 HP. A trooper: Reflex 16, 10 HP, grapple +4.

/** Each action of the list, in an order in which they can follow one another. */
function script(gm, sheet) {
  const { accept, fill, pick } = dialogFillers(gm);
  const set = (name, system) => () => change(gm, name, { system });
  const state = (name, system) => () => expectState(gm, name, system);
  const icons =
    (name, ...shown) =>
    () =>
      expectIcons(gm, name, shown);
  const timed =
    (name, ...kinds) =>
    () =>
      timedOn(gm, name).toEqual(kinds);
  const item =
    (name, system, owner = "Soldier") =>
    () =>
      expect.poll(() => itemOf(gm, owner, name)).toMatchObject(system);
  const reflex = (total) => () =>
    textOf(sheet.locator('[data-stat="reflex"] .bb-number')).toBe(total);
  const trained = (skill) => set("Soldier", { skills: { [skill]: { trained: true } } });
  const equip = (name) => () => give(gm, "Soldier", ["equipment", name]);
  const [standard, move, swift, full] = [["standard"], ["move"], ["swift"], ["full"]];
  const grabbedByTrooper = async () => {
    await gm.dice({ 20: [19] });
    await macro(
      gm,
      async () =>
        void (await token("Trooper 2").actor.act("grab", { targets: [token("Soldier")] })),
    );
    await expectIcons(gm, "Soldier", ["grabbed"]);
  };

  return {
    fightDefensively: { costs: standard, check: reflex("19") },
    totalDefense: { costs: standard, check: reflex("22") },
    aidAttack: {
      at: "Officer",
      dice: { 20: [3] },
      asks: pick("Ally", "Jedi"),
      costs: standard,
      check: timed("Jedi", "attackAided"),
    },
    aidCheck: {
      at: "Scoundrel",
      dice: { 20: [10] },
      asks: accept,
      costs: standard,
      check: timed("Scoundrel", "checkAided"),
    },
    suppress: {
      at: "Officer",
      dice: { 20: [3] },
      costs: standard,
      check: timed("Officer", "suppressed"),
    },
    aim: { at: "Officer", costs: ["swift", "swift"], check: icons("Soldier", "aiming") },
    reload: {
      before: () =>
        macro(
          gm,
          async () =>
            void (await token("Soldier")
              .actor.items.getName("Blaster rifle")
              .update({ "system.shots.value": 3 })),
        ),
      costs: move,
      says: "50 shots",
      check: item("Power pack", { quantity: 1 }),
    },
    switchMode: { costs: swift, check: item("Blaster rifle", { mode: "stun" }) },
    switchRate: { costs: swift, check: item("Blaster rifle", { rate: "autofire" }) },
    holster: { costs: move, check: item("Blaster rifle", { equipped: false, kept: "holster" }) },
    draw: {
      asks: pick("Weapon", "Vibroblade"),
      costs: move,
      check: item("Vibroblade", { equipped: true }),
    },
    // The vibroblade is +4 for 2d6+2.
    charge: {
      at: "Officer",
      dice: { 20: [12], 6: [1, 1] },
      asks: accept,
      costs: standard,
      says: "35 → 31",
      check: reflex("15"),
    },
    opportunityAttack: {
      at: "Officer",
      dice: { 20: [14], 6: [1, 1] },
      costs: [],
      check: state("Officer", { hp: 27 }),
    },
    fullAttack: {
      before: () =>
        give(gm, "Soldier", ["feats", "Double Attack", { weaponGroup: "advancedMelee" }]),
      at: "Officer",
      dice: { 20: [19, 18], 6: [1, 1] },
      asks: accept,
      costs: full,
      says: /hit[^]*miss/i,
      check: state("Officer", { hp: 23 }),
    },
    disarm: {
      at: "Officer",
      dice: { 20: [20] },
      asks: accept,
      costs: standard,
      check: item("Blaster pistol", { equipped: false, kept: "ground" }, "Officer"),
    },
    coupDeGrace: {
      before: set("Trooper 1", { helpless: true }),
      at: "Trooper 1",
      dice: { 6: [3, 3] },
      costs: full,
      check: state("Trooper 1", { dead: true }),
    },
    drop: { costs: swift, check: item("Vibroblade", { equipped: false, kept: "ground" }) },
    grab: {
      at: "Trooper 2",
      dice: { 20: [17] },
      costs: standard,
      check: icons("Trooper 2", "grabbed"),
    },
    letGo: { keepsEffects: true, costs: [], check: icons("Trooper 2") },
    grapple: {
      before: () => give(gm, "Soldier", ["feats", "Trip"]),
      at: "Trooper 2",
      dice: { 20: [12, 10, 11] },
      answer: "Trip",
      costs: standard,
      check: icons("Trooper 2", "prone"),
    },
    breakGrab: {
      before: async () => {
        await set("Trooper 2", { prone: false })();
        await grabbedByTrooper();
      },
      asks: accept,
      costs: standard,
      check: icons("Soldier"),
    },
    attackItem: {
      at: "Trooper 3",
      dice: { 20: [20], 4: [3] },
      asks: accept,
      costs: standard,
      // An unarmed critical for 10, less the rifle's damage reduction of 5.
      check: item("Blaster rifle", { hpLost: 5 }, "Trooper 3"),
    },
    breakObject: {
      before: set("Trooper 4", { nature: "object" }),
      at: "Trooper 4",
      dice: { 20: [15] },
      costs: standard,
      check: state("Trooper 4", { hp: 0, step: 5 }),
    },
    ready: { asks: pick("Action", "Move"), costs: standard, check: timed("Soldier", "readied") },
    move: { asks: fill("Squares", "7"), costs: ["move", "move"], says: "moves 7 squares" },
    withdraw: { asks: accept, costs: move, says: "withdraws 3 squares" },
    run: { asks: accept, costs: full, says: "runs 24 squares" },
    fallProne: { costs: swift, check: icons("Soldier", "prone") },
    standUp: { costs: move, check: icons("Soldier") },
    tumble: {
      before: set("Soldier", { skills: { acrobatics: { trained: true } } }),
      dice: { 20: [7] },
      asks: accept,
      costs: move,
      says: /success[^]*moves 6 squares/i,
    },
    manipulate: { asks: fill("What", "Opens the hatch"), costs: move, says: "Opens the hatch" },
    activate: { asks: fill("What", "Lights a lamp"), costs: swift, says: "Lights a lamp" },
    freeAction: { asks: fill("What", "Shouts"), costs: [], says: "Shouts" },
    takeDamage: {
      asks: fill("Amount", "30"),
      costs: [],
      check: state("Soldier", { hp: 18, step: 1 }),
    },
    recover: {
      shift: true,
      asks: fill("Swift actions", "3"),
      costs: ["swift", "swift", "swift"],
      check: state("Soldier", { step: 0 }),
    },
    secondWind: { costs: swift, check: state("Soldier", { hp: 32 }) },
    heal: { asks: fill("Amount", "4"), costs: [], check: state("Soldier", { hp: 36 }) },
    healTarget: {
      at: "Officer",
      asks: fill("Amount", "4"),
      costs: [],
      check: state("Officer", { hp: 27 }),
    },
    rechargeShields: {
      before: set("Scout Droid", { shield: { value: 0 } }),
      at: "Scout Droid",
      dice: { 20: [19] },
      shift: true,
      asks: fill("Swift actions", "3"),
      costs: ["swift", "swift", "swift"],
      check: state("Scout Droid", { shield: { value: 5 } }),
    },
    useFeature: { dice: { 20: [19] }, costs: swift, says: /Battle Analysis[^]*success/i },
    feintAt: {
      at: "Officer",
      dice: { 20: [20, 1] },
      costs: standard,
      says: "Officer is off guard",
    },
    diversion: { at: "Officer", dice: { 20: [20] }, costs: standard, says: "Officer looks away" },
    intimidate: {
      at: "Officer",
      dice: { 20: [20] },
      asks: accept,
      costs: full,
      says: "Officer backs down",
    },
    changeAttitude: {
      at: "Trooper 3",
      dice: { 20: [20] },
      asks: pick("Attitude now", "Indifferent"),
      costs: full,
      says: "is now: Friendly",
    },
    sneak: { at: "Officer", dice: { 20: [20, 1] }, asks: accept, costs: [], says: /unnoticed/i },
    snipe: {
      before: async () => {
        await aimAt(gm, "Officer");
        await gm.dice({ 20: [1] });
        await applying(gm, button(sheet, "Attack with Unarmed"));
      },
      at: "Officer",
      dice: { 20: [1, 20] },
      costs: ["standard", "move"],
      says: /\bnoticed/i,
    },
    track: {
      before: trained("survival"),
      dice: { 20: [10] },
      asks: accept,
      costs: full,
      says: "follows the trail",
    },
    // Treat Injury is +7, so this is 2 over the DC, on top of the Officer's 5 levels.
    firstAid: {
      at: "Officer",
      dice: { 20: [10] },
      asks: accept,
      costs: full,
      check: state("Officer", { hp: 34 }),
    },
    revivify: {
      before: equip("Medical kit"),
      at: "Trooper 1",
      dice: { 20: [18] },
      asks: () => dialogOf(gm).getByLabel("Died within the last round").check(),
      costs: full,
      check: state("Trooper 1", { dead: false }),
    },
    treatHazard: {
      before: set("Officer", { persistent: ["Venom"] }),
      at: "Officer",
      dice: { 20: [10] },
      asks: accept,
      costs: full,
      check: state("Officer", { persistent: [] }),
    },
    juryRig: {
      before: async () => {
        await trained("mechanics")();
        await equip("Tool kit")();
        await set("Scout Droid", { step: 5 })();
      },
      at: "Scout Droid",
      dice: { 20: [20] },
      asks: accept,
      costs: full,
      check: state("Scout Droid", { step: 3 }),
    },
    placeCharge: {
      before: equip("Detonite"),
      dice: { 20: [10] },
      asks: accept,
      costs: full,
      says: "Disarming it is DC 15",
    },
    addEffect: { asks: pick("Changes", "Reflex"), costs: [], check: reflex("15") },
    endEncounter: {
      keepsEffects: true,
      costs: [],
      check: state("Soldier", { timed: [], secondWind: { thisEncounter: false } }),
    },
    wakeCheck: {
      before: set("Soldier", { hp: { value: 0 }, step: 5 }),
      dice: { 20: [20] },
      costs: [],
      check: state("Soldier", { hp: 3, step: 4 }),
    },
    rest: { asks: accept, costs: [], check: state("Soldier", { hp: 6, step: 0 }) },
    delay: {
      asks: fill("Act on count (blank: decide later)", "5"),
      costs: [],
      says: "now acts on count 5",
      check: () => expectTurn(gm, "Officer"),
    },
    // The rest take too long for a fight.
    surgery: {
      before: async () => {
        await macro(gm, async () => void (await game.combat.delete()));
        await equip("Surgery kit")();
        await set("Officer", { persistent: ["Broken arm"] })();
      },
      at: "Officer",
      dice: { 20: [13] },
      asks: accept,
      costs: [],
      check: state("Officer", { persistent: [] }),
    },
    longTermCare: { at: "Officer", costs: [], says: "Officer is cared for" },
    makeRepair: {
      before: set("Scout Droid", { hp: { value: 10 } }),
      at: "Scout Droid",
      dice: { 20: [20] },
      asks: accept,
      costs: [],
      // A droid regains its level.
      check: state("Scout Droid", { hp: 13 }),
    },
  };
}

test("every action in the list does what it says, at its cost", async () => {
  const gm = await (await starterTable(14)).join("gm");
  await handOver(gm, "Soldier", "Gamemaster");
  await begin(gm, { Soldier: 20, Officer: 10 });
  const sheet = await gm.openSheet("Soldier");
  await clickEveryAction(gm, sheet, script(gm, sheet), sagaTurn(gm, "Soldier"));
}, 180_000);
