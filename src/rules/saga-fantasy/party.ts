import { withoutBonus } from "../core/dice.ts";
import { callsOf, type PartyRules } from "../core/party/rules.ts";
import { signed, text, verbatim } from "../core/text.ts";
import { CHALLENGES } from "../saga/challenges.ts";
import { applyDamage } from "../saga/combat/damage/apply.ts";
import { heal } from "../saga/combat/damage/healing.ts";
import { isOut } from "../saga/model/creature.ts";
import { formFor } from "../saga/model/modifiers.ts";
import { ABILITIES } from "../saga/model/terms.ts";
import { defensesAtAGlance, SAGA_PARTY } from "../saga/party.ts";
import { readTypedBlow } from "./actions/harm.ts";
import { handsFor } from "./attack.ts";
import type { FantasyCreature } from "./creature.ts";
import { type FantasyItem, isPartOfBody } from "./items.ts";
import { FANTASY_SKILLS, HARMS } from "./terms.ts";
import type { Fantasy } from "./types.ts";

export const FANTASY_PARTY: PartyRules<Fantasy> = {
  words: { experience: "SAGA.Field.experience", credits: "FANTASY.Glance.coins" },
  glance: ({ system, stats }) => [
    ...defensesAtAGlance(stats),
    {
      label: text(`${FANTASY_SKILLS.labels}.awareness`),
      value: verbatim(signed(stats.checks.awareness.total)),
    },
    { label: text("SAGA.Glance.forcePoints"), value: system.forcePoints },
  ],
  checks: () => [...callsOf("skillCheck", FANTASY_SKILLS), ...callsOf("abilityCheck", ABILITIES)],
  rests: () => SAGA_PARTY.rests(),
  rate: ({ system, stats }) => ({
    kind: system.mechanical ? "FANTASY.Sheet.construct" : "SAGA.Nature.living",
    challenge: stats.challengeLevel.total,
  }),
  challenges: CHALLENGES,
  isOvercome: ({ stats }) => isOut(stats.asSaga.system),
  stowed,
  handsFor,
  isSuit: ({ type, system }) => type === "fantasyArmor" && system.weight !== "shield",
  formFor,
  damageTypes: HARMS,
  readHarm(form) {
    const blow = readTypedBlow(form);
    return (actor, amount) => [applyDamage({ actor, blow: { ...blow, amount, half: false } })];
  },
  mend: (actor, amount) => [heal({ actor, amount })],
};

function stowed(item: FantasyItem, giver?: FantasyCreature): FantasyItem | null {
  if (item.type === "fantasyArmor") return { ...item, system: { ...item.system, equipped: false } };
  if (item.type === "fantasyGear") return { ...item, system: { ...item.system, equipped: false } };
  if (item.type !== "fantasyWeapon" || isPartOfBody(item.system)) return null;
  return {
    ...item,
    system: {
      ...item.system,
      equipped: false,
      ...(giver?.printedDamage && { damage: withoutBonus(item.system.damage) }),
      kept: "holster",
      overrides: { attack: null, damage: null },
    },
  };
}
