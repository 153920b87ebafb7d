// Turns TypeScript into JavaScript with whatever this computer has. Types are not checked, as under Vitest.
"use strict";

const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const nodeModule = require("node:module");
const path = require("node:path");
const vm = require("node:vm");
const { isFile } = require("./project.cjs");

/** @typedef {{ path: string, source: string, needsTypeScript?: string }} Input */
/** @typedef {import("./project.cjs").Project} Project */

const INSTALL = "Run `npm install --save-dev typescript` in the project";

/** Its message is all that the learner needs to see. */
class Untranslatable extends Error {}

/**
 * The JavaScript of each input, with its source map in a last comment.
 * @param {Input[]} inputs
 * @param {Project} project
 * @returns {string[]}
 */
function translated(inputs, project) {
  const options = {
    target: "es2022",
    module: "esnext",
    inlineSourceMap: true,
    useDefineForClassFields: project.definesFields,
    experimentalDecorators: Boolean(project.options.experimentalDecorators),
  };
  const folder = installedTypeScript(project);
  if (!folder) return inputs.map(byNode);
  const library = path.join(folder, "lib", "typescript.js");
  if (!isFile(library)) return byCommand(inputs, options, path.join(folder, "bin", "tsc"));
  const typescript = loadQuickly(library);
  return inputs.map((input) => byLibrary(input, options, typescript));
}

/**
 * The project's own package, or else the one whose `tsc` is on the PATH.
 * @param {Project} project
 */
function installedTypeScript({ folders }) {
  const onThePath = (process.env.PATH ?? "").split(path.delimiter).filter((it) => isFile(path.join(it, "tsc")));
  const candidates = [
    ...folders.map((folder) => path.join(folder, "node_modules", "typescript")),
    // The command is a link into the package, or on Windows a script that lies near it.
    ...onThePath.flatMap((folder) => [
      path.join(fs.realpathSync(path.join(folder, "tsc")), "..", ".."),
      path.join(folder, "node_modules", "typescript"),
      path.join(folder, "..", "typescript"),
    ]),
  ];
  return candidates.find((it) => isFile(path.join(it, "bin", "tsc")) && isFile(path.join(it, "package.json")));
}

/**
 * Parsing the compiler's nine megabytes takes longer than a whole check, so its bytecode is kept.
 * @param {string} library
 * @returns {typeof import("typescript")}
 */
function loadQuickly(library) {
  const { size, mtimeMs } = fs.statSync(library);
  const kept = path.join(__dirname, `typescript-${size}-${mtimeMs}.bytecode`);
  const cachedData = isFile(kept) ? fs.readFileSync(kept) : undefined;
  const source = nodeModule.wrap(fs.readFileSync(library, "utf8"));
  const script = new vm.Script(source, { filename: library, cachedData });
  const loaded = { exports: /** @type {any} */ ({}) };
  script.runInThisContext()(loaded.exports, nodeModule.createRequire(library), loaded, library, path.dirname(library));
  if (!cachedData || script.cachedDataRejected) {
    // By the end, the functions that a translation uses have been compiled too.
    process.on("exit", () => keep(kept, script.createCachedData()));
  }
  return loaded.exports;
}

/**
 * @param {string} file
 * @param {Buffer} bytes
 */
function keep(file, bytes) {
  try {
    fs.writeFileSync(`${file}.${process.pid}`, bytes);
    fs.renameSync(`${file}.${process.pid}`, file);
  } catch {
    // The next check is slower, and no less right.
  }
}

/**
 * TypeScript up to version 6.
 * @param {Input} input
 * @param {object} options
 * @param {typeof import("typescript")} typescript
 */
function byLibrary(input, options, typescript) {
  // An old version falls back on its own newest, and lacks the kind of module that allows `require`.
  const compilerOptions = {
    ...options,
    target: typescript.ScriptTarget.ES2022 ?? typescript.ScriptTarget.ESNext,
    module: typescript.ModuleKind.Preserve ?? typescript.ModuleKind.ESNext,
  };
  const result = typescript.transpileModule(input.source, { compilerOptions, reportDiagnostics: true });
  for (const { file, start = 0, messageText } of result.diagnostics ?? []) {
    if (!file) continue;
    const line = file.getLineAndCharacterOfPosition(start).line + 1;
    throw new Untranslatable(`${input.path}:${line}: ${typescript.flattenDiagnosticMessageText(messageText, "\n")}`);
  }
  return result.outputText;
}

/**
 * TypeScript 7 is a program of its own, so it is given copies.
 * @param {Input[]} inputs
 * @param {object} options
 * @param {string} tsc
 */
function byCommand(inputs, options, tsc) {
  const files = inputs.map((_, number) => `copy${number}.ts`);
  inputs.forEach((input, number) => fs.writeFileSync(files[number], input.source));
  const alone = { module: "preserve", isolatedModules: true, noCheck: true, noResolve: true, types: [] };
  fs.writeFileSync("tsconfig.json", JSON.stringify({ files, compilerOptions: { ...options, ...alone } }));
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, "--project", "."], { encoding: "utf8" });
  if (status !== 0) {
    throw new Untranslatable((stdout + stderr).replace(/copy(\d+)\.ts/g, (_, number) => inputs[number].path));
  }
  return files.map((file) => fs.readFileSync(file.replace(".ts", ".js"), "utf8"));
}

/** @param {Input} input */
function byNode({ path: file, source, needsTypeScript }) {
  /** @type {undefined | ((source: string, options?: object) => string)} */
  const strip = Reflect.get(nodeModule, "stripTypeScriptTypes");
  if (!strip) {
    const cause = `Node.js ${process.versions.node} cannot read TypeScript by itself`;
    throw new Untranslatable(`${cause}. ${INSTALL}, or install Node.js 22.13 or later.`);
  }
  if (needsTypeScript) throw new Untranslatable(`${file} has ${needsTypeScript}, which Node.js cannot run. ${INSTALL}.`);
  // Later versions only erase types, and so refuse an enum.
  const transforms = process.allowedNodeEnvironmentFlags.has("--experimental-transform-types");
  try {
    return strip(source, transforms ? { mode: "transform", sourceMap: true } : {});
  } catch (error) {
    const { code, message, stack } = Object(error);
    const line = String(stack).match(/^.*:(\d+)\n/)?.[1];
    const advice = code === "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX" ? `. ${INSTALL}.` : "";
    throw new Untranslatable(`${file}${line ? `:${line}` : ""}: ${message}${advice}`);
  }
}

module.exports = { Untranslatable, translated };
