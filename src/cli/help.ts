// The text of `stk --help`, made from the commands themselves.

import type { Command } from "./command.ts";

function table(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, help]) => `  ${name.padEnd(width)}  ${help}\n`).join("");
}

export function overview(commands: Record<string, Command>): string {
  const rows = Object.entries(commands).map(([name, { operand, summary }]): [string, string] => [
    `stk ${name} ${operand}`,
    summary,
  ]);
  rows.push(["stk COMMAND --help", "Show a command's options"], ["stk --version", "Print the version"]);
  return `Check, play and draw stk-kit figures and scenes.\n\n${
    table(rows)
  }\nA file named - is standard input.\n`;
}

export function commandHelp(name: string, { operand, summary, options }: Command): string {
  const rows = Object.entries(options).map(([option, { value, short, help }]): [string, string] => [
    `${short ? `-${short}, ` : ""}--${option}${value ? ` ${value}` : ""}`,
    help,
  ]);
  const usage = `Usage: stk ${name} ${operand}${rows.length ? " [options]" : ""}`;
  return `${summary}.\n\n${usage}\n${rows.length ? `\n${table(rows)}` : ""}`;
}
