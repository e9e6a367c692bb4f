import * as v from "valibot";
import { rollD20, type Rolling } from "../../core/dice.ts";
import { choicesSchema, type Ref, refSchema, targetSchema } from "../../core/intent.ts";
import { type Line, note, rollLine, secretSum, type Verdict } from "../../core/lines.ts";
import { shortRef } from "../../core/paths.ts";
import type { Branch } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { AREA_FLOOR, catchInArea } from "../../saga/combat/attack/area-roll.ts";
import { applyDamage } from "../../saga/combat/damage/apply.ts";
import { dealFormula } from "../../saga/combat/damage/deal.ts";
import { applyLater, rollWeaponDamage } from "../../saga/combat/damage/roll.ts";
import type { IncomingDamage } from "../../saga/combat/schemas.ts";
import { VERDICTS } from "../../saga/combat/verdicts.ts";
import { isHelpless } from "../../saga/model/creature.ts";
import { hasTrait } from "../../saga/model/derive/traits.ts";
import { formFor } from "../../saga/model/modifiers.ts";
import { sagaActor, sagaWorld } from "../border.ts";
import { lineUpSpell, type Victim } from "../casting.ts";
import { enchant } from "../enchantments.ts";
import type { Spell } from "../items.ts";
import { defineStep } from "../step-table.ts";
import type { FantasyActor, FantasyOutcome, FantasyWorld } from "../types.ts";
import { line } from "../words.ts";
import { afflict, mend } from "./abilities.ts";
import { makeOffer, report } from "./report.ts";
import { beatsConcealment } from "./strike.ts";
import { wardOffer } from "./ward.ts";

/** What was rolled once for all of a spell's targets. */
interface Rolls {
  total: number;
  blow: IncomingDamage | null;
}

