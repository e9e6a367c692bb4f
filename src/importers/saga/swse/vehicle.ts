import { clamp } from "es-toolkit";
import { LARGEST_NUMBER } from "../../../rules/core/schema.ts";
import {
  CREW_QUALITIES,
  HULL_CLASSES,
  type VehicleParts,
} from "../../../rules/saga/model/vehicle.ts";
import { Draft } from "../draft.ts";
import { mentioned } from "../names.ts";
import { coverIn, KILOGRAMS_PER_TON, vehicleKind } from "../statblock/vehicle.ts";
import { numberAt, numberOfKey, type TheirActor, valuesOfKey } from "./export.ts";
import { reportChanges } from "./gear.ts";

const READ = [
  "vehicleSubType",
  "baseStrength",
  "baseDexterity",
  "baseIntelligence",
  "hitPointEq",
  "armorReflexDefenseBonus",
  "damageReduction",
  "shieldRating",
  "speedCharacterScale",
  "speedStarshipScale",
  "maximumVelocity",
  "crew",
  "crewQuality",
  "passengers",
  "cover",
  "cargoCapacity",
  "cost",
];

/** A vehicle's numbers are on its base type or, in later versions, on the actor. */
export function readVehicle(draft: Draft, actor: TheirActor, vehicle: VehicleParts): void {
  const { creature } = draft;
  const bases = [...actor.items.filter(({ type }) => type === "vehicleBaseType"), actor];
  const number = (key: string, most = LARGEST_NUMBER): number =>
    clamp(Math.round(numberOfKey(bases, key) ?? 0), 0, most);
  const words = (key: string): string => valuesOfKey(bases, key).join(" ");
  const systems = actor.items
    .filter(({ type }) => type === "vehicleSystem")
    .map(({ name }) => name);

  for (const [ability, key] of [
    ["str", "baseStrength"],
    ["dex", "baseDexterity"],
    ["int", "baseIntelligence"],
  ] as const)
    creature.abilities[ability] =
      number(key, 999) ||
      clamp(Math.round(numberAt(actor.system, `abilities.${ability}.base`) ?? 10), 0, 999);
  vehicle.kind = vehicleKind(words("vehicleSubType") || "starfighter");
  vehicle.hull =
    mentioned(
      HULL_CLASSES,
      actor.items
        .filter(({ type }) => type === "trait")
        .map(({ name }) => name)
        .join(" "),
    ) ?? "plain";
  vehicle.armor = number("armorReflexDefenseBonus", 99);
  vehicle.starshipSpeed = number("speedStarshipScale", 99);
  vehicle.topSpeed = number("maximumVelocity");
  vehicle.quality = mentioned(CREW_QUALITIES, words("crewQuality")) ?? "normal";
  vehicle.crewSize = number("crew");
  vehicle.passengers = number("passengers");
  vehicle.price = number("cost");
  vehicle.cover = coverIn(words("cover"));
  vehicle.cargo = clamp(
    Math.round((numberOfKey(bases, "cargoCapacity") ?? 0) * KILOGRAMS_PER_TON),
    0,
    LARGEST_NUMBER,
  );
  vehicle.socket = systems.some((name) => /droid socket/i.test(name));
  vehicle.hyperdrive =
    systems.find((name) => /^hyperdrive/i.test(name))?.replace(/^hyperdrive\W*/i, "") ?? "";
  const flies = vehicle.kind !== "speeder" && vehicle.kind !== "walker";
  creature.speeds = {
    ...creature.speeds,
    land: 0,
    [flies ? "fly" : "land"]: number("speedCharacterScale"),
  };
  if (number("damageReduction") > 0)
    creature.reductions = [
      { value: number("damageReduction"), bypassedBy: [], stopsLightsabers: false },
    ];
  for (const base of bases) reportChanges(draft, base, READ);
}
