import { expect, test } from "vitest";
import { clickEveryAction, dialogFillers } from "../support/action-list.ts";
import { button, change, expectIcons, macro, starterTable, systemOf } from "../support/play.ts";
import { aimAt, applying, begin, giveFrom, handOver } from "../support/round.ts";

const [action, bonus, object, attack, free] = [
  ["action"],
  ["bonus"],
  ["object"],
  ["action", "attack"],
  [],
];

const fifthTurn = (tab, name) => ({
  renew: ({ keepsEffects }) =>
    change(tab, name, { system: { spent: [], ...(!keepsEffects && { conditions: [] }) } }),
  spent: async () => (await systemOf(tab, name)).spent.map(({ kind }) => kind),
});

/**
 * The actions that both games list, for a hero with 44 HP, a d10 Hit Die and Constitution +2.
 * `contest` is what a grapple or a shove costs.
 */
function common(gm, { hero, ally, foe, contest }) {
  const { accept: asks, fill } = dialogFillers(gm);
  const set = (name, system) => () => change(gm, name, { system });
  const has =
    (name, ...icons) =>
    () =>
      expectIcons(gm, name, icons);
  const wins = { at: foe, dice: { 20: [19, 2] }, costs: contest };
  const grabbed = async () => {
    await gm.dice({ 20: [19, 2] });
    await macro(
      gm,
      async ([hero, foe]) =>
        void (await token(foe).actor.act("grapple", { targets: [token(hero)], dialog: false })),
      [hero, foe],
    );
    await has(hero, "grappled")();
  };

  // prettier-ignore
  return {
    dash: { costs: ["action", "dash"], says: "for 30 ft more" },
    disengage: { costs: action, check: has(hero, "disengaged") },
    dodge: { costs: action, check: has(hero, "dodging") },
    help: { at: ally, asks, costs: action, check: has(ally, "helped") },
    hide: { dice: { 20: [20] }, costs: action, check: has(hero, "hidden") },
    search: { shift: true, asks: fill("DC", "14"), dice: { 20: [10] }, costs: action, says: /success/i },
    improvise: { asks: fill("What", "Kicks the door"), costs: action, says: "Kicks the door" },
    grapple: { ...wins, check: has(foe, "grappled") },
    letGo: { keepsEffects: true, costs: free, check: has(foe) },
    escape: { before: grabbed, dice: { 20: [19, 2] }, costs: action, check: has(hero) },
    shove: { ...wins, says: "is pushed 5 ft" },
    trip: { ...wins, check: has(foe, "prone") },
    move: { before: set(foe, { conditions: [] }), asks: fill("Feet of clear ground", "20"), costs: ["moved"], says: "10 ft left" },
    dropProne: { costs: free, check: has(hero, "prone") },
    standUp: { keepsEffects: true, costs: ["moved"], check: has(hero) },
    stabilize: { before: set(ally, { hp: { value: 0 }, conditions: [] }), at: ally, dice: { 20: [20] }, costs: action, says: `${ally} is stable` },
    healTarget: { at: ally, asks: fill("Amount", "3"), costs: free, says: "0 → 3" },
    takeDamage: { asks: fill("Amount", "44"), costs: free, says: "44 → 0" },
    deathSave: { dice: { 20: [10] }, costs: free, says: "1 saved, 0 failed" },
    heal: { asks: fill("Amount", "3"), costs: free, says: "0 → 3" },
    shortRest: { asks: fill("Hit Dice to spend", "2"), dice: { 10: [4, 5] }, costs: free, says: "3 → 16" },
    longRest: { costs: free, says: "takes a long rest", check: async () => expect((await systemOf(gm, hero)).hp.value).toBe(44) },
    gainTemporary: { asks: fill("Points", "6"), costs: free, says: "Temporary hit points, 6" },
    addCondition: { asks, costs: free, check: has(hero, "poisoned") },
    endEncounter: { costs: free, says: "The encounter is over" },
  };
}

async function heroOf(generation, ruleset, hero, foe) {
  const gm = await (await starterTable(generation, { ruleset })).join("gm");
  await handOver(gm, hero, "Gamemaster");
  await change(gm, foe, { "system.hp": { value: 99, max: 99 } });
  await begin(gm, { [hero]: 20, [foe]: 10 });
  const afflict = (id) => () =>
    macro(gm, async ([hero, id]) => void (await token(hero).actor.toggleStatusEffect(id)), [
      hero,
      id,
    ]);
  return { gm, afflict, sheet: await gm.openSheet(hero) };
}