/** Spell resistance, then one attack roll and one damage roll for everyone. */
export const castSpell = defineStep(
  "cast",
  {
    actor: refSchema,
    spell: v.string(),
    choices: choicesSchema,
    targets: v.array(targetSchema),
  },
  function* (step, world): Rolling<FantasyOutcome> {
    const { actor } = step;
    const caster = world.actor(actor);
    const casting = lineUpSpell(formFor(step.choices), step, world);
    const { spell, toHit, damage, casterCheck, victims } = casting;
    const { area, defense, damageType, nonlethal } = spell.system;

    const told = new Map(victims.map((victim) => [victim, victim.notes.map((each) => note(each))]));
    const resisting: Victim[] = [];
    for (const victim of victims) {
      if (!victim.resistance) continue;
      const die = yield* rollD20(`resistance-${shortRef(victim.actor.ref)}-`, actor);
      told
        .get(victim)
        ?.push(
          rollLine(actor, line("casterCheck"), die, casterCheck),
          secretSum(victim.actor.ref, line("againstResistance"), victim.resistance),
        );
      if (die.total + casterCheck.total < victim.resistance.total) resisting.push(victim);
    }
    const section = (victim: Victim, verdict: Verdict | null, ...steps: Step[]): Branch => ({
      about: victim.actor.ref,
      steps: [report({ lines: told.get(victim) ?? [], verdict }), ...steps],
    });
    const resisted: Verdict = { text: text("FANTASY.Verdict.resisted"), tone: "failure" };
    if (resisting.some(({ isOrigin }) => isOrigin || area === "none")) {
      return {
        lines: [note(line("fizzles"))],
        branches: resisting.map((victim) => section(victim, resisted)),
      };
    }

    const lines: Line[] = [];
    const die = defense === "none" ? null : yield* rollD20("attack", actor);
    if (die) lines.push(rollLine(actor, text("SAGA.Roll.attack"), die, toHit));
    const [face, total] = [die?.total ?? 0, (die?.total ?? 0) + toHit.total];
    const aimedAt = ["", ...(area === "none" ? step.targets.map(({ ref }) => ref) : [])];
    const patch = {
      actor,
      system: {
        timed: caster.system.timed.filter(
          ({ ends, other }) => !die || ends !== "nextAttack" || !aimedAt.includes(other),
        ),
      },
    };
    if (die && area !== "none" && total < AREA_FLOOR && face !== 20) {
      return {
        lines: [...lines, note(text("SAGA.Line.wide", { floor: AREA_FLOOR }))],
        patch,
        verdict: VERDICTS.miss,
      };
    }

    const struck: Victim[] = [];
    for (const victim of victims.filter((each) => !resisting.includes(each))) {
      const own = told.get(victim) ?? [];
      if (victim.defense)
        own.push(
          secretSum(
            victim.actor.ref,
            text("SAGA.Roll.against", { defense: text(`SAGA.Stat.${defense}`) }),
            victim.defense,
          ),
        );
      const hits = !victim.defense || face === 20 || (face !== 1 && total >= victim.defense.total);
      if (hits && (yield* beatsConcealment(actor, victim.concealment, own, victim.actor.ref)))
        struck.push(victim);
    }

    const rolls: Rolls = { total, blow: null };
    if (damage && (area !== "none" || struck.length > 0 || victims.length === 0)) {
      const blow = {
        types: [damageType, ...(spell.system.resistible ? ["magic"] : [])],
        stun: nonlethal,
        lightsaber: false,
        half: false,
      };
      const critical = face === 20 && area === "none";
      const caster = sagaActor(world.actor(actor));
      const { amount, outcome } = yield* rollWeaponDamage(
        caster,
        { ...damage, fixed: null, blow },
        { critical, place: null },
        sagaWorld(world),
      );
      lines.push(...outcome.lines);
      rolls.blow = { ...blow, amount };
    }

    const branches = victims.map((victim) => {
      if (resisting.includes(victim)) return section(victim, resisted);
      if (victim.cover === "total") return section(victim, VERDICTS.negated);
      const hit = struck.includes(victim);
      const verdict = !die ? null : hit ? VERDICTS.hit : VERDICTS.miss;
      const { ref } = victim.actor;
      const missed = harmFrom(spell, victim, false, rolls);
      if (!hit) return section(victim, verdict, ...missed);
      const lands = [
        ...harmFrom(spell, victim, true, rolls),
        ...takeEffect(spell, caster, ref, world),
      ];
      const wardable = defense !== "none" && face !== 20 && !victim.unaware;
      const margin = total - (victim.defense?.total ?? 0);
      const ward = wardable && wardOffer(ref, defense, margin, { lands, missed }, world);
      return ward
        ? section(victim, verdict, makeOffer({ offer: ward }))
        : section(victim, verdict, ...lands);
    });
    return {
      lines,
      patch,
      branches,
      buttons: victims.length === 0 && rolls.blow ? applyLater(rolls.blow) : [],
    };
  },
);

function harmFrom(
  spell: Spell,
  { actor, cover }: Victim,
  hit: boolean,
  { total, blow }: Rolls,
): Step[] {
  if (!blow) return [];
  const { ref, stats } = actor;
  if (spell.system.area === "none") return hit ? [applyDamage({ actor: ref, blow })] : [];
  const evades = hasTrait(stats, "evasion") && !isHelpless(stats.asSaga.system);
  return [
    catchInArea({
      caught: {
        target: ref,
        total,
        hit,
        covered: cover !== "none",
        splashed: false,
        evades,
        deflectable: false,
        blow,
      },
    }),
  ];
}

/** All that a spell does to one creature, apart from its damage. */
function takeEffect(spell: Spell, caster: FantasyActor, target: Ref, world: FantasyWorld): Step[] {
  const { damage, affliction, healing, restores } = spell.system;
  const steps: Step[] = [];
  const belowHp = damage ? world.actor(target).system.hp.value : null;
  if (affliction.dice) steps.push(afflict({ actor: caster.ref, target, affliction, belowHp }));
  if (healing) steps.push(dealFormula({ actor: target, formula: healing, to: [], blow: null }));
  if (restores) steps.push(mend({ actor: target, drainToo: true }));
  return [...steps, ...enchant(spell, caster, target, world)];
}
