// Starts the Chromium that is on the PATH, or the one that $CHROMIUM names.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

export function findProgram(names) {
  const candidates = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`no ${names[0]} on the PATH: install it`);
  return found;
}

export function findChromium() {
  return process.env.CHROMIUM ?? findProgram(NAMES);
}

export function launch() {
  return chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
}