// The Veteran: Strength +2, Dexterity +3, proficiency +3, two attacks. The trooper: AC 15.
test("every SW5e action in the list does what it says, at its cost", async () => {
  const [hero, ally, foe] = ["Veteran", "Engineer", "Trooper 1"];
  const { gm, sheet, afflict } = await heroOf(13, "sw5e", hero, foe);
  const { accept: asks, fill, pick } = dialogFillers(gm);
  const wields =
    (weapon, ...items) =>
    async () => {
      await macro(gm, async () => {
        const { actor } = token("Veteran");
        const weapons = actor.items.filter(({ type }) => type === "sw5eWeapon");
        await actor.deleteEmbeddedDocuments(
          "Item",
          weapons.map(({ id }) => id),
        );
      });
      await giveFrom("sw5e", gm, hero, ...[weapon, ...items].map((name) => ["weapons", name]));
      await aimAt(gm, foe);
      await gm.dice({ 20: [1] });
      await applying(gm, button(sheet, `Attack with ${weapon}`).first());
    };
  const huge = () => change(gm, ally, { "system.size": "large" });

  // prettier-ignore
  const script = {
    multiattack: { at: foe, dice: { 20: [9, 9], 8: [1, 2] }, costs: [...attack, "attack"], says: "95 → 90" },
    reload: { costs: bonus, says: "reloads Blaster rifle" },
    stow: { costs: object, says: "stows Blaster rifle" },
    ...common(gm, { hero, ally, foe, contest: attack }),
    draw: { asks: pick("Weapon", "Vibroblade"), costs: object, says: "draws Vibroblade" },
    regrip: { costs: object, says: "in both hands" },
    opportunityAttack: { at: foe, dice: { 20: [10], 10: [9] }, costs: ["reaction"], says: "90 → 79" },
    drop: { costs: free, says: "drops Vibroblade" },
    castPower: { before: () => change(gm, hero, { "system.hp.value": 10 }), dice: { 10: [4] }, costs: bonus, says: "10 → 19" },
    useObject: { at: foe, asks: pick("Which", "Fragmentation grenade"), dice: { 10: [2, 3] }, answer: "Fail it", costs: action, says: "79 → 74" },
    guard: { at: ally, costs: action, says: "guards Engineer" },
    ready: { asks: fill("Trigger", "The door opens"), costs: action, says: "The door opens" },
    interact: { asks: fill("What", "Pulls the lever"), costs: object, says: "Pulls the lever" },
    extinguish: { before: afflict("ignited"), costs: action, says: "no longer Ignited" },
    offHandAttack: { before: wields("Light pistol", "Light pistol"), at: foe, dice: { 20: [9], 4: [2] }, costs: [...attack, "bonus"], says: "74 → 72" },
    otherEnd: { before: wields("Doubleblade"), at: foe, dice: { 20: [12], 6: [2] }, costs: [...attack, "bonus"], says: "72 → 67" },
    mount: { before: huge, at: ally, asks, costs: ["moved"], says: "mounts Engineer" },
    dismount: { keepsEffects: true, costs: ["moved"], says: "Veteran dismounts" },
  };
  await clickEveryAction(gm, sheet, script, fifthTurn(gm, hero));
}, 90_000);

// The Commando: Strength +1, Dexterity +4, proficiency +3, Treat Injury +4. The raider: AC 14.
test("every SWURPG action in the list does what it says, at its cost", async () => {
  const [hero, ally, foe] = ["Commando", "Mystic", "Raider 1"];
  const { gm, sheet, afflict } = await heroOf(14, "swurpg", hero, foe);
  const { pick } = dialogFillers(gm);
  await gm.setting("ruling-swurpg-stabilizeDc", "20");
  await giveFrom("swurpg", gm, hero, ["powers", "Catch breath"], ["powers", "Hurl debris"]);
  const set = (system) => () => change(gm, hero, { system });
  const still = ["moved", "still"];
  const turn = fifthTurn(gm, hero);

  // prettier-ignore
  const script = {
    multiattack: { at: foe, dice: { 20: [7], 10: [4] }, costs: attack, says: "99 → 95" },
    autofire: { at: foe, dice: { 20: [12], 10: [5] }, answer: "Fail it", costs: action, says: "95 → 90" },
    aim: { costs: still, says: "for +1 on the next attack" },
    brace: { costs: still, says: "braces for autofire" },
    stow: { costs: free, says: "stows Blaster rifle" },
    ...common(gm, { hero, ally, foe, contest: action }),
    draw: { asks: pick("Weapon", "Vibroblade"), costs: free, says: "draws Vibroblade" },
    useTrait: { before: set({ hp: { value: 10 } }), dice: { 10: [4] }, costs: action, says: "10 → 19" },
    treatInjury: { dice: { 4: [1, 2] }, costs: action, says: "19 → 24" },
    useForcePower: { before: set({ forcePoints: { value: 2, max: 2 } }), at: foe, dice: { 20: [10], 10: [1, 2] }, costs: action, says: "90 → 87" },
    useObject: { at: foe, dice: { 6: [1, 1, 1, 2] }, answer: "Fail it", costs: action, says: "87 → 82" },
    stopBleeding: { before: afflict("bleeding"), dice: { 20: [8] }, costs: action, says: "no longer Bleeding" },
    extinguish: { before: afflict("burning"), costs: action, says: "no longer Burning" },
    // A Reaction happens on someone else's turn.
    opportunityAttack: { before: () => macro(gm, async () => void (await game.combat.nextTurn())), at: foe, dice: { 20: [10], 8: [2] }, costs: ["reaction"], says: "82 → 79" },
  };
  await clickEveryAction(gm, sheet, script, turn);
}, 90_000);
