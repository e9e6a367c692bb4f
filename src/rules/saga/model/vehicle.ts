import {
  boolean,
  choice,
  group,
  integer,
  list,
  options,
  type Stored,
  string,
  type ValueOf,
} from "../../core/schema.ts";

export const ROLES = options("SAGA.Role", [
  "pilot",
  "copilot",
  "gunner",
  "commander",
  "operator",
  "engineer",
  "passenger",
]);
export type Role = ValueOf<typeof ROLES>;

const KINDS = options("SAGA.VehicleKind", [
  "speeder",
  "walker",
  "airspeeder",
  "starfighter",
  "transport",
  "capitalShip",
]);
export const HULL_CLASSES = options("SAGA.Hull", ["plain", "frigate", "cruiser", "station"]);
export const VEHICLE_SCALES = options("SAGA.VehicleScale", ["character", "starship"]);
export const CREW_QUALITIES = options("SAGA.CrewQuality", [
  "untrained",
  "normal",
  "skilled",
  "expert",
  "ace",
]);

/** What the unnamed crew in the empty seats bring to attacks, checks and the challenge level. */
export const CREW_QUALITY = {
  untrained: { attack: -5, check: 0, challenge: -1 },
  normal: { attack: 0, check: 5, challenge: 0 },
  skilled: { attack: 2, check: 6, challenge: 1 },
  expert: { attack: 5, check: 8, challenge: 2 },
  ace: { attack: 10, check: 12, challenge: 4 },
};

/** A gunner's seat is at one weapon. Any other has none. */
/** A capital ship costs millions, and holds thousands of tons. */
export const VAST = 999_999_999_999;

const seatSchema = group({ actor: string(), role: choice(ROLES), weapon: string() });
export type CrewSeat = Stored<typeof seatSchema>;
export type Station = Omit<CrewSeat, "actor">;

/** What a vehicle stores beyond what any object does. */
export const vehiclePartsSchema = group({
  kind: choice(KINDS, "starfighter"),
  /** Colossal vehicles come in larger classes still. */
  hull: choice(HULL_CLASSES),
  armor: integer(0, 0, 99),
  /** In starship squares. 0 for one that cannot fight at that scale. */
  starshipSpeed: integer(0, 0, 99),
  /** In kilometres an hour. */
  topSpeed: integer(0),
  scale: choice(VEHICLE_SCALES),
  quality: choice(CREW_QUALITIES, "normal"),
  /** With a normal crew. */
  challengeLevel: integer(1, 0, 99),
  crewSize: integer(1),
  passengers: integer(0),
  cover: choice(options("SAGA.Cover", ["none", "cover", "improved", "total"]), "total"),
  /** One more place, for a droid, which has only ordinary cover there. */
  socket: boolean(),
  /** In kilograms. */
  cargo: integer(0, 0, VAST),
  hyperdrive: string(),
  price: integer(0, 0, VAST),
  usedPrice: integer(0, 0, VAST),
  shieldsDown: boolean(),
  seats: list(seatSchema),
});
export type VehicleParts = Stored<typeof vehiclePartsSchema>;

/** What a weapon has for being built into a vehicle. With no station it is mere cargo there. */
export const mountingSchema = group({
  station: choice(options("SAGA.Role", ["none", "pilot", "copilot", "gunner"])),
  multiplier: integer(1, 1, 99),
  starshipRange: group({
    pointBlank: integer(1),
    short: integer(2),
    medium: integer(5),
    long: integer(10),
  }),
  /** Gunners beyond the first, in a battery. */
  extraGunners: integer(0, 0, 99),
  /** It is made for capital ships, and can hardly track anything smaller. */
  capital: boolean(),
  /** Fired after aiming, it comes round again if it misses. */
  guided: boolean(),
  tractor: boolean(),
});

/** In place of a seat's key: the first that nobody has. */
export const FREE_SEAT = "free";
