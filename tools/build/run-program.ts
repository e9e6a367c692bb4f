import type { Command } from "commander";
import { BuildError } from "./errors.ts";

/** A user's mistake, or a refusal by the operating system, needs no stack trace. A bug does. */
export async function runProgram(program: Command): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof BuildError) program.error(error.message);
    if (error instanceof Error && "syscall" in error) program.error(error.message);
    throw error;
  }
}
