import { callsOf, type Figure, type PartyRules } from "../core/party/rules.ts";
import { signed, text, verbatim } from "../core/text.ts";
import { readBlow } from "./actions/damage.ts";
import { CHALLENGES } from "./challenges.ts";
import { applyDamage } from "./combat/damage/apply.ts";
import { heal } from "./combat/damage/healing.ts";
import { isOut } from "./model/creature.ts";
import { isBodily, usualGrip } from "./model/derive/attacks.ts";
import type { Stats } from "./model/derive/index.ts";
import type { SagaItem } from "./model/items.ts";
import { formFor } from "./model/modifiers.ts";
import { SKILLS } from "./model/skills.ts";
import { ABILITIES, DAMAGE_TYPES, DEFENSES, OPPONENT_KINDS } from "./model/terms.ts";
import type { Saga } from "./model/types.ts";

export const SAGA_PARTY: PartyRules<Saga> = {
  words: { experience: "SAGA.Field.experience", credits: "SAGA.Field.credits" },
  glance: ({ system, stats }) => [
    ...defensesAtAGlance(stats),
    {
      label: text("SAGA.Skill.perception"),
      value: verbatim(signed(stats.skills.perception.total)),
    },
    { label: text("SAGA.Glance.forcePoints"), value: system.forcePoints },
    { label: text("SAGA.Glance.destinyPoints"), value: system.destinyPoints },
  ],
  checks: () => [...callsOf("skillCheck", SKILLS), ...callsOf("abilityCheck", ABILITIES)],
  rests: () => [
    { action: "rest", using: "", label: text("SAGA.Glance.rest"), choices: { newDay: true } },
  ],
  rate: ({ system, stats }) => ({
    kind: system.vehicle ? "TYPES.Actor.vehicle" : `${OPPONENT_KINDS.labels}.${system.kind}`,
    challenge: stats.challengeLevel.total,
  }),
  challenges: CHALLENGES,
  isOvercome: ({ system }) => isOut(system),
  stowed,
  handsFor(item, owner) {
    if (item.type !== "weapon" || !stowed(item) || owner.nature === "object") return 0;
    return usualGrip(owner, item).twoHands ? 2 : 1;
  },
  isSuit: ({ type }) => type === "armor",
  formFor,
  damageTypes: DAMAGE_TYPES,
  readHarm(form) {
    const blow = readBlow(form);
    return (actor, amount) => [applyDamage({ actor, blow: { ...blow, amount, half: false } })];
  },
  mend: (actor, amount) => [heal({ actor, amount })],
};

export function defensesAtAGlance(stats: Stats): Figure[] {
  return [...DEFENSES.values, "threshold" as const].map((id) => ({
    label: text(`SAGA.StatShort.${id}`),
    value: stats[id].total,
  }));
}

function stowed(item: SagaItem): SagaItem | null {
  if (item.type === "armor")
    return { ...item, system: { ...item.system, equipped: false, attuned: false } };
  if (item.type === "equipment") return { ...item, system: { ...item.system, equipped: false } };
  if (item.type !== "weapon" || isBodily(item) || item.system.mounting.station !== "none")
    return null;
  // What was typed in from a stat block had its old owner's skill in it.
  const overrides = { attack: null, damage: null };
  return {
    ...item,
    system: { ...item.system, equipped: false, kept: "holster", familiar: false, overrides },
  };
}
