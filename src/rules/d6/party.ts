import { writeCode } from "../core/die-codes.ts";
import type { PartyRules } from "../core/party/rules.ts";
import { text, verbatim } from "../core/text.ts";
import { formFor } from "./actions/choices.ts";
import { isSuit } from "./armor.ts";
import { isConscious } from "./character.ts";
import { findPool } from "./derive.ts";
import type { D6Item } from "./items.ts";
import { ATTRIBUTES, SKILLS } from "./skills.ts";
import { mend } from "./steps/medpacs.ts";
import { resist } from "./steps/wounds.ts";
import type { D6 } from "./types.ts";

const GLANCED = ["dodge", "perception"];

export const D6_PARTY: PartyRules<D6> = {
  words: { experience: "D6.Glance.skillPoints", credits: "BB.Party.credits" },
  glance: ({ system, stats }) => [
    ...GLANCED.map((id) => findPool(stats, id)).map(({ label, sum }) => ({
      label,
      value: verbatim(writeCode(sum.total)),
    })),
    { label: text("D6.Glance.resistance"), value: verbatim(writeCode(stats.resistance.total)) },
    { label: text("D6.Field.forcePoints"), value: system.forcePoints },
  ],
  checks: () =>
    [...ATTRIBUTES.values, ...SKILLS].map((id) => ({
      action: "skill",
      using: id,
      label: text(`${ATTRIBUTES.labels}.${id}`),
      choices: { atOnce: true },
    })),
  // The rules have no rest: wounds are healed with medpacs.
  rests: () => [],
  rate: () => ({ kind: "TYPES.Actor.d6Npc", challenge: null }),
  isOvercome: ({ system }) => !isConscious(system),
  stowed,
  handsFor: ({ type }) => Number(type === "d6Weapon"),
  isSuit: (item) => item.type === "d6Armor" && isSuit(item),
  formFor,
  readHarm: () => (actor, damage) => [resist({ actor, damage })],
  mend: (actor, total) => [mend({ actor, total })],
};

function stowed(item: D6Item): D6Item {
  if (item.type === "d6Weapon") return { ...item, system: { ...item.system, equipped: false } };
  return item.type === "d6Armor" ? { ...item, system: { ...item.system, equipped: false } } : item;
}
