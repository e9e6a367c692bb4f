import type { ActionForm } from "../../../core/action-form.ts";
import type { Ref } from "../../../core/intent.ts";
import type { Modifier, Sum } from "../../../core/modifiers.ts";
import { type Text, text } from "../../../core/text.ts";
import { type Attack, deriveAttack } from "../../model/derive/attacks.ts";
import { deniedDexterity, loseDexterity } from "../../model/derive/defenses.ts";
import { effectsOn, type Occasion } from "../../model/derive/effects.ts";
import { timedOn } from "../../model/derive/timed-modifiers.ts";
import { factsWhere } from "../../model/facts.ts";
import { formFor } from "../../model/modifiers.ts";
import type { Defense } from "../../model/terms.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";
import { amend, collect } from "../events.ts";
import { catchesOffGuard } from "../marks.ts";
import { readDarkDie, readForcePoint } from "../rolls/force-points.ts";
import type { AttackRequest, DamageRoll } from "../schemas.ts";
import { readDamage } from "./damage.ts";
import { occasionAgainst, occasionWith } from "./facts.ts";
import { type Handling, readHandling } from "./handling.ts";
import { withOptions } from "./options.ts";
import {
  coverBonuses,
  type Position,
  positionFacts,
  positionModifiers,
  positionViolations,
  readPosition,
  type Shelter,
} from "./position.ts";
import { dealsDamage, isCoordinated, purposeDefense, purposeModifiers } from "./purposes.ts";

/** One attack on one target, with every number worked out but no dice rolled. */
export interface PreparedAttack {
  attacker: SagaActor;
  attack: Attack;
  handling: Handling;
  position: Position;
  /** Null when nobody is targeted. */
  target: { actor: SagaActor; defense: Defense; sum: Sum } | null;
  toHit: Sum;
  damage: DamageRoll;
  /** The GM's word that the hit is cancelled. */
  negated: boolean;
  forcePoint: boolean;
  reroll: string;
  hyperdriven: boolean;
  darkDie: boolean;
  /** It succeeds without a roll. */
  coordinated: boolean;
  violations: Text[];
  form: ActionForm;
}

export function attackRequest(
  attacker: Ref,
  weapon: string,
  target: Ref | null,
  more: Partial<AttackRequest> = {},
): AttackRequest {
  const plain = { choices: {}, targetChoices: {}, index: null, terms: [], facts: [] };
  return { attacker, weapon, target, purpose: { kind: "damage" }, ...plain, ...more };
}

/** The dialog and the roll both come through here, so what one shows is what the other does. */
export function prepareAttack(strike: AttackRequest, world: SagaWorld): PreparedAttack {
  const { purpose } = strike;
  const attacker = world.actor(strike.attacker);
  const actor = strike.target === null ? null : world.actor(strike.target);
  const handling = readHandling(
    formFor(strike.choices),
    attacker,
    strike.weapon,
    dealsDamage(purpose),
    strike.facts,
  );
  const form = formFor(strike.targetChoices);
  const seen = readPosition(form, handling.attack, attacker, actor, world);
  // Read at the roll and not as the switch's default, so that only the first of several attacks has it.
  const position = { ...seen, unaware: seen.unaware || catchesOffGuard(attacker, strike.target) };

  const { weapon, grip } = handling.attack;
  const facts = [
    ...handling.facts,
    ...positionFacts(position, actor),
    ...factsWhere({ disarm: purpose.kind === "disarm", "target:object": purpose.kind === "item" }),
  ];
  const creature = withOptions(attacker.system, handling.options);
  const attack = deriveAttack(
    creature,
    attacker.stats,
    weapon,
    grip,
    occasionWith(attacker, actor, facts),
  );
  const coordinated = isCoordinated(purpose, attacker, actor, position);
  const rolls = purpose.kind !== "coupDeGrace" && !coordinated;

  const duel = { attacker, target: actor, attack, world };
  const adjusted = world.settings.policy.adjustAttack({
    form,
    strike,
    attack,
    position,
    toHit: amend("modifyAttack", duel, [
      ...attack.toHit.terms,
      ...strike.terms,
      ...purposeModifiers(purpose, actor),
      ...positionModifiers(position, attack, attacker, actor),
      ...handling.toHit,
    ]),
  });
  const toHit = (rolls ? form : formFor({})).sum(
    { id: "attack", label: text("SAGA.Roll.attack"), dice: "1d20" },
    adjusted.toHit,
  );
  const { defense } = handling;
  const target = actor && {
    actor,
    defense,
    sum: (rolls ? form : formFor({})).sum(
      { id: "defense", label: text(`SAGA.Stat.${defense}`), secretOf: actor.ref },
      purposeDefense(
        purpose,
        actor,
        defenseAgainst(actor, defense, position, occasionAgainst(actor, attacker, attack.facts)),
      ),
    ),
  };
  const damage = readDamage(
    dealsDamage(purpose) ? form : formFor({}),
    attacker.ref,
    attack,
    handling,
  );

  collect("attackChoices", { ...duel, form, rolls });
  return {
    attacker,
    attack,
    handling,
    position,
    target,
    toHit,
    damage: {
      ...damage,
      unaware: position.unaware,
      blow: { ...damage.blow, finishing: purpose.kind === "coupDeGrace" },
    },
    negated: form.switch("negated", false, { folded: true }),
    forcePoint: rolls && readForcePoint(form, attacker),
    reroll: String(form.given.reroll ?? ""),
    hyperdriven: form.given.hyperdriven === true,
    coordinated,
    darkDie: rolls && readDarkDie(form, attacker),
    violations: [
      ...adjusted.violations,
      ...collect("attackViolations", duel),
      ...positionViolations(position, attack, actor ? actor.name : text("SAGA.TheTarget")),
      ...(handling.area ? [text("SAGA.Objection.areaOnly", { name: weapon.name })] : []),
    ],
    form,
  };
}

export function defenseAgainst(
  { system, stats }: SagaActor,
  defense: Defense,
  position: Shelter,
  occasion: Occasion,
): Modifier[] {
  const caught = deniedDexterity(system, stats, position.unaware);
  const { terms } = defense === "reflex" && caught ? stats.flatFooted : stats[defense];
  const targets = [defense, "defenses"] as const;
  const occasional = [
    ...effectsOn(stats, targets, occasion),
    ...timedOn(system, stats, targets, occasion),
  ].filter(({ id }) => !terms.some((term) => term.id === id));
  if (defense !== "reflex") return [...terms, ...occasional];
  return [
    ...terms,
    ...(caught ? loseDexterity(occasional) : occasional),
    ...coverBonuses(position),
  ];
}
