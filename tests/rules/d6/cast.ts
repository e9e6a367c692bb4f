import { d6 } from "../../../src/rules/d6/index.ts";
import { diagram } from "../grid/diagram.ts";
import { Fight } from "../support/fight.ts";
import { checked } from "../support/texts.ts";

const weapon = (id, system) => ({ type: "d6Weapon", id, ...system });
const close = { kind: "close", skill: "melee", addsStrength: true };

export const pistol = (more) => weapon("pistol", { damage: "4D", ...more });
export const knife = (more) => weapon("knife", { ...close, damage: "1D", difficulty: 5, ...more });
export const vibroblade = () => weapon("vibroblade", { ...close, damage: "3D", difficulty: 15 });
export const grenade = (more) =>
  weapon("grenade", {
    kind: "thrown",
    skill: "throwing",
    damage: "5D",
    blastRadius: 4,
    range: { short: 7, medium: 20, long: 40 },
    ...more,
  });
export const armor = (code) => ({ type: "d6Armor", id: "armor", code });
export const medpacs = (quantity) => ({
  type: "d6Equipment",
  id: "medpac",
  medpac: true,
  quantity,
});

/** 3D in every attribute, and a pistol. */
export const hero = ({ attributes, ...more } = {}) => ({
  items: [pistol()],
  attributes: { dexterity: "3D", perception: "3D", strength: "3D", technical: "3D", ...attributes },
  ...more,
});
export const npc = (more) => hero({ type: "d6Npc", ...more });

/** The examples give final totals, so the first die is not open-ended unless a test asks. */
export const fight = (cast, settings = { openEnded: false }) => new Fight(d6, cast, settings);

export const onMap = (drawing, cast) => fight(cast).on(diagram(drawing));

/** Begins a fight among everyone in the cast. */
export const begun = (scene) =>
  scene.begin(Object.fromEntries(Object.keys(scene.cast).map((ref) => [ref, {}])));

export const shot = (at, choices = {}) => ["attack", { using: "pistol", at, with: choices }];
export const blow = (using, at) => ["attack", { using, at }];

/** Everyone declares in turn, by clicking what is listed for them and then Done. */
export function declare(scene, plans) {
  if (!scene.encounter) begun(scene);
  while (scene.encounter.phase === "declaring") {
    const ref = scene.encounter.turn;
    for (const [action, options] of plans[ref] ?? []) scene.act(ref, action, options);
    scene.nextTurn();
  }
  return scene;
}

export const resolve = (scene, dice, choices) =>
  scene.track("resolveSegment", { dice, with: choices });

/** So many dice that add up to this. */
export function faces(count, sum) {
  if (sum < count || sum > 6 * count) throw new Error(`${count} dice cannot show ${sum}.`);
  return Array.from({ length: count }, (_, index) => Math.floor((sum + index) / count));
}

export const ones = () => 1;

/** Declines every reaction. The dice are rolled after the last. */
export function unopposed(card, dice) {
  while (card.offers.length > 1) card.answer("decline");
  return card.answer("decline", dice);
}

/** Who has a section on the card, in order. */
export const sections = (card) =>
  card.progress.log.flatMap(({ branches = [] }) =>
    branches.flatMap(({ about }) => about?.ref ?? []),
  );

/** The code that the sheet shows for a skill or an attribute. */
export function code(scene, ref, skill) {
  const [{ write, sum }] = scene.plan(ref, "skill", { using: skill, with: { atOnce: true } }).form
    .previews;
  return write(sum.total);
}

export const notes = (scene, ref) =>
  d6.trackerRow(scene.actor(ref), scene.world).notes.map(checked);
