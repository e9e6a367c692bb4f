import { isRecord } from "../../rules/core/records.ts";
import { TRAIT_EFFECTS } from "./format-2-traits.ts";

// Format 1 kept traits, proficiencies, knacks and rerolls in lists of their own. All are effects now.
// Cards hold copies of items and timed effects, which Undo compares with the real ones, so every
// copy is converted alike and has every field filled in.

type Data = Record<string, unknown>;

const LIMITS = { per: "always", uses: 1, costsForcePoint: false };
const DEFAULTS: Record<string, Data> = {
  modifier: { type: "untyped", scale: "fixed", most: 0 },
  option: { upTo: 0, shots: 1, lasts: false },
  suppress: { leaves: 0 },
  trigger: {
    asks: false,
    ...LIMITS,
    check: "none",
    who: "self",
    range: 0,
    needsSight: true,
    against: "none",
    descriptors: [],
  },
};
const NEW_IN_RESULTS = {
  endsPersistent: false,
  regainsPower: "none",
  extraAction: "none",
  tether: "none",
};
const RESULT = {
  difficulty: 0,
  damage: "",
  damageType: "untyped",
  steps: 0,
  prone: false,
  healsPerLevel: 0,
  ...NEW_IN_RESULTS,
  againstTarget: false,
  lasts: "nextTurn",
  spentBy: "nothing",
  says: "",
};

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function rowsOf(value: unknown): Data[] {
  return listOf(value).filter(isRecord);
}

function wholeEffect({ while: states, ...effect }: Data): Data {
  const kind = typeof effect.kind === "string" ? effect.kind : "modifier";
  return {
    kind,
    ...DEFAULTS[kind],
    ...effect,
    ...(kind !== "proficiency" && { when: [...listOf(effect.when), ...listOf(states)] }),
    ...(kind === "option" && { effects: rowsOf(effect.effects).map(wholeEffect) }),
    ...(kind === "trigger" && {
      results: rowsOf(effect.results).map((each) => ({
        ...RESULT,
        ...each,
        effects: rowsOf(each.effects).map(wholeEffect),
      })),
    }),
  };
}

/** An item, a result or a timed effect, with its several lists as one. */
function joinLists(holder: Data): void {
  const traits = listOf(holder.traits).map(String);
  const isItem = "knacks" in holder;
  holder.effects = [
    ...rowsOf(holder.effects),
    ...traits.flatMap((trait) => TRAIT_EFFECTS[trait] ?? { kind: "grant", trait }),
    ...listOf(isItem && holder.proficiencies).map((proficiency) => ({
      kind: "proficiency",
      proficiency,
    })),
    ...rowsOf(holder.knacks).map(({ kind, skill }) => ({ kind: "skill", benefit: kind, skill })),
    ...rowsOf(holder.rerolls).map((reroll) => ({ ...reroll, kind: "reroll" })),
  ].map(wholeEffect);
  for (const key of ["traits", "knacks", "rerolls", ...(isItem ? ["proficiencies"] : [])])
    Reflect.deleteProperty(holder, key);
}

/** The handlers whose work a result now does. */
const HANDLER_RESULTS: Record<string, Data> = {
  battleMeditation: { tether: "range" },
  bornLeader: { tether: "sight" },
  coordinate: {},
  equilibrium: { endsPersistent: true },
  rally: {},
  regainPower: { regainsPower: "any" },
  regainTelekinetic: { regainsPower: "telekinetic" },
};

function convertActivation(activation: Data): void {
  const { handler } = activation;
  activation.when = handler === "rally" ? ["target:belowHalf"] : [];
  const added = HANDLER_RESULTS[String(handler)];
  if (!added) return;
  const stored = rowsOf(activation.results);
  const results = stored.length > 0 ? stored : [{ ...RESULT, effects: [] }];
  Object.assign(activation, {
    handler: "none",
    results: results.map((each) => ({ ...each, ...added })),
  });
  if (handler !== "coordinate") return;
  for (const effect of stored.flatMap((result) => rowsOf(result.effects)))
    if (effect.kind === "modifier")
      Object.assign(effect, { scale: "copies", most: 5 * Math.abs(Number(effect.value)) });
}

/** Converts whatever holds effects, at any depth of an actor's, an item's or a card's data. */
export function convertEffects(data: unknown): void {
  if (Array.isArray(data)) return data.forEach(convertEffects);
  if (!isRecord(data)) return;
  Object.values(data).forEach(convertEffects);
  if (
    rowsOf(data.effects).some((each) => "when" in each) ||
    ("traits" in data && "effects" in data)
  )
    joinLists(data);
  if ("healsPerLevel" in data) Object.assign(data, NEW_IN_RESULTS);
  if ("fromLevel" in data && "handler" in data) convertActivation(data);
  if (data.kind === "powerAttack")
    Object.assign(data, { kind: "option", name: "Power Attack", detail: "powerAttack" });
  if (data.type === "offerFervor")
    Object.assign(data, {
      type: "fireTrigger",
      using: "talent-ignite-fervor-trigger0",
      others: [],
    });
  if (data.kind === "bestowed" && data.detail === "meleeDefense") data.kind = "option";
}
