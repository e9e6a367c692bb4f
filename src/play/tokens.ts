import { ActorModel } from "../data/actor-model.ts";
import { tokensOf } from "../data/refs.ts";

type TokenDefaults = foundry.data.PrototypeToken.UpdateData;

/** A hero is one person wherever their token is; each token of an NPC is another of its kind. */
export function tokenDefaults({ ruleset, stored, parent }: ActorModel): TokenDefaults {
  const { TOKEN_DISPLAY_MODES: SHOWN, TOKEN_DISPOSITIONS: SIDE } = CONST;
  const { hero = false, inanimate = false } = ruleset.actorTypes[parent.type] ?? {};
  const [first = null, second = null] = ruleset.pools;
  const space = ruleset.space(stored);
  return {
    actorLink: hero,
    appendNumber: !hero && !inanimate,
    disposition: hero ? SIDE.FRIENDLY : inanimate ? SIDE.NEUTRAL : SIDE.HOSTILE,
    sight: { enabled: hero },
    displayName: SHOWN.HOVER,
    displayBars: hero ? SHOWN.ALWAYS : SHOWN.OWNER,
    bar1: { attribute: first },
    bar2: { attribute: second },
    width: space,
    height: space,
  };
}

export async function resizeTokens({ ruleset, stored, parent: actor }: ActorModel): Promise<void> {
  const size = { width: ruleset.space(stored), height: ruleset.space(stored) };
  if (!actor.token) await actor.update({ prototypeToken: size });
  await Promise.all(tokensOf(actor).map((token) => token.update(size)));
}
