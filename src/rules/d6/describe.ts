import { DIE } from "../core/die-codes.ts";
import { stack } from "../core/modifiers.ts";
import { text, type Text } from "../core/text.ts";
import { type Declaration, isMove } from "./declaration.ts";
import { type Attack, dice, type Pool } from "./derive.ts";
import type { D6Actor, D6World } from "./types.ts";

export function attackIn({ stats }: D6Actor, { kind, using }: Declaration): Attack | undefined {
  return kind === "attack" ? stats.attacks.find(({ id }) => id === using) : undefined;
}

/** What a declared action rolls. A move rolls Dexterity for its place. Null if the weapon or skill is gone. */
export function poolFor(actor: D6Actor, deed: Declaration): Pool | null {
  const named = { skill: deed.using, medpac: "medicine", walk: "dexterity", run: "dexterity" };
  const id = deed.kind === "attack" ? attackIn(actor, deed)?.skill : named[deed.kind];
  const pool = actor.stats.pools.find((each) => each.id === id);
  if (!pool) return null;
  const extra = dice("extra", text("D6.Choice.extraDice"), deed.extraDice * DIE);
  const switchedOff = (modifier: string): boolean => deed.switchedOff.includes(modifier);
  return { ...pool, sum: stack([...pool.sum.terms, extra], { addingTypes: [], switchedOff }) };
}

export function targetsOf({ targets }: Declaration, world: D6World): D6Actor[] {
  return targets.filter((ref) => world.has(ref)).map((ref) => world.actor(ref));
}

/** A declared action in a few words, such as "Blaster pistol → Talia". */
export function describeDeed(actor: D6Actor, deed: Declaration, world: D6World): Text {
  const own = deed.kind === "skill" ? poolFor(actor, deed) : attackIn(actor, deed);
  const name = own?.label ?? text(`D6.Action.${deed.kind}`);
  const { metres, note: words } = deed;
  const what = isMove(deed) && metres !== null ? text("D6.Deed.far", { name, metres }) : name;
  const seen = targetsOf(deed, world).filter(({ hidden }) => !hidden);
  const whom = [...seen.map((each) => each.name), words].filter(Boolean).join(", ");
  return whom ? text("D6.Deed.aimed", { what, whom }) : what;
}

export function describeAll(actor: D6Actor, deeds: Declaration[], world: D6World): Text {
  const [first = text("D6.Deed.nothing"), ...rest] = deeds.map((deed) =>
    describeDeed(actor, deed, world),
  );
  return rest.reduce((earlier, later) => text("D6.Deed.then", { earlier, later }), first);
}
