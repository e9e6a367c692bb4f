import type { Ref } from "../../core/intent.ts";
import type { Modifier, Sum } from "../../core/modifiers.ts";
import type { Panel } from "../../core/panel.ts";
import { type Text, text } from "../../core/text.ts";
import { unbalanced } from "../activations/handlers/brawler.ts";
import { restraints } from "../activations/reactions/restraints.ts";
import { catchesOffGuard } from "../checks/marks.ts";
import { type Attack, deriveAttack } from "../derive/attacks.ts";
import { deniedDexterity, loseDexterity } from "../derive/defenses.ts";
import { effectsOn, type Occasion } from "../derive/effects.ts";
import { timedOn } from "../derive/passing.ts";
import type { Fact } from "../effects.ts";
import { readDarkDie, readForcePoint } from "../force-points.ts";
import { readDestinedHit } from "../force/fate.ts";
import { panelFor } from "../modifiers.ts";
import type { Damage, Strike } from "../steps/parts.ts";
import type { Defense } from "../terms.ts";
import type { SagaFighter, SagaWorld } from "../types.ts";
import { gunneryModifiers, gunneryObjections } from "../vehicles/gunnery.ts";
import { readDamage } from "./damage.ts";
import { factsAbout, factsAgainst } from "./facts.ts";
import { readGuardians } from "./guardians.ts";
import { type Handling, readHandling } from "./handling.ts";
import {
  coverBonuses,
  type Position,
  positionModifiers,
  positionObjections,
  postureModifiers,
  readPosition,
  type Shelter,
} from "./position.ts";
import { dealsDamage, isCoordinated, purposeDefense, purposeModifiers } from "./purposes.ts";
import { withoutPowerDamage } from "./trades.ts";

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
  /** The target's allies who are placed to parry for it. */
  guardians: Ref[];
  /** A Destiny Point makes it a critical hit. */
  destined: boolean;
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

  const adjusted = world.settings.policy.adjustAttack({
    panel,
    strike,
    attack,
    position,
    toHit: [
      ...unbalanced(attack.toHit.terms, attacker.ref, fighter),
      ...strike.terms,
      ...purposeModifiers(purpose, attacker, attack, fighter),
      ...positionModifiers(position, attack, attacker, fighter),
      ...postureModifiers(attack, attacker, fighter),
      ...gunneryModifiers(attacker, attack, fighter, world),
      ...handling.toHit,
    ],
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
    guardians: fighter ? readGuardians(panel, fighter, attacker, attack, world) : [],
    darkDie: rolls && readDarkDie(panel, attacker),
    destined: rolls && readDestinedHit(panel, attacker),
    objections: [
      ...adjusted.objections,
      ...restraints(attacker, fighter, world),
      ...gunneryObjections(attacker, attack, fighter, world),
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
