import { parseFormula } from "../../core/dice.ts";
import { type Intent, leavesTargetsToMap, type Target } from "../../core/intent.ts";
import { readSpots } from "../../core/place.ts";
import type { Area } from "../../core/ruleset.ts";
import { areFoes } from "../../core/sides.ts";
import { text, verbatim } from "../../core/text.ts";
import { attack } from "../../saga/actions/attack.ts";
import { inHand } from "../../saga/combat/weapons.ts";
import { spellArea } from "../areas.ts";
import { sagaActor } from "../border.ts";
import { lineUpSpell } from "../casting.ts";
import { type Spell, spellOf, spellsOf } from "../items.ts";
import { counting, hasMark } from "../marks.ts";
import { castSpell } from "../steps/cast.ts";
import type { FantasyAction } from "../types.ts";
import { asked, refuseIf } from "../words.ts";
import { defineFantasyAction, inherited } from "./define.ts";

const cast = defineFantasyAction(
  { cost: null, targeted: true },
  ({ actor, intent, world: saga, form }, world) => {
    const { ref, name } = actor;
    const spell = spellOf(world.actor(ref), intent.using);
    const {
      cost,
      area: shape,
      defense,
      damage,
      damageType,
      healing,
      affliction,
      nonlethal,
    } = spell.system;
    // A mistyped formula stops the spell here, before any die is rolled.
    for (const formula of [damage, healing, affliction.dice]) if (formula) parseFormula(formula);

    const area = spellArea(spell.system, actor, saga);
    const aims = aimsOf(spell, intent, area);
    const step = castSpell({
      actor: ref,
      spell: spell.id,
      choices: intent.choices,
      targets: aims,
    });
    const { victims, violations } = lineUpSpell(form, step, world);
    const immediate = cost === "immediate";
    return {
      title: verbatim(spell.name),
      img: spell.img,
      tags: [
        text(`FANTASY.Cost.${cost}`),
        ...(shape === "none" ? [] : [text(`FANTASY.Area.${shape}`)]),
        ...(damage ? [text(`FANTASY.Damage.${damageType}`)] : []),
        ...(damage && nonlethal ? [asked("nonlethal").label] : []),
      ],
      area,
      aims,
      targets: victims.map((victim) => victim.form),
      // A foe who is still targeted from the last attack is not healed without a second look.
      ambiguous:
        healing !== "" && victims.some(({ actor: actorState }) => areFoes(actor, actorState)),
      costs: immediate ? [] : [cost],
      attacks: defense !== "none",
      violations: [
        ...refuseIf(immediate && hasMark(actor.system, "immediateUsed"), "noImmediate", { name }),
        ...violations,
      ],
      steps: [...(immediate ? counting(ref, "immediateUsed", world) : []), step],
    };
  },
);

function aimsOf(
  { system: spell }: Spell,
  { actor, targets, choices }: Intent,
  area: Area | undefined,
): Target[] {
  const [point] = readSpots(choices.point);
  if (area && point && leavesTargetsToMap({ targets, choices }))
    return area.at(point).caught.map(({ ref }) => ({ ref, choices: {} }));
  if (spell.area !== "none") return targets;
  const harmless = spell.defense === "none" && !spell.damage && !spell.affliction.dice;
  const self = targets.find(({ ref }) => ref === actor) ?? { ref: actor, choices: {} };
  return spell.range === 0 || (harmless && targets.length === 0) ? [self] : targets.slice(0, 1);
}

/** Sheets, the HUD and macros attack with a spell as they do with a weapon. */
export const attackOrCast: FantasyAction = {
  icon: "fa-hand-fist",
  buttons: (actor) => [
    ...inHand(sagaActor(actor)).map(({ weapon, label }) => ({
      using: weapon.id,
      label,
      img: weapon.img,
    })),
    ...spellsOf(actor).map(({ id, name, img }) => ({
      using: id,
      label: verbatim(name),
      icon: "fa-wand-sparkles",
      img,
    })),
  ],
  targeted: true,
  plan(intent, world) {
    const isSpell = spellsOf(world.actor(intent.actor)).some(({ id }) => id === intent.using);
    return (isSpell ? cast : inherited(attack)).plan(intent, world);
  },
};
