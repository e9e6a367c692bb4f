import { type ActionForm, labelled } from "../core/action-form.ts";
import type { Target } from "../core/intent.ts";
import type { Sum } from "../core/modifiers.ts";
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
import { violationIf } from "../saga/combat/violations.ts";
import { formFor, modifier, MODIFIER_LIMITS, sum } from "../saga/model/modifiers.ts";
import { originOf } from "./areas.ts";
import { sagaActor, sagaWorld } from "./border.ts";
import { type Spell, spellOf } from "./items.ts";
import { isTouch, readSpellAttack, readSpellDamage, type SpellDamage } from "./spell-rolls.ts";
import type { castSpell } from "./steps/cast.ts";
import type { FantasyActor, FantasyWorld } from "./types.ts";
import { asked } from "./words.ts";

/** One casting, with every number worked out but no dice rolled. */
export interface Casting {
  spell: Spell;
  toHit: Sum;
  damage: SpellDamage | null;
  casterCheck: Sum;
  victims: Victim[];
  violations: Text[];
}

export interface Victim {
  actor: FantasyActor;
  form: ActionForm;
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
  form: ActionForm,
  step: StepOf<typeof castSpell>,
  world: FantasyWorld,
): Casting {
  const caster = world.actor(step.actor);
  const spell = spellOf(caster, step.spell);
  const { area, defense, range } = spell.system;
  const { ground, settings } = world;
  const [point] = area === "none" ? [] : readSpots(form.given.point);
  const origin =
    point && ground && caster.space ? originOf(spell.system, point, caster.space, ground) : null;
  const victims = step.targets.map((target) => readVictim(target, caster, spell, origin, world));

  const sole = area === "none" ? (victims[0]?.actor ?? null) : null;
  const toHit =
    defense === "none" ? sum([]) : readSpellAttack(form, spell.system, caster, sole, world);
  const damage = spell.system.damage ? readSpellDamage(form, spell.system.damage) : null;
  // The choice is always there, or its presence would give a foe's spell resistance away.
  const more = spell.system.resistible
    ? form.number("casterCheck", 0, MODIFIER_LIMITS, asked("casterCheck", true))
    : 0;

  const aims = origin
    ? [{ name: text("SAGA.TheTarget"), space: isSpace(origin) ? origin : squareUnder(origin) }]
    : victims.slice(0, 1).map(({ actor }) => ({ name: actor.name, space: actor.space }));
  const violations = aims.flatMap(({ name, space }) => {
    if (!ground || !caster.space || !space) return [];
    const most = !origin && (area === "line" || area === "cone") ? spell.system.areaSize : range;
    if (distance(caster.space, space, settings) > most)
      return text("SAGA.Objection.outOfRange", { name, squares: most });
    return origin && !lineOfEffect(ground, caster.space, space)
      ? text("SAGA.Objection.totalCover", { name })
      : [];
  });
  for (const { actor, cover } of area === "none" ? victims : []) {
    violations.push(...violationIf(cover === "total", "totalCover", actor));
  }

  const casterCheck = sum([...caster.stats.casterCheck.terms, modifier("situation", more)]);
  return { spell, toHit, damage, casterCheck, victims, violations };
}

function readVictim(
  { ref, choices }: Target,
  caster: FantasyActor,
  { system: spell }: Spell,
  origin: Space | Point | null,
  world: FantasyWorld,
): Victim {
  const saga = sagaWorld(world);
  const [actor, target] = [world.actor(ref), saga.actor(ref)];
  const form = formFor(choices);
  const read = new Readings(form);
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
          concealmentAt(sagaActor(caster), target.space, melee, saga),
        )
      : "none";
  const shelter = { cover, unaware: attacks && form.switch("unaware"), aimed: false };
  const centred = !!origin && !!actor.space && hasSquare(actor.space, origin);
  // Nobody resists a friend's help.
  const welcome = !attacks && !spell.damage && actor.side === caster.side;

  return {
    actor,
    form,
    cover,
    concealment,
    unaware: shelter.unaware,
    defense: attacks
      ? form.sum(
          { id: "defense", label: text(`SAGA.Stat.${defense}`), secretOf: ref },
          defenseAgainst(target, defense, shelter, { facts: [melee ? "melee" : "ranged"] }),
        )
      : null,
    isOrigin:
      (area === "radius" || area === "block") &&
      form.switch("isOrigin", centred, asked("isOrigin", true)),
    resistance: spell.resistible && !welcome ? actor.stats.spellResistance : null,
    notes: read.notes,
  };
}
