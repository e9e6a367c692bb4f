import { bonusesTo } from "../core/bonuses.ts";
import type { Modifier, Sum } from "../core/modifiers.ts";
import { recordOf } from "../core/records.ts";
import type { Creature } from "../saga/model/creature.ts";
import { aidOn } from "../saga/model/derive/checks.ts";
import { effectsOn, type Occasion } from "../saga/model/derive/effects.ts";
import { derive, type Stats } from "../saga/model/derive/index.ts";
import { timedOn } from "../saga/model/derive/timed-modifiers.ts";
import type { EffectTarget } from "../saga/model/effects.ts";
import type { SagaItem } from "../saga/model/items.ts";
import {
  abilityModifier,
  modifier,
  overridden,
  sum,
  trackModifier,
} from "../saga/model/modifiers.ts";
import type { Ability } from "../saga/model/terms.ts";
import { hasTimed } from "../saga/model/timed.ts";
import { type FantasyCreature, incapacity } from "./creature.ts";
import type { FantasyItem } from "./items.ts";
import { hasMark } from "./marks.ts";
import type { FantasySettings } from "./settings.ts";
import { FANTASY_SKILLS, type FantasySkill, MENTAL, SKILL_ABILITIES } from "./terms.ts";
import { asSagaCreature, asSagaItems } from "./translate.ts";
import { term } from "./words.ts";

export interface FantasyStats extends Stats {
  /** The creature and its items as Saga's rules read them. */
  asSaga: { system: Creature; items: SagaItem[] };
  checks: Record<FantasySkill, Sum>;
  spellAttack: Sum;
  /** What it adds to a check against spell resistance. */
  casterCheck: Sum;
  spellResistance: Sum | null;
}

const GRAPPLED = -2;

export function deriveFantasy(
  creature: FantasyCreature,
  gear: FantasyItem[],
  settings: FantasySettings,
): FantasyStats {
  const system = asSagaCreature(creature, settings.forcePoints);
  const items = asSagaItems(gear, creature);
  const stats = derive(system, items, settings);
  const checks = recordOf(FANTASY_SKILLS.values, (skill) =>
    skillSum(skill, creature.ranks[skill], system, stats),
  );
  const casting = abilityModifier(
    creature.castingAbility,
    stats.abilities[creature.castingAbility],
  );
  const held = ({ terms }: Sum): Sum =>
    sum([...terms, term("grappled", hasTimed(creature, "grappled") ? GRAPPLED : 0)]);
  return {
    ...stats,
    asSaga: { system, items },
    canAct: incapacity(creature) === null,
    reflex: held(hasMark(creature, "feinted") ? stats.flatFooted : stats.reflex),
    flatFooted: held(stats.flatFooted),
    checks,
    skills: { ...stats.skills, ...checks },
    spellAttack: sum([
      modifier("baseAttack", creature.baseAttack),
      casting,
      ...spellEffects(stats),
      ...timedOn(system, stats, ["attack"]),
      trackModifier(system.step),
    ]),
    casterCheck: sum([modifier("halfLevel", Math.floor(creature.level / 2)), casting]),
    spellResistance: spellResistance(creature, stats),
  };
}

/** What helps every attack helps a spell's too, but a weapon helps only its own. */
export function spellEffects(stats: Stats, occasion?: Occasion): Modifier[] {
  const modifiers = stats.modifiers.filter(({ source }) => source.type !== "weapon");
  return effectsOn({ ...stats, modifiers }, ["attack"], occasion);
}

function skillSum(skill: FantasySkill, ranks: number, system: Creature, stats: Stats): Sum {
  const ability = SKILL_ABILITIES[skill];
  const targets: EffectTarget[] = skill === "initiative" ? ["skills", skill] : ["skills"];
  return sum([
    term("ranks", ranks),
    abilityModifier(ability, stats.abilities[ability]),
    ...effectsOn(stats, targets),
    ...timedOn(system, stats, targets),
    ...(skill === "initiative" ? [] : bonusesTo(system, `skills.${skill}`)),
    ...aidOn(system, skill),
    trackModifier(system.step),
  ]);
}

function spellResistance(creature: FantasyCreature, { abilities }: Stats): Sum | null {
  const typed = creature.overrides.spellResistance;
  if (!creature.resistsSpells && typed === null) return null;
  const best = MENTAL.reduce<Ability>(
    (a, b) => (abilities[b] > abilities[a] ? b : a),
    creature.castingAbility,
  );
  const halfHitDice = Math.max(1, Math.floor((creature.hitDice ?? creature.level) / 2));
  return sum(
    overridden(
      [
        modifier("base", 10),
        term("halfHitDice", halfHitDice),
        abilityModifier(best, abilities[best]),
      ],
      typed,
    ),
  );
}
