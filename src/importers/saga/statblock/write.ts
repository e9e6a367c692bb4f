import type { Character } from "../../../rules/saga/building/character.ts";
import { isNatural } from "../../../rules/saga/building/choices.ts";
import type { Creature } from "../../../rules/saga/model/creature.ts";
import { hasAbility } from "../../../rules/saga/model/derive/basis.ts";
import { derive, type Stats } from "../../../rules/saga/model/derive/index.ts";
import { ROLE_FOR } from "../../../rules/saga/model/derive/vehicle.ts";
import { spaceOf } from "../../../rules/saga/model/hulls.ts";
import { itemsOfType, keyOf, type SagaItem } from "../../../rules/saga/model/items.ts";
import type { SagaSettings } from "../../../rules/saga/model/settings.ts";
import { type Skill, SKILLS } from "../../../rules/saga/model/skills.ts";
import { ABILITIES, MOVEMENTS } from "../../../rules/saga/model/terms.ts";
import { CREW_QUALITY, type VehicleParts } from "../../../rules/saga/model/vehicle.ts";
import { featureName, type FeatureType } from "../features.ts";
import { capitalised, skillName } from "../names.ts";
import { QUALITIES } from "./belongings.ts";
import { figuresOf } from "./values.ts";
import { attackLines, damageNotes } from "./write-attacks.ts";
import { bonus, joined, part, squares } from "./write-words.ts";

// The labels are the book's and in English, since they are the format that is read back.

/** An actor in the book's layout, as it is when unhurt and alone. */
export function writeStatBlock(name: string, given: Character, settings: SagaSettings): string {
  const { creature, items } = rested(given);
  const stats = derive(creature, items, settings);
  const { vehicle } = creature;
  const figures = figuresOf(creature, stats);
  const isObject = creature.nature === "object" && !vehicle;
  const scores = ABILITIES.values.slice(0, isObject ? 1 : vehicle ? 4 : 6);
  const named = (type: FeatureType): string =>
    counted(
      itemsOfType(items, type)
        .filter((item) => keyOf(item) !== QUALITIES)
        .map(featureName),
    );
  const sturdiness = joined(
    "; ",
    `hp ${figures.hp}`,
    part("DR", figures.damageReduction),
    part("SR", figures.shieldRating),
    `Threshold ${figures.threshold}`,
  );
  const abilities = `Abilities ${scores.map((id) => `${capitalised(id)} ${hasAbility(creature, id) ? figures[id] : "—"}`).join(", ")}`;
  const size = capitalised(creature.size);
  if (isObject)
    return joined(
      "\n",
      name,
      `${size} object`,
      `Defenses Ref ${figures.reflex}`,
      `${sturdiness}; Break DC ${figures.breakDc}`,
      abilities,
    );

  const side = spaceOf(creature);
  return joined(
    "\n",
    `${name} CL ${stats.challengeLevel.total}`,
    `${size} ${vehicle ? hullName(vehicle) : career(creature, stats)}`.trim(),
    joined(
      "; ",
      part("Destiny", creature.destinyPoints),
      part("Force", creature.forcePoints),
      part("Dark Side", creature.darkSide),
    ),
    `Init ${bonus(figures.initiative)}; Senses ${joined("; ", SIGHT[stats.vision], skill("perception", stats))}`,
    part("Languages", creature.languages.join(", ")),
    `Defenses Ref ${figures.reflex} (flat-footed ${figures.flatFooted}), Fort ${figures.fortitude}${vehicle ? `; +${vehicle.armor} armor` : `, Will ${figures.will}`}`,
    sturdiness,
    `Speed ${speeds(creature, stats)}`,
    ...(vehicle
      ? stats.attacks.map(
          (gun) => `Ranged ${gun.weapon.name} ${bonus(gun.toHit.total)} (see below)`,
        )
      : attackLines(creature, stats)),
    `Fighting Space ${side}x${side}; ${vehicle ? `Cover ${COVER[vehicle.cover]}` : `Reach ${squares(figures.reach)}`}`,
    `Base Atk ${bonus(vehicle && creature.overrides.baseAttack === null ? CREW_QUALITY[vehicle.quality].attack : figures.baseAttack)}; Grp ${bonus(figures.grapple)}`,
    part(`Force Powers Known (${skill("useTheForce", stats)}):`, named("power")),
    part("Force Secrets", named("secret")),
    part("Force Techniques", named("technique")),
    abilities,
    part(
      "Special Qualities",
      itemsOfType(items, "feat").find((item) => keyOf(item) === QUALITIES)?.system.reminder ?? "",
    ),
    part("Talents", named("talent")),
    part("Feats", named("feat")),
    part(
      "Skills",
      SKILLS.values
        .filter((id) => isNotable(id, creature, stats))
        .map((id) => skill(id, stats))
        .join(", "),
    ),
    part(
      "Possessions",
      joined(
        ", ",
        counted(items.map(possession).filter(Boolean)),
        creature.credits > 0 ? `${creature.credits} credits` : "",
      ),
    ),
    ...(vehicle ? shipLines(vehicle, stats) : []),
  );
}

