import * as v from "valibot";

/** A mistake in what is being built. Its message is all that the user needs to see. */
export class BuildError extends Error {}

/** Names `place` in any error that `work` throws. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    if (!(cause instanceof Error)) throw cause;
    throw new BuildError(`${place}: ${cause.message}`, { cause });
  }
}

export function parse<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  const problems = result.issues.map((issue) => {
    const problem = issue.expected === "never" ? "unknown key" : issue.message;
    return [v.getDotPath(issue), problem].filter(Boolean).join(": ");
  });
  throw new BuildError(problems.join("; "));
}
