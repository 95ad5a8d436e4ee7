// The `stk` command, for Deno and Node. This folder is the only part of the kit that touches files.

import process from "node:process";
import manifest from "../../package.json" with { type: "json" };
import { toProblem } from "../format/problem.ts";
import { check } from "./check.ts";
import { type Command, readArguments, unknownWord, UsageError } from "./command.ts";
import { commandHelp, overview } from "./help.ts";
import { mount } from "./mount.ts";
import { print, report } from "./output.ts";
import { render } from "./render.ts";
import { run } from "./run.ts";

const COMMANDS: Record<string, Command> = { check, mount, run, render };

const SUCCESS = 0;
const BAD_INPUT = 1;
const BAD_USAGE = 2;

function findCommand(name: string): Command {
  if (Object.hasOwn(COMMANDS, name)) return COMMANDS[name];
  throw unknownWord("command", name, [...Object.keys(COMMANDS), "--help", "--version"]);
}

async function main([name = "--help", ...args]: string[]): Promise<number> {
  let subject = "stk";
  try {
    if (name === "--version" || name === "-v") {
      await print(`${manifest.version}\n`);
    } else if (["--help", "-h", "help"].includes(name)) {
      await print(args[0] ? commandHelp(args[0], findCommand(args[0])) : overview(COMMANDS));
    } else {
      const command = findCommand(name);
      const { files, options } = readArguments(command, args);
      if (options.help) return await main(["help", name]);
      if (!files.length || (files.length > 1 && !command.operand.endsWith("…"))) {
        throw new UsageError(
          `${files.length ? "one file at a time" : "no file given"}: stk ${name} ${command.operand}`,
        );
      }
      subject = files[0];
      if (await command.run(files, options) === false) return BAD_INPUT;
    }
    return SUCCESS;
  } catch (error) {
    // The reader of a pipe, such as `head`, has seen enough.
    if ((error as { code?: string })?.code === "EPIPE") return SUCCESS;
    const isUsage = error instanceof UsageError;
    report(isUsage ? "stk" : subject, "error", toProblem(error).message);
    return isUsage ? BAD_USAGE : BAD_INPUT;
  }
}

// A failed write reaches `print`'s caller. Without listeners it would also end in a stack trace.
process.stdout.on("error", () => {});
process.stderr.on("error", () => {});
process.exitCode = await main(process.argv.slice(2));