const SIGHT = { normal: "", lowLight: "low-light vision", dark: "darkvision" };
const COVER = { none: "none", cover: "+5", improved: "+10", total: "total" };
const HULL_NAMES = {
  speeder: "ground vehicle (speeder)",
  walker: "ground vehicle (walker)",
  airspeeder: "air vehicle (airspeeder)",
  starfighter: "starfighter",
  transport: "space transport",
  capitalShip: "capital ship",
};

function rested({ creature, items }: Character): Character {
  const { vehicle } = creature;
  const scale = MOVEMENTS.values.some((movement) => creature.speeds[movement] > 0)
    ? "character"
    : "starship";
  return {
    creature: {
      ...creature,
      step: 0,
      timed: [],
      prone: false,
      flatFooted: false,
      helpless: false,
      moving: false,
      ...(vehicle && { vehicle: { ...vehicle, scale } }),
    },
    items: items.map((item) =>
      item.type === "weapon"
        ? { ...item, system: { ...item.system, mode: "lethal", step: 0 } }
        : item,
    ),
  };
}

function counted(names: string[]): string {
  return [...new Set(names)]
    .sort()
    .map((name) => {
      const count = names.filter((each) => each === name).length;
      return count > 1 ? `${name} (${count})` : name;
    })
    .join(", ");
}

function skill(id: Skill, { skills }: Stats): string {
  return `${skillName(id)} ${bonus(skills[id].total)}`;
}

/** Whether a reader could not work it out from the level and the ability. */
function isNotable(id: Skill, { skills, vehicle, overrides }: Creature, stats: Stats): boolean {
  return (
    skills[id].override !== null ||
    (vehicle
      ? id in ROLE_FOR
      : stats.knacks[id].has("trained") || skills[id].focus || overrides.level !== null)
  );
}

function career({ species, nature }: Creature, stats: Stats): string {
  const name = stats.species?.name ?? species;
  const classes = stats.classes.map((each) => `${each.name} ${each.system.levels}`).join("/");
  return joined(
    " ",
    classes.startsWith(`${name} `) ? "" : name,
    nature === "droid" && !/droid/i.test(name) ? "droid" : "",
    classes,
  );
}

function hullName({ hull, kind }: VehicleParts): string {
  return joined(" ", hull === "plain" ? "" : `(${hull})`, HULL_NAMES[kind]);
}

function speeds({ vehicle }: Creature, stats: Stats): string {
  const own =
    vehicle?.scale === "starship"
      ? []
      : MOVEMENTS.values.filter((movement) => stats.speeds[movement].total > 0);
  const all = joined(
    ", ",
    ...own.map((movement) =>
      joined(" ", movement === "land" ? "" : movement, squares(stats.speeds[movement].total)),
    ),
    vehicle?.starshipSpeed ? `fly ${squares(vehicle.starshipSpeed)} (starship scale)` : "",
  );
  return joined(
    " ",
    all || squares(0),
    vehicle?.topSpeed ? `(max. velocity ${vehicle.topSpeed} km/h)` : "",
  );
}

function possession(item: SagaItem): string {
  const { type, name, system } = item;
  if (type === "armor")
    return `${name} (${joined(", ", `+${system.reflex} armor`, system.fortitude > 0 ? `+${system.fortitude} equipment` : "", system.equipped ? "" : "carried")})`;
  if (type === "equipment") return system.quantity === 1 ? name : `${name} (${system.quantity})`;
  if (type !== "weapon" || isNatural(item) || system.mounting.station !== "none") return "";
  return system.ammunition === "itself" ? `${name} (${system.shots.value})` : name;
}

function shipLines(vehicle: VehicleParts, { attacks }: Stats): string[] {
  const { crewSize, socket, quality, passengers, cargo, hyperdrive, price, usedPrice } = vehicle;
  const loaded = attacks.filter(({ weapon }) => weapon.system.shots.max > 0);
  return [
    `Crew ${crewSize}${socket ? " plus astromech droid" : ""} (${quality}); Passengers ${passengers || "none"}`,
    `Cargo ${cargo} kg`,
    part(
      "Payload",
      loaded.map(({ weapon }) => `${weapon.system.shots.max} ${weapon.name}`).join(", "),
    ),
    part("Hyperdrive:", hyperdrive),
    joined(" ", part("Cost", price), price && usedPrice ? `(${usedPrice} used)` : ""),
    ...attacks.map((attack) => {
      const {
        name,
        system: { mounting, autofire },
      } = attack.weapon;
      const crew =
        mounting.extraGunners > 0 ? `${mounting.extraGunners + 1} gunners` : mounting.station;
      const { total } = attack.toHit;
      const notes = joined(
        ", ",
        autofire === "setting" ? `${bonus(total - 5)} autofire` : "",
        mounting.capital ? `${bonus(total - 20)} against targets smaller than Colossal` : "",
      );
      return `${name} (${crew})\nAtk ${bonus(total)}${notes ? ` (${notes})` : ""}, Dmg ${damageNotes(attack)}`;
    }),
  ];
}
