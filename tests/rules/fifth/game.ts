import { acting } from "../../../src/rules/core/encounter.ts";
import { diagram } from "../grid/diagram.ts";
import { Fight } from "../support/fight.ts";
import { checked, idOf, said } from "../support/texts.ts";

/**
 * Makers of items and fights for one of the two games. H, A and B are heroes, and any other letter
 * is a foe. Unless told otherwise each has scores of 10, level 1, Armor Class 15, 100 hit points and
 * a pistol that deals 5, so that an attack is at +2.
 */
export function gameOf(ruleset) {
  const item =
    (kind, usual = {}) =>
    (more = {}) => ({ type: `${ruleset.id}${kind}`, ...usual, ...more });
  const pistol = item("Weapon", { id: "pistol", damage: "5" });

  const castOf = (refs, cast) =>
    Object.fromEntries(
      refs.map((ref) => {
        const { max = 100, hp = max, ac = 15, items = [pistol()], ...more } = cast[ref] ?? {};
        const type = `${ruleset.id}${"HAB".includes(ref) ? "Character" : "Npc"}`;
        return [
          ref,
          { type, hp: { value: hp, max }, overrides: { armorClass: ac }, items, ...more },
        ];
      }),
    );
  const inOrder = (refs) => Object.fromEntries(refs.map((ref, index) => [ref, 20 - index]));

  /** H, F and whoever else is named, with no tracker and no map. */
  const duel = (cast = {}, settings = {}) =>
    new Fight(ruleset, castOf([...new Set(["H", "F", ...Object.keys(cast)])], cast), settings);

  return {
    pistol,
    blade: item("Weapon", { id: "blade", kind: "melee", damage: "5", damageType: "kinetic" }),
    armor: item("Armor", { id: "armor" }),
    power: item("Power", { id: "power" }),
    trait: item("Power", { id: "trait", kind: "trait" }),
    gear: item("Gear", { id: "gear" }),
    duel,
    /** The same on H's turn of a combat. F is next, and then the others as named. */
    bout(cast, settings) {
      const fight = duel(cast, settings);
      return fight.begin(inOrder(Object.keys(fight.cast)));
    },
    /** A combat on a drawn map, on H's turn. The others follow in reading order. */
    scene(drawing, cast = {}, { under, ...settings } = {}) {
      const map = diagram(drawing, under);
      const refs = [...new Set(["H", ...Object.keys(map.spaces)])];
      return new Fight(ruleset, castOf(refs, cast), settings).on(map).begin(inOrder(refs));
    },
  };
}

export const hp = (fight, ref = "F") => fight.state(ref).hp.value;
export const icons = (fight, ref = "F") => fight.ruleset.conditionsOf(fight.actor(ref));
export const whoseTurn = (fight) =>
  acting(fight.encounter)
    .map(({ actor }) => actor)
    .join("");
export const offered = (card) => card.offers.map(({ to }) => to);
export const saves = (fight, ref = "H") => Object.values(fight.state(ref).deathSaves);
export const notes = (fight, ref = "H") =>
  fight.ruleset.trackerRow(fight.actor(ref), fight.world).notes.map(checked);
export const feetLeft = (fight, ref = "H") =>
  notes(fight, ref).find((note) => idOf(note) === "feet").args.feet;

export function place(fight, ref = "H") {
  const { x, y } = fight.actor(ref).space;
  return `${x},${y}`;
}

/** Passes turns until it is this one's again, and gives the last card. */
export function turnOf(fight, ref) {
  let card;
  do card = fight.nextTurn();
  while (whoseTurn(fight) !== ref);
  return card;
}

/** Switches conditions on, as the token's menu does. */
export function mark(fight, ref, ...conditions) {
  for (const using of conditions) fight.act(ref, "setCondition", { using });
  return fight;
}

export const unmark = (fight, ref, using) =>
  fight.act(ref, "setCondition", { using, with: { active: false } });

export function afflict(fight, ref, condition, more = {}) {
  fight.act(ref, "addCondition", { with: { condition, ...more } });
  return fight;
}

export const suffer = (fight, ref, amount, { dice, ...more } = {}) =>
  fight.act(ref, "takeDamage", { with: { amount: String(amount), ...more }, dice });

/** The hit points that F loses to so much damage. */
export function loss(fight, amount, damageType = "kinetic") {
  const before = hp(fight);
  suffer(fight, "F", amount, { damageType });
  return before - hp(fight);
}

export const heal = (fight, ref, amount) =>
  fight.act(ref, "heal", { with: { amount: String(amount) } });

/** H attacks F with the pistol, unless `by`, `at` or `using` say otherwise. The rest are choices. */
const aimed = ({ by = "H", at = "F", using = "pistol", action = "attack", ...choices }) => [
  by,
  action,
  { using, at, with: choices },
];

export function attack(fight, dice, how = {}) {
  const [by, action, options] = aimed(how);
  return fight.act(by, action, { ...options, dice });
}

export const refusal = (fight, how = {}) => fight.violations(...aimed(how));

const EDGES = { 17: "advantage", 6: "disadvantage" };

/** Rolls 17 and then 6, tells from the card which of them counted, and takes it all back. */
function edgeOfRoll(fight, by, action, options) {
  const script = [17, 6];
  const dice = (sides) => (sides === 20 ? (script.shift() ?? 1) : 1);
  const card = fight.act(by, action, { ...options, dice }).undo();
  const rolled = card.lines.find((line) => line.dice?.[0]?.sides === 20)?.dice;
  if (!rolled) return "fails";
  return rolled.length === 1 ? "normal" : EDGES[rolled.find(({ dropped }) => !dropped).face];
}

export const edge = (fight, how = {}) => edgeOfRoll(fight, ...aimed(how));

export const saveEdge = (fight, ref, using, choices) =>
  edgeOfRoll(fight, ref, "savingThrow", { using, with: choices });

export const checkEdge = (fight, ref, using, { at, ...choices } = {}) =>
  edgeOfRoll(fight, ref, "skillCheck", { using, at, with: choices });

/** An attack that rolls a 1 and is taken back: its bonus, and the Armor Class that it faced. */
export function attempt(fight, how = {}) {
  const card = attack(fight, () => 1, how).undo();
  return { bonus: card.total("attack") - 1, ac: card.total("against") };
}

export const cast = (fight, dice, how = {}) =>
  attack(fight, dice, { action: "use", using: "power", ...how });

/** Answers each open offer with "Roll", in order, with one d20 each. */
export function rollSaves(card, ...faces) {
  for (const face of faces) card.answer("roll", [face]);
  return card;
}

export const walk = (fight, feet, { by = "H", ...choices } = {}) =>
  fight.act(by, "move", { with: { feet, ...choices } });
export const walkRefusal = (fight, feet, { by = "H", ...choices } = {}) =>
  fight.violations(by, "move", { with: { feet, ...choices } });
export const drag = (fight, path, { by = "H", ...choices } = {}) =>
  fight.act(by, "move", { with: { path, ...choices } });
export const dragRefusal = (fight, path, by = "H") =>
  fight.violations(by, "move", { with: { path } });

/** What the card of a move says that it cost. */
export const cost = (card) => card.textsOf("moves", "movesLeft")[0].args.feet;

export const NO_ACTION = [said("spent_action", { name: "H" })];
export const NO_BONUS = [said("spent_bonus", { name: "H" })];
