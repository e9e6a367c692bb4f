import { diff } from "../../core/changes.ts";
import { recordOf } from "../../core/records.ts";
import { advance } from "./advance.ts";
import { type Character, judge, type Judged, levelOf, type Library } from "./character.ts";
import { type Draft, type Slot, SLOTS, withPicks } from "./draft.ts";
import { type Owed, owedBy } from "./owed.ts";
import { scoresOf } from "./scores.ts";

/** A level in the making. */
export interface Plan {
  library: Library;
  /** The choices that count, which is no more than is owed. */
  draft: Draft;
  before: Judged;
  after: Judged;
  owed: Owed;
  first: boolean;
}

export function planLevel(character: Character, chosen: Draft, library: Library): Plan {
  const before = judge(character, library);
  const draft = { ...chosen, scores: scoresOf(chosen) };
  const after = advance(before, draft, library);
  const owed = owedBy(draft.class, before, after, library);
  const kept = within(draft, owed);
  // Dropping one choice can cost others, as Force Training does its powers.
  if (diff(draft, kept).length > 0) return planLevel(character, kept, library);
  return { library, draft, before, after, owed, first: levelOf(before) === 0 };
}

function within(draft: Draft, owed: Owed): Draft {
  const picks = recordOf(SLOTS.values, (slot) => draft.picks[slot].slice(0, owed[slot]));
  return {
    ...draft,
    picks,
    increases: draft.increases.slice(0, owed.increases),
    skills: draft.skills.slice(0, owed.skills - picks.skills.length),
    languages: draft.languages.slice(0, owed.languages),
  };
}

/** How the character would stand with a changed draft. */
export function standingWith({ before, library }: Plan, draft: Draft): Judged {
  return advance(before, draft, library);
}

/** The draft with room for one more pick: if the slot is full, its last one makes way. */
export function withRoom({ draft, owed }: Plan, slot: Slot): Draft {
  return withPicks(draft, slot, draft.picks[slot].slice(0, Math.max(0, owed[slot] - 1)));
}
