import { parseFormula, writeFormula, type Formula } from "../../core/dice.ts";
import type { Modifier, Sum } from "../../core/modifiers.ts";
import type { Panel } from "../../core/panel.ts";
import { LARGEST_NUMBER } from "../../core/schema.ts";
import { text, type Text } from "../../core/text.ts";
import { isHelpless } from "../creature.ts";
import { deriveAttack, type Attack } from "../derive/attacks.ts";
import { effectsOn } from "../derive/basis.ts";
import { loseDexterity } from "../derive/defenses.ts";
import type { Fact } from "../effects.ts";
import { modifier, panelFor } from "../modifiers.ts";
import type { Strike } from "../steps/step.ts";
import type { Defense } from "../terms.ts";
import type { SagaFighter, SagaWorld } from "../types.ts";
import { readHandling } from "./handling.ts";
import {
  coverBonus,
  positionModifiers,
  positionObjections,
  postureModifiers,
  readPosition,
  type Position,
} from "./position.ts";

/** One attack on one target, with every number worked out but no dice rolled. */
export interface Shot {
  attacker: SagaFighter;
  attack: Attack;
  /** Null when nobody is targeted. */
  target: { fighter: SagaFighter; defense: Defense; sum: Sum } | null;
  toHit: Sum;
  dice: Formula;
  damage: Sum;
  /** The GM's word: the hit is cancelled, or deals just so much. */
  negated: boolean;
  fixedDamage: number | null;
  objections: Text[];
  panel: Panel;
}

/** The dialog and the roll both come through here, so what one shows is what the other does. */
export function lineUp(strike: Strike, world: SagaWorld): Shot {
  const attacker = world.fighter(strike.attacker);
  const fighter = strike.target === null ? null : world.fighter(strike.target);
  const handling = readHandling(panelFor(strike.choices), attacker, strike.weapon);
  const panel = panelFor(strike.targetChoices);
  const position = readPosition(panel, handling.attack);

  const { weapon, grip } = handling.attack;
  const facts: Fact[] = position.range === "pointBlank" ? ["pointBlank"] : [];
  const attack = deriveAttack(attacker.system, attacker.stats, weapon, grip, facts);
  const dice = damageDice(attack, handling.extraDamage);

  const toHit = panel.sum({ id: "attack", label: text("SAGA.Roll.attack"), dice: "1d20" }, [
    ...attack.toHit.terms,
    ...positionModifiers(position, attacker),
    ...postureModifiers(attack, attacker, fighter),
    ...handling.toHit,
  ]);
  const { defense } = handling;
  const target = fighter && {
    fighter,
    defense,
    sum: panel.sum(
      { id: "defense", label: text(`SAGA.Stat.${defense}`), secretOf: fighter.ref },
      defenseAgainst(fighter, defense, position, attack.facts),
    ),
  };
  const damage = panel.sum(
    { id: "damage", label: text("SAGA.Roll.damage"), dice: writeFormula(dice) },
    [
      modifier("formula", parseFormula(attack.dice).flat + handling.extraDamage.flat),
      ...attack.damage.terms,
      ...handling.damage,
    ],
  );

  return {
    attacker,
    attack,
    target,
    toHit,
    dice,
    damage,
    negated: panel.switch("negated", false, { folded: true }),
    fixedDamage: panel.optionalNumber("fixedDamage", [0, LARGEST_NUMBER], { folded: true }),
    objections: positionObjections(position, attack, fighter?.name ?? text("SAGA.TheTarget")),
    panel,
  };
}

export function damageDice(attack: Attack, extra: Formula = { dice: [], flat: 0 }): Formula {
  const dice = parseFormula(attack.dice).dice.map(({ count, sides }, index) => ({
    count: index === 0 ? Math.max(1, count + attack.extraDice.total) : count,
    sides,
  }));
  return { dice: [...dice, ...extra.dice], flat: 0 };
}

function defenseAgainst(
  { system, stats }: SagaFighter,
  defense: Defense,
  position: Position,
  facts: Fact[],
): Modifier[] {
  const caught = position.unaware || system.flatFooted || isHelpless(system);
  const { terms } = defense === "reflex" && caught ? stats.flatFooted : stats[defense];
  const occasional = effectsOn(stats, [defense, "defenses"], { facts }).filter(
    ({ id }) => !terms.some((term) => term.id === id),
  );
  if (defense !== "reflex") return [...terms, ...occasional];
  return [...terms, ...(caught ? loseDexterity(occasional) : occasional), coverBonus(position)];
}
