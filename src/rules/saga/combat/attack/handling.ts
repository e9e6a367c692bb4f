import { type ActionForm, labelled } from "../../../core/action-form.ts";
import { type Formula, parseFormula } from "../../../core/dice.ts";
import { ofKind } from "../../../core/effects.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import { lessened } from "../../model/derive/adjustments.ts";
import {
  type Attack,
  deriveAttack,
  type Grip,
  isBodily,
  isProficient,
} from "../../model/derive/attacks.ts";
import { withoutFeats } from "../../model/derive/basis.ts";
import { routineAttack } from "../../model/derive/routines.ts";
import type { SourcedEffect } from "../../model/derive/sources.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { type Fact, factsWhere } from "../../model/facts.ts";
import { RATES, WEAPON_MODES } from "../../model/items.ts";
import { modifier, MODIFIER_LIMITS } from "../../model/modifiers.ts";
import { type Defense, DEFENSES } from "../../model/terms.ts";
import type { SagaActor } from "../../model/types.ts";
import { asClub, mayClub } from "../gun-club.ts";
import { usualAttack } from "../weapons.ts";
import { addsDice, type ChosenOption, readOptions } from "./options.ts";

/** The attacker's side of an attack: the choices that hold whoever the target is. */
export interface Handling {
  attack: Attack;
  defense: Defense;
  toHit: Modifier[];
  damage: Modifier[];
  extraDamage: Formula;
  /** More of the weapon's own dice, from Burst Fire. */
  moreDice: number;
  shots: number;
  /** Null for an attack on one target. */
  area: "burst" | "splash" | "cone" | "autofire" | "reach" | null;
  braced: boolean;
  options: ChosenOption[];
  /** What these choices and the action make true of the attack. */
  facts: Fact[];
}

/** Below this score, Burst Fire costs more to hit. */
const STEADY_SCORE = 13;

/** `forDamage` is false for an attack that deals none, such as a grab. `given` is what the action makes true. */
export function readHandling(
  form: ActionForm,
  actor: SagaActor,
  weaponId: string,
  forDamage: boolean,
  given: readonly Fact[] = [],
): Handling {
  const { attacker, usual, autofire, included } = readRoutine(form, actor, weaponId);
  const grip = forDamage ? readGrip(form, attacker, usual) : usual.grip;
  const weapon = grip.club ? asClub(usual.weapon) : usual.weapon;
  const attack = deriveAttack(attacker.system, attacker.stats, weapon, grip);
  // A mistyped formula stops the attack here, before any die is rolled.
  parseFormula(attack.dice);

  const bursts = included.some(
    ({ effect }) => effect.kind === "grant" && effect.trait === "burstFire",
  );
  const fire = forDamage && grip.autofire && !bursts ? readAutofire(form, attacker, attack) : null;
  const { area: spread } = attack.weapon.system;
  const area = fire && !fire.burst ? "autofire" : forDamage && spread !== "none" ? spread : null;
  const facts = [...given, ...factsWhere({ area: area !== null })];
  const options = forDamage
    ? readOptions(form, attacker, { ...attack, facts: [...attack.facts, ...facts] })
    : [];
  const printed = ofKind(
    included.map(({ effect }) => effect),
    "option",
  );
  const shots = Math.max(
    1,
    ...[...options, ...(attack.melee ? [] : printed)].map((each) => each.shots),
  );
  const typed = (id: string): Modifier =>
    modifier("situation", form.number(id, 0, MODIFIER_LIMITS));

  return {
    attack,
    moreDice: fire?.burst ? 2 : 0,
    shots: grip.club ? 0 : bursts || fire?.burst ? 5 : fire ? 10 : shots,
    area,
    braced: fire?.braced ?? false,
    options,
    facts: [...facts, ...factsWhere({ singleShot: !fire?.burst && !addsDice(options) })],
    toHit: [
      ...(fire && !autofire ? [lessened(fire.penalty, attacker.stats, attack)] : []),
      typed("attackModifier"),
    ],
    damage: forDamage ? [typed("damageModifier")] : [],
    extraDamage: forDamage ? form.formula("extraDice") : { dice: [], flat: 0 },
    defense: forDamage
      ? form.pick("defense", labelled(DEFENSES), "reflex", { folded: true })
      : "reflex",
  };
}

/** In a routine, the feats that are in its numbers are neither offered nor counted. */
function readRoutine(
  { given }: ActionForm,
  actor: SagaActor,
  weaponId: string,
): { attacker: SagaActor; usual: Attack; autofire: boolean; included: SourcedEffect[] } {
  const { system, stats } = actor;
  const [line, place] = typeof given.printed === "string" ? given.printed.split(" ") : [];
  const routine = system.routines[Number(line)];
  const roll = routine?.rolls[Number(place)];
  const printed =
    routine && roll?.weapon === weaponId && routineAttack(system, stats, routine, roll);
  if (!printed)
    return {
      attacker: actor,
      usual: usualAttack(actor, weaponId),
      autofire: false,
      included: [],
    };
  const rest = withoutFeats(stats, routine.includes);
  return {
    attacker: { ...actor, stats: rest },
    usual: printed,
    autofire: routine.autofire,
    included: stats.effects.filter((each) => !rest.effects.includes(each)),
  };
}

function readGrip(form: ActionForm, { stats }: SagaActor, { weapon, grip: usual }: Attack): Grip {
  if (mayClub(stats, weapon) && form.switch("club"))
    return { stun: false, autofire: false, thrown: false, twoHands: false, club: true };
  const { kind, stun, mode, otherEnd, autofire, rate } = weapon.system;
  const wielded = kind === "melee" && !isBodily(weapon);
  const setTo = stun === "setting" ? form.pick("mode", labelled(WEAPON_MODES), mode) : null;
  const thrown = wielded && form.switch("thrown");
  return {
    stun: setTo ? setTo === "stun" : usual.stun,
    autofire:
      autofire === "setting"
        ? form.pick("rate", labelled(RATES), rate) === "autofire"
        : usual.autofire,
    thrown,
    twoHands: wielded && !thrown && form.switch("twoHands", usual.twoHands),
    otherEnd: otherEnd !== "" && form.switch("otherEnd"),
  };
}

function readAutofire(
  form: ActionForm,
  { stats }: SagaActor,
  { weapon }: Attack,
): { burst: boolean; braced: boolean; penalty: Modifier } {
  const burst =
    hasTrait(stats, "burstFire", weapon) && isProficient(stats, weapon) && form.switch("burstFire");
  const braced = weapon.system.autofire === "only" && form.switch("brace");
  const recoil = burst && stats.scores.str.total < STEADY_SCORE ? -10 : -5;
  const penalty = braced
    ? modifier("braced", -2)
    : modifier(burst ? "burstFire" : "autofire", recoil);
  return { burst, braced, penalty };
}
