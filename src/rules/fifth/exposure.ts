import { ActionForm, labelled } from "../core/action-form.ts";
import type { Target } from "../core/intent.ts";
import { options } from "../core/schema.ts";
import type { Point, Space } from "../grid/types.ts";
import type { Casting } from "./casting.ts";
import type { Cover } from "./edition.ts";
import { screensOf } from "./map/sight.ts";
import type { Attempt } from "./steps/parts.ts";
import { readAttempt } from "./steps/tests.ts";
import type { FifthWorld } from "./types.ts";
import { formFor } from "./words.ts";

/** How one target stands to an effect that needs no attack roll. */
export interface Exposure {
  form: ActionForm;
  cover: Cover | null;
  /** The GM's ruling on how much of an area reaches it. */
  share: "full" | "half" | "none";
  save: Attempt | null;
}

const SHARES = options("FIFTH.Share", ["full", "half", "none"]);

export function readExposure(
  { user, use }: Casting,
  { ref, choices }: Target,
  from: Space | Point | null,
  world: FifthWorld,
): Exposure {
  const { delivery, save: name, area, fear } = use.item.system;
  const form = formFor(choices);
  const screens = screensOf(from, world.actor(ref), { attacker: user.ref, melee: false }, world);
  const cover = ref === user.ref ? null : world.settings.edition.readCover(form, screens);
  const blocked = cover?.total && !area.spreads;
  const share =
    area.shape === "none" ? "full" : form.pick("share", labelled(SHARES), "full", { folded: true });
  const save: Attempt = {
    kind: "save",
    actor: ref,
    name,
    choices,
    opponent: user.ref,
    cover: cover?.bonus,
    fear,
  };
  if (delivery === "save") readAttempt(save, world, form);
  return {
    form,
    cover,
    share: blocked && area.shape !== "none" ? "none" : share,
    save: delivery === "save" ? save : null,
  };
}
