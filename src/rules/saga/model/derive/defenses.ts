import type { Modifier, Sum } from "../../../core/modifiers.ts";
import { type Text, text, verbatim } from "../../../core/text.ts";
import { type Creature, isHelpless, isLiving, isOut } from "../creature.ts";
import { hullOf } from "../hulls.ts";
import type { Armor } from "../items.ts";
import { abilityModifier, modifier, overridden, sum } from "../modifiers.ts";
import type { SagaSettings } from "../settings.ts";
import { SIZE_TRAITS } from "../sizes.ts";
import type { Defense } from "../terms.ts";
import { hasTimed } from "../timed.ts";
import { LAST_STEP } from "../track.ts";
import type { VehicleParts } from "../vehicle.ts";
import { abilityFor } from "./adjustments.ts";
import { type Basis, trackModifiers } from "./basis.ts";
import { memberAt } from "./crew.ts";
import { amountOf, effectsOn } from "./effects.ts";
import { timedOn } from "./timed-modifiers.ts";
import { hasTrait } from "./traits.ts";

export interface Defenses {
  /** As it stands: without Dexterity while flat-footed or helpless. */
  reflex: Sum;
  flatFooted: Sum;
  fortitude: Sum;
  will: Sum;
  threshold: Sum;
}

/** The modifier of a score of 0. */
const NO_ABILITY = -5;

export function deriveDefenses(creature: Creature, basis: Basis, settings: SagaSettings): Defenses {
  const { overrides } = creature;
  const step = settings.lastStepKeepsPenalty
    ? Math.min(creature.step, LAST_STEP - 1)
    : creature.step;
  const track = trackModifiers(step, basis);

  const alert = overridden(reflex(creature, basis), overrides.reflex);
  const flat = overridden(loseDexterity(alert), overrides.flatFooted, "flatFootedByHand");
  const passing = (defense: Defense): Modifier[] => timedOn(creature, basis, [defense, "defenses"]);
  const caught =
    isHelpless(creature) &&
    (creature.nature !== "object" || creature.vehicle) &&
    settings.policy.helplessHaveNoDexterity
      ? zeroAbility(flat, "dex", "helpless")
      : flat;
  const fortitude = overridden(fortitudeOf(creature, basis), overrides.fortitude);
  const will = overridden(willOf(basis), overrides.will);
  const threshold = overridden(
    [
      { id: "fortitude", label: text("SAGA.Stat.fortitude"), value: sum(fortitude).total },
      modifier("size", SIZE_TRAITS[creature.size].threshold + hullOf(creature).threshold, "size"),
      ...effectsOn(basis, ["threshold"]),
    ],
    overrides.threshold,
  );

  const steady = [...alert, ...passing("reflex"), ...track];
  const unsteady = creature.vehicle && unsteadiness(creature, basis);
  const wary = sum(unsteady ? loseDexterity(steady, unsteady) : steady);
  const uncanny = overrides.flatFooted === null && !deniedDexterity(creature, basis, true);
  const flatFooted = uncanny
    ? wary
    : sum([...caught, ...loseDexterity(passing("reflex")), ...track]);
  return {
    reflex: isCaught(creature) ? flatFooted : wary,
    flatFooted,
    fortitude: sum([...fortitude, ...passing("fortitude"), ...track]),
    will: sum([
      ...(isOut(creature) ? zeroAbility(will, "wis", "unconscious") : will),
      ...passing("will"),
      ...track,
    ]),
    threshold: sum([
      ...threshold,
      ...timedOn(creature, basis, ["threshold", "fortitude", "defenses"]),
      ...(settings.fixedThreshold ? [] : track),
    ]),
  };
}

/** Uncanny Dodge keeps the bonus for someone who is only surprised. */
export function deniedDexterity(creature: Creature, basis: Basis, unaware: boolean): boolean {
  if (isHelpless(creature) || hasTimed(creature, "pinned")) return true;
  return (creature.flatFooted || unaware) && !hasTrait(basis, "uncannyDodge");
}

/** Whether it is off its guard against everyone. */
export function isCaught(creature: Creature): boolean {
  return creature.flatFooted || isHelpless(creature) || hasTimed(creature, "pinned");
}

function common(basis: Basis, defense: Defense, ...level: Modifier[]): Modifier[] {
  const classBonuses = basis.classes.map(({ id, name, system }) => ({
    id,
    label: text("SAGA.Modifier.class", { name }),
    value: system.defenses[defense],
    type: "class",
  }));
  const best = classBonuses.toSorted((a, b) => b.value - a.value).slice(0, 1);
  return [modifier("base", 10), ...level, ...best, ...effectsOn(basis, [defense, "defenses"])];
}

function heroicLevel(basis: Basis): Modifier {
  return modifier("heroicLevel", basis.heroicLevel.total);
}

