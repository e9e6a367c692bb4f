import * as v from "valibot";
import { BuildError } from "../errors.ts";
import { MANIFEST, served } from "../project.ts";
import type { ActorDocument } from "./actors.ts";
import { basics, idOf } from "./documents.ts";

const SQUARE_PIXELS = 100;

const WALL_KINDS = {
  wall: { move: 20, sight: 20, light: 20, sound: 20, door: 0 },
  door: { move: 20, sight: 20, light: 20, sound: 20, door: 1 },
  // As Foundry's Window tool draws it, but clear from across the map.
  window: {
    move: 20,
    sight: 30,
    light: 30,
    sound: 20,
    door: 0,
    threshold: { sight: 200, light: 200, sound: null, attenuation: false },
  },
};

const squares = v.pipe(v.number(), v.integer(), v.minValue(0));
const point = v.strictTuple([squares, squares]);

const wallSchema = v.strictObject({
  kind: v.optional(v.picklist(["wall", "door", "window"]), "wall"),
  through: v.pipe(v.array(point), v.minLength(2)),
});

const tokenSchema = v.strictObject({ actor: v.string(), name: v.optional(v.string()), at: point });

export const sceneSchema = v.strictObject({
  name: v.string(),
  map: v.string(),
  size: point,
  /** What one square measures, if not the manifest's default. */
  square: v.optional(v.strictObject({ distance: v.number(), units: v.string() })),
  walls: v.array(wallSchema),
  lowObjects: v.optional(v.array(point), []),
  tokens: v.array(tokenSchema),
});

function buildWalls(
  address: string,
  { kind, through }: v.InferOutput<typeof wallSchema>,
): object[] {
  return through.flatMap((from, index) => {
    const to = through[index + 1];
    if (!to) return [];
    const c = [...from, ...to].map((line) => line * SQUARE_PIXELS);
    return {
      _id: idOf(`${address}/${c.join()}`),
      c,
      ...WALL_KINDS[kind],
      ds: 0,
      dir: 0,
      flags: {},
    };
  });
}

function buildLowObjects(address: string, squares: [number, number][]): object[] {
  const side = SQUARE_PIXELS;
  const behavior = {
    _id: idOf(`${address}/low/behavior`),
    name: "Low objects",
    type: `${MANIFEST.id}.terrain`,
    system: { low: true, haze: "none", darkness: "none" },
    disabled: false,
  };
  const shapes = squares.map(([x, y]) => ({
    type: "rectangle",
    x: x * side,
    y: y * side,
    width: side,
    height: side,
    rotation: 0,
    hole: false,
  }));
  const region = {
    _id: idOf(`${address}/low`),
    name: "Low crates",
    color: "#8a9a5b",
    shapes,
    behaviors: [behavior],
  };
  return squares.length > 0 ? [region] : [];
}

function buildToken(
  address: string,
  token: v.InferOutput<typeof tokenSchema>,
  actors: Map<string, ActorDocument>,
): object {
  const actor = actors.get(token.actor);
  if (!actor) throw new BuildError(`tokens: ${token.actor} is not among the adventure's actors`);
  const name = token.name ?? actor.name;
  const _id = idOf(`${address}/${name}`);
  const prototype = { ...actor.prototypeToken };
  // Only a prototype has this field.
  delete prototype.appendNumber;
  return {
    ...prototype,
    _id,
    name,
    actorId: actor._id,
    ...(prototype.actorLink ? {} : { delta: { _id, name, system: {}, items: [], effects: [] } }),
    x: token.at[0] * SQUARE_PIXELS,
    y: token.at[1] * SQUARE_PIXELS,
    elevation: 0,
    hidden: false,
    flags: {},
  };
}

/** In v13's form. If v14 loses the image, the system puts it back from the flag. */
export function buildScene(
  address: string,
  scene: v.InferOutput<typeof sceneSchema>,
  actors: Map<string, ActorDocument>,
): object {
  const image = served(`assets/maps/${scene.map}.svg`);
  return {
    ...basics(address),
    flags: { [MANIFEST.id]: { image } },
    name: scene.name,
    navigation: true,
    width: scene.size[0] * SQUARE_PIXELS,
    height: scene.size[1] * SQUARE_PIXELS,
    padding: 0,
    background: { src: image },
    backgroundColor: "#0b0f16",
    grid: { ...MANIFEST.grid, ...scene.square, size: SQUARE_PIXELS },
    tokenVision: false,
    fog: { exploration: false },
    environment: { darknessLevel: 0, globalLight: { enabled: true } },
    ...Object.fromEntries(
      ["drawings", "lights", "notes", "sounds", "templates", "tiles"].map((kind) => [kind, []]),
    ),
    walls: scene.walls.flatMap((wall) => buildWalls(address, wall)),
    regions: buildLowObjects(address, scene.lowObjects),
    tokens: scene.tokens.map((token) => buildToken(address, token, actors)),
  };
}
