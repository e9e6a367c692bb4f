import * as v from "valibot";

/** Words for a user: a translation key and its arguments, put into a language only on screen. */
export interface Text {
  key: string;
  args?: Record<string, string | number | Text> | undefined;
}

export const textSchema: v.GenericSchema<Text> = v.object({
  key: v.string(),
  args: v.optional(
    v.record(v.string(), v.union([v.string(), v.number(), v.lazy(() => textSchema)])),
  ),
});

export function text(key: string, args?: Text["args"]): Text {
  return args ? { key, args } : { key };
}

/** Something that a user wrote, such as an item's name, where a `Text` is expected. */
export function verbatim(words: string): Text {
  return text("BB.Verbatim", { words });
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** Something that stops an action before it changes anything, with a reason for the user. */
export class UserError extends Error {
  readonly reason: Text;

  constructor(key: string, args?: Text["args"]) {
    super(key);
    this.reason = text(key, args);
  }
}

/** The work's result or, if it cannot be done, the reason. */
export function orUserError<T>(work: () => T): T | UserError {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}