function reflex(creature: Creature, basis: Basis): Modifier[] {
  if (creature.vehicle) return vehicleReflex(creature, creature.vehicle, basis);
  const { armor, abilities } = basis;
  const size = modifier("size", SIZE_TRAITS[creature.size].reflex, "size");
  if (creature.nature === "object") return [modifier("base", creature.moving ? 10 : 5), size];
  const attuned = armor?.system.attuned && hasTrait(basis, "attuneArmor");
  const cap =
    (armor?.system.maxDexterity ?? Infinity) + amountOf(basis, "maxDexterity") + (attuned ? 1 : 0);
  const dexterity = abilityModifier("dex", Math.min(abilities.dex, cap));
  const bonus = (armor?.system.reflex ?? 0) + amountOf(basis, "armorBonus") + (attuned ? 2 : 0);
  return [
    ...common(
      basis,
      "reflex",
      ...(armor ? levelOrArmor(basis, armor, bonus) : [heroicLevel(basis)]),
    ),
    abilities.dex > cap ? { ...dexterity, label: text("SAGA.Modifier.cappedDex") } : dexterity,
    size,
    modifier("naturalArmor", creature.naturalArmor, "naturalArmor"),
  ];
}

/** Armor takes the place of heroic level, unless a talent lets its wearer keep the better. */
function levelOrArmor(basis: Basis, { name }: Armor, value: number): Modifier[] {
  const level = heroicLevel(basis);
  const worn = { id: "armor", label: verbatim(name), value, type: "armor" };
  const improved = hasTrait(basis, "improvedArmoredDefense");
  const half = modifier("halfArmor", improved ? Math.floor(value / 2) : 0, "armor");
  const mayChoose = basis.armorProficient && (improved || hasTrait(basis, "armoredDefense"));
  return mayChoose && level.value + half.value > value
    ? [level, half, { ...worn, inactive: text("SAGA.Trait.armoredDefense") }]
    : [{ ...level, inactive: text("SAGA.Omitted.armorReplaces") }, worn];
}

function fortitudeOf(creature: Creature, basis: Basis): Modifier[] {
  const { armor, armorProficient, abilities } = basis;
  const ability = abilityFor(basis, "fortitude", isLiving(creature) ? "con" : "str");
  const own = [
    ...common(basis, "fortitude", heroicLevel(basis)),
    abilityModifier(ability, abilities[ability]),
  ];
  if (!armor) return own;
  const inactive = armorProficient ? undefined : text("SAGA.Omitted.armorUntrained");
  const value = armor.system.fortitude + amountOf(basis, "armorFortitude");
  return [...own, { id: "armor", label: verbatim(armor.name), value, type: "equipment", inactive }];
}

function willOf(basis: Basis): Modifier[] {
  const ability = abilityFor(basis, "will", "wis");
  return [
    ...common(basis, "will", heroicLevel(basis)),
    abilityModifier(ability, basis.abilities[ability]),
  ];
}

/** Dodge bonuses go whenever the Dexterity bonus does. A Dexterity penalty stays. */
export function loseDexterity(
  modifiers: Modifier[],
  inactive = text("SAGA.Omitted.flatFooted"),
): Modifier[] {
  return modifiers.map((each) =>
    (each.id === "dex" || each.id === "lightsaberDefense" || each.type === "dodge") &&
    each.value > 0
      ? { ...each, inactive }
      : each,
  );
}

function zeroAbility(modifiers: Modifier[], ability: "dex" | "wis", cause: string): Modifier[] {
  return [...modifiers.filter(({ id }) => id !== ability), modifier(cause, NO_ABILITY)];
}

/** Armor or the pilot's heroic level, whichever is better. */
export function vehicleReflex(
  creature: Creature,
  { armor }: VehicleParts,
  basis: Basis,
): Modifier[] {
  const seated = memberAt(basis, "pilot");
  const pilot = seated && !isOut(seated.system) ? seated : undefined;
  const level = pilot?.stats.heroicLevel.total ?? 0;
  const beaten = text("SAGA.Omitted.betterCounts");
  return [
    modifier("base", 10),
    { ...modifier("vehicleArmor", armor, "armor"), inactive: level > armor ? beaten : undefined },
    { ...modifier("pilotLevel", level), inactive: level > armor ? undefined : beaten },
    abilityModifier("dex", basis.abilities.dex),
    modifier("size", SIZE_TRAITS[creature.size].reflex, "size"),
    ...effectsOn(basis, ["reflex", "defenses"]),
    ...(pilot ? effectsOn(pilot.stats, ["vehicleReflex"]) : []),
  ];
}

/** Why a vehicle has lost its Dexterity bonus by the way it is being flown, if it has. */
export function unsteadiness(creature: Creature, basis: Basis): Text | undefined {
  const pilot = memberAt(basis, "pilot");
  if (hasTimed(creature, "outOfControl") || (pilot && isOut(pilot.system)))
    return text("SAGA.Timed.outOfControl");
  if (hasTimed(creature, "allOut")) return text("SAGA.Timed.allOut");
  return pilot && deniedDexterity(pilot.system, pilot.stats, false)
    ? text("SAGA.Omitted.pilotCaught")
    : undefined;
}
