import { encounterOf } from "../../core/encounter.ts";
import type { Choices } from "../../core/intent.ts";
import type { Modifier } from "../../core/modifiers.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { sharedAttackRoll } from "../combat/attack/full-attack.ts";
import { type Handling, readHandling } from "../combat/attack/handling.ts";
import { lastingOptions } from "../combat/attack/options.ts";
import { attackRequest, prepareAttack } from "../combat/attack/prepare.ts";
import { affect } from "../combat/timed-effects.ts";
import { violationIf } from "../combat/violations.ts";
import { inHand, usualAttack } from "../combat/weapons.ts";
import { lessened } from "../model/derive/adjustments.ts";
import { type Attack, isProficient } from "../model/derive/attacks.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { UNARMED } from "../model/derive/unarmed.ts";
import { factsWhere } from "../model/facts.ts";
import { modifier, sum } from "../model/modifiers.ts";
import { effect, timed, untilNextTurn } from "../model/timed.ts";
import type { SagaActor } from "../model/types.ts";
import { preparation, provokesUnarmed, settingMode, shotViolations } from "./attack-plan.ts";
import { type ActionContext, type ActionPlan, defineAction, pickWeapon } from "./define.ts";

const UNTRAINED_TWO_WEAPONS = -10;
const PER_EXTRA_ATTACK = -5;
const OTHER_END = "otherEnd";

/** One roll of the full attack. */
interface Swing {
  attack: Attack;
  /** Those that are for this roll alone. */
  choices: Choices;
}

export const fullAttack = defineAction(
  { icon: "fa-angles-right", cost: "full", targeted: true, asks: true },
  (context) => {
    const { actor, form } = context;
    const main = pickWeapon(context, inHand(actor)) ?? usualAttack(actor, UNARMED);
    const pair = readPair(context, main);
    const extras = readExtras(context, pair);

    const handling = readHandling(form, actor, main.weapon.id, true);
    const terms = [
      ...(pair.length > 1 && !isBeastly(actor, main) ? [twoWeaponPenalty(actor, pair)] : []),
      modifier("extraAttacks", extras.length * PER_EXTRA_ATTACK),
    ];
    return volley(context, [...pair, ...extras], handling, terms);
  },
);

/** Several attack rolls as one action. `handling` is the main weapon's, and `terms` are on every roll. */
export function volley(
  context: ActionContext,
  swings: Swing[],
  handling: Handling,
  terms: Modifier[],
): ActionPlan {
  const { actor, intent, world } = context;
  const main = handling.attack;
  const isMain = ({ weapon }: Attack): boolean => weapon.id === main.weapon.id;

  // Rolls without a target of their own go round the targets again.
  const { targets } = intent;
  const aims = swings.flatMap((_, index) => {
    const aim = targets[index % targets.length];
    return aim ? [index < targets.length ? aim : { ref: aim.ref, choices: {} }] : [];
  });
  const handsFull = swings.some(({ attack }) => !isMain(attack));
  const strikes = swings.map(({ attack, choices }, index) => {
    const { mode, rate, thrown, twoHands, club, ...common } = intent.choices;
    const grip: Choices = isMain(attack)
      ? {
          mode: mode ?? null,
          rate: rate ?? null,
          thrown: thrown ?? null,
          twoHands: twoHands ?? null,
          club: club ?? null,
        }
      : {};
    const more = {
      choices: { ...common, ...grip, ...choices, ...(handsFull && { twoHands: false }) },
      // An aim is spent on the first roll.
      targetChoices: { ...(index > 0 && { aimed: false }), ...aims[index]?.choices },
      terms,
    };
    return attackRequest(actor.ref, attack.weapon.id, aims[index]?.ref ?? null, {
      ...more,
      index: aims[index] ? index : null,
    });
  });
  const shots = strikes.map((strike) => prepareAttack(strike, world));

  const penalty = sum(terms).total;
  const lasts = penalty < 0 && encounterOf(world.encounter, actor.ref);
  const after = timed("fullAttack", {
    effects: [effect("attack", penalty)],
    ...untilNextTurn(actor.ref),
  });
  return {
    img: main.weapon.img,
    tags: swings.map(({ attack }) => attack.label),
    aims,
    captions: swings.map(({ attack }) => attack.label),
    targets: aims.length > 0 ? shots.map((prepared) => prepared.form) : [],
    violations: [
      ...violationIf(swings.length < 2, "noExtraAttacks", actor),
      ...shotViolations(shots, world),
    ],
    attacks: true,
    surcharge: preparation(handling),
    provokes:
      swings.some(({ attack }) => provokesUnarmed(actor, attack.weapon.id)) &&
      targets.map(({ ref }) => ref),
    steps: [
      ...settingMode(actor, handling.attack),
      ...strikes.map((strike): Step => sharedAttackRoll({ strike, others: targets })),
      ...(lasts ? [affect(actor.ref, [after])] : []),
      ...lastingOptions(context.actor, handling.options, context.world),
    ],
  };
}

/** However many weapons are in hand, only one of the others gives an extra attack. */
function readPair({ actor, form }: ActionContext, main: Attack): Swing[] {
  const first = { attack: main, choices: { otherEnd: false } };
  if (main.weapon.mount) return [first];
  if (isBeastly(actor, main)) {
    const rest = inHand(actor).filter((each) => each !== main && isBeastly(actor, each));
    return [first, ...rest.map((attack) => ({ attack, choices: { otherEnd: false } }))];
  }
  const others = inHand(actor).filter(
    (attack) => attack !== main && attack.weapon.id !== UNARMED && !attack.weapon.mount,
  );
  const options = [
    ...(main.weapon.system.otherEnd
      ? [{ value: OTHER_END, label: text("SAGA.Choice.otherEnd") }]
      : []),
    ...others.map(({ weapon, label }) => ({ value: weapon.id, label })),
  ];
  if (!options[0]) return [first];
  const picked = form.pick(
    "secondWeapon",
    [...options, { value: "none", label: text("SAGA.None") }],
    options[0].value,
  );
  if (picked === OTHER_END) return [first, { attack: main, choices: { otherEnd: true } }];
  const second = others.find(({ weapon }) => weapon.id === picked);
  return second ? [first, { attack: second, choices: { otherEnd: false } }] : [first];
}

/** A beast uses all its natural weapons, and none the worse for it. */
function isBeastly({ stats }: SagaActor, { weapon }: Attack): boolean {
  return weapon.system.group === "natural" && hasTrait(stats, "beast");
}

function readExtras(context: ActionContext, pair: Swing[]): Swing[] {
  const extras: Swing[] = [];
  for (const feat of ["doubleAttack", "tripleAttack"] as const) {
    const wielded = new Set(pair.map(({ attack }) => attack));
    const able = [...wielded].filter(({ weapon }) => hasTrait(context.actor.stats, feat, weapon));
    if (able.length === 0 || !context.form.switch(feat, true)) break;
    const attack = able.length > 1 ? pickWeapon(context, able, `${feat}With`) : able[0];
    if (attack) extras.push({ attack, choices: { otherEnd: false } });
  }
  return extras;
}

function twoWeaponPenalty({ stats }: SagaActor, pair: Swing[]): Modifier {
  const proficient = pair.every(({ attack }) => isProficient(stats, attack.weapon));
  const penalty = lessened(modifier("twoWeapons", UNTRAINED_TWO_WEAPONS), stats, {
    facts: factsWhere({ proficient }),
  });
  // A step's terms are stored, and keep no reason for being left out.
  return penalty.inactive ? { ...penalty, value: 0 } : penalty;
}
