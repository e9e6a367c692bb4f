import type { Target } from "../core/intent.ts";
import type { Sum } from "../core/modifiers.ts";
import { labelled, type Panel } from "../core/panel.ts";
import { readSpots } from "../core/place.ts";
import type { StepOf } from "../core/steps.ts";
import { type Text, text } from "../core/text.ts";
import { distance } from "../grid/distance.ts";
import { lineOfEffect } from "../grid/sight.ts";
import { hasSquare, isSpace, squareUnder } from "../grid/spaces.ts";
import type { Point, Space } from "../grid/types.ts";
import type { Approach, Shelter } from "../saga/combat/attack/position.ts";
import { defenseAgainst } from "../saga/combat/attack/prepare.ts";
import { Readings } from "../saga/combat/map/readings.ts";
import { concealmentAt, CONCEALMENTS, coverFrom } from "../saga/combat/map/sight.ts";
import { objectIf } from "../saga/combat/objections.ts";
import { modifier, MODIFIER_LIMITS, panelFor, sum } from "../saga/model/modifiers.ts";
import { originOf } from "./areas.ts";
import { sagaFighter, sagaWorld } from "./border.ts";
import { type Spell, spellOf } from "./items.ts";
import { isTouch, readSpellAttack, readSpellDamage, type SpellDamage } from "./spell-rolls.ts";
import type { castSpell } from "./steps/cast.ts";
import type { FantasyFighter, FantasyWorld } from "./types.ts";
import { asked } from "./words.ts";

/** One casting, with every number worked out but no dice rolled. */
export interface Casting {
  spell: Spell;
  toHit: Sum;
  damage: SpellDamage | null;
  casterCheck: Sum;
  victims: Victim[];
  objections: Text[];
}

export interface Victim {
  fighter: FantasyFighter;
  panel: Panel;
  /** Null if the spell needs no attack roll. */
  defense: Sum | null;
  cover: Shelter["cover"];
  concealment: Approach["concealment"];
  unaware: boolean;
  /** The area is centred on it, so the whole spell fails if it resists. */
  isOrigin: boolean;
  /** Null if it has none, or lets the spell through. */
  resistance: Sum | null;
  notes: Text[];
}

/** The dialog and the roll both come through here. */
export function lineUpSpell(
  panel: Panel,
  step: StepOf<typeof castSpell>,
  world: FantasyWorld,
): Casting {
  const caster = world.fighter(step.actor);
  const spell = spellOf(caster, step.spell);
  const { area, defense, range } = spell.system;
  const { ground, settings } = world;
  const [point] = area === "none" ? [] : readSpots(panel.given.point);
  const origin =
    point && ground && caster.space ? originOf(spell.system, point, caster.space, ground) : null;
  const victims = step.targets.map((target) => readVictim(target, caster, spell, origin, world));

  const sole = area === "none" ? (victims[0]?.fighter ?? null) : null;
  const toHit =
    defense === "none" ? sum([]) : readSpellAttack(panel, spell.system, caster, sole, world);
  const damage = spell.system.damage ? readSpellDamage(panel, spell.system.damage) : null;
  // The choice is always there, or its presence would give a foe's spell resistance away.
  const more = spell.system.resistible
    ? panel.number("casterCheck", 0, MODIFIER_LIMITS, asked("casterCheck", true))
    : 0;

  const aims = origin
    ? [{ name: text("SAGA.TheTarget"), space: isSpace(origin) ? origin : squareUnder(origin) }]
    : victims.slice(0, 1).map(({ fighter }) => ({ name: fighter.name, space: fighter.space }));
  const objections = aims.flatMap(({ name, space }) => {
    if (!ground || !caster.space || !space) return [];
    const most = !origin && (area === "line" || area === "cone") ? spell.system.areaSize : range;
    if (distance(caster.space, space, settings) > most)
      return text("SAGA.Objection.outOfRange", { name, squares: most });
    return origin && !lineOfEffect(ground, caster.space, space)
      ? text("SAGA.Objection.totalCover", { name })
      : [];
  });
  for (const { fighter, cover } of area === "none" ? victims : []) {
    objections.push(...objectIf(cover === "total", "totalCover", fighter));
  }

  const casterCheck = sum([...caster.stats.casterCheck.terms, modifier("situation", more)]);
  return { spell, toHit, damage, casterCheck, victims, objections };
}

function readVictim(
  { ref, choices }: Target,
  caster: FantasyFighter,
  { system: spell }: Spell,
  origin: Space | Point | null,
  world: FantasyWorld,
): Victim {
  const saga = sagaWorld(world);
  const [fighter, target] = [world.fighter(ref), saga.fighter(ref)];
  const panel = panelFor(choices);
  const read = new Readings(panel);
  const { area, defense } = spell;
  const attacks = defense !== "none";
  const melee = isTouch(spell);

  const found = coverFrom(origin ?? caster.space, target, { attacker: caster.ref, melee }, saga);
  const cover = attacks
    ? read.pick("cover", labelled(world.settings.policy.covers), found)
    : found.value;
  const concealment =
    attacks && area === "none"
      ? read.pick(
          "concealment",
          labelled(CONCEALMENTS),
          concealmentAt(sagaFighter(caster), target.space, melee, saga),
        )
      : "none";
  const shelter = { cover, unaware: attacks && panel.switch("unaware"), aimed: false };
  const centred = !!origin && !!fighter.space && hasSquare(fighter.space, origin);
  // Nobody resists a friend's help.
  const welcome = !attacks && !spell.damage && fighter.side === caster.side;

  return {
    fighter,
    panel,
    cover,
    concealment,
    unaware: shelter.unaware,
    defense: attacks
      ? panel.sum(
          { id: "defense", label: text(`SAGA.Stat.${defense}`), secretOf: ref },
          defenseAgainst(target, defense, shelter, { facts: [melee ? "melee" : "ranged"] }),
        )
      : null,
    isOrigin:
      (area === "radius" || area === "block") &&
      panel.switch("isOrigin", centred, asked("isOrigin", true)),
    resistance: spell.resistible && !welcome ? fighter.stats.spellResistance : null,
    notes: read.notes,
  };
}
