import type { Ref } from "../../../core/intent.ts";
import type { Modifier, Sum } from "../../../core/modifiers.ts";
import type { Panel } from "../../../core/panel.ts";
import { type Text, text } from "../../../core/text.ts";
import { type Attack, deriveAttack } from "../../model/derive/attacks.ts";
import { deniedDexterity, loseDexterity } from "../../model/derive/defenses.ts";
import { effectsOn, type Occasion } from "../../model/derive/effects.ts";
import { timedOn } from "../../model/derive/passing.ts";
import type { Fact } from "../../model/effects.ts";
import { panelFor } from "../../model/modifiers.ts";
import type { Defense } from "../../model/terms.ts";
import type { SagaFighter, SagaWorld } from "../../model/types.ts";
import { amend, collect } from "../events.ts";
import { catchesOffGuard } from "../marks.ts";
import { readDarkDie, readForcePoint } from "../rolls/force-points.ts";
import type { Damage, Strike } from "../schemas.ts";
import { readDamage } from "./damage.ts";
import { factsAbout, factsAgainst } from "./facts.ts";
import { type Handling, readHandling } from "./handling.ts";
import { coverBonuses, type Position, positionModifiers, positionObjections, postureModifiers, readPosition, type Shelter } from "./position.ts";
import { withoutPowerDamage } from "./power-attack.ts";
import { dealsDamage, isCoordinated, purposeDefense, purposeModifiers } from "./purposes.ts";

/** One attack on one target, with every number worked out but no dice rolled. */
export interface Shot {
  attacker: SagaFighter;
  attack: Attack;
  handling: Handling;
  position: Position;
  /** Null when nobody is targeted. */
  target: { fighter: SagaFighter; defense: Defense; sum: Sum } | null;
  toHit: Sum;
  damage: Damage;
  /** The GM's word that the hit is cancelled. */
  negated: boolean;
  forcePoint: boolean;
  reroll: string;
  hyperdriven: boolean;
  darkDie: boolean;
  /** It succeeds without a roll. */
  coordinated: boolean;
  objections: Text[];
  panel: Panel;
}

export function newStrike(
  attacker: Ref,
  weapon: string,
  target: Ref | null,
  more: Partial<Strike> = {},
): Strike {
  const plain = { choices: {}, targetChoices: {}, index: null, terms: [], facts: [] };
  return { attacker, weapon, target, purpose: { kind: "damage" }, ...plain, ...more };
}

/** The dialog and the roll both come through here, so what one shows is what the other does. */
export function lineUp(strike: Strike, world: SagaWorld): Shot {
  const { purpose } = strike;
  const attacker = world.fighter(strike.attacker);
  const fighter = strike.target === null ? null : world.fighter(strike.target);
  const handling = readHandling(
    panelFor(strike.choices),
    attacker,
    strike.weapon,
    dealsDamage(purpose),
  );
  const panel = panelFor(strike.targetChoices);
  const seen = readPosition(panel, handling.attack, attacker, fighter, world);
  // Read at the roll and not as the switch's default, so that only the first of several attacks has it.
  const position = { ...seen, unaware: seen.unaware || catchesOffGuard(attacker, strike.target) };

  const { weapon, grip } = handling.attack;
  const occasion = { facts: factsOf(strike, handling, position, fighter), other: strike.target };
  const onObject = purpose.kind === "item" || fighter?.system.nature === "object";
  const dealing = onObject
    ? withoutPowerDamage(attacker.system, handling)
    : { creature: attacker.system, handling };
  const attack = deriveAttack(dealing.creature, attacker.stats, weapon, grip, occasion);
  const coordinated = isCoordinated(purpose, attacker, fighter, position);
  const rolls = purpose.kind !== "coupDeGrace" && !coordinated;

  const duel = { attacker, target: fighter, attack, world };
  const adjusted = world.settings.policy.adjustAttack({
    panel,
    strike,
    attack,
    position,
    toHit: amend("modifyAttack", duel, [
      ...attack.toHit.terms,
      ...strike.terms,
      ...purposeModifiers(purpose, attacker, attack, fighter),
      ...positionModifiers(position, attack, attacker, fighter),
      ...postureModifiers(attack, attacker, fighter),
      ...handling.toHit,
    ]),
  });
  const toHit = (rolls ? panel : panelFor({})).sum(
    { id: "attack", label: text("SAGA.Roll.attack"), dice: "1d20" },
    adjusted.toHit,
  );
  const { defense } = handling;
  const target = fighter && {
    fighter,
    defense,
    sum: (rolls ? panel : panelFor({})).sum(
      { id: "defense", label: text(`SAGA.Stat.${defense}`), secretOf: fighter.ref },
      purposeDefense(
        purpose,
        fighter,
        defenseAgainst(fighter, defense, position, {
          facts: factsAgainst(attacker, attack),
          other: attacker.ref,
        }),
      ),
    ),
  };
  const damage = readDamage(
    dealsDamage(purpose) ? panel : panelFor({}),
    attacker.ref,
    attack,
    dealing.handling,
  );

  collect("attackChoices", { ...duel, panel, rolls });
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
    negated: panel.switch("negated", false, { folded: true }),
    forcePoint: rolls && readForcePoint(panel, attacker),
    reroll: String(panel.given.reroll ?? ""),
    hyperdriven: panel.given.hyperdriven === true,
    coordinated,
    darkDie: rolls && readDarkDie(panel, attacker),
    objections: [
      ...adjusted.objections,
      ...collect("attackObjections", duel),
      ...positionObjections(position, attack, fighter ? fighter.name : text("SAGA.TheTarget")),
      ...(handling.area ? [text("SAGA.Objection.areaOnly", { name: weapon.name })] : []),
    ],
    panel,
  };
}

function factsOf(
  strike: Strike,
  { moreDice }: Handling,
  { range, aimed, close, unaware }: Position,
  target: SagaFighter | null,
): Fact[] {
  const facts = [...strike.facts];
  if (target) facts.push(...factsAbout(target, unaware));
  else if (unaware) facts.push("deniedDexterity");
  if (close) facts.push("close");
  if (range === "pointBlank") facts.push("pointBlank");
  if (aimed) facts.push("aimed");
  if (moreDice === 0) facts.push("singleShot");
  return facts;
}

export function defenseAgainst(
  { system, stats }: SagaFighter,
  defense: Defense,
  position: Shelter,
  occasion: Occasion,
): Modifier[] {
  const caught = deniedDexterity(system, stats, position.unaware);
  const { terms } = defense === "reflex" && caught ? stats.flatFooted : stats[defense];
  const targets = [defense, "defenses"] as const;
  const occasional = [
    ...effectsOn(stats, targets, occasion),
    ...timedOn(system, targets, occasion),
  ].filter(({ id }) => !terms.some((term) => term.id === id));
  if (defense !== "reflex") return [...terms, ...occasional];
  return [
    ...terms,
    ...(caught ? loseDexterity(occasional) : occasional),
    ...coverBonuses(position),
  ];
}
