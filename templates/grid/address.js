// Keeps the browser's address and history in step with the game, so that Back takes a step back.

/** Browsers keep about 50 entries, and ignore a request to go back further. */
const MOST_ENTRIES = 40;
const LONGEST_WAIT_MS = 1000;

/** From the least help to the most. */
const HELP = [null, "hint", "solution"];

/**
 * Set while this script, and not the player, is going back.
 * @type {((value: unknown) => void) | undefined}
 */
let arrive;

/**
 * @param {string} link
 * @returns {string} its steps, each followed by a comma
 */
function stepsOf(link) {
  const moves = new URL(link, location.href).searchParams.get("moves");
  return moves ? `${moves},` : "";
}

/**
 * Makes `link` the address. Only positions on the way to it stay behind it, or else Back would
 * play again a step that was undone.
 * @param {string} link
 * @returns {Promise<void>}
 */
export async function record(link) {
  /** @type {string[]} */
  const entries = [...(history.state?.behind ?? []), stepsOf(location.href)];
  const steps = stepsOf(link);
  const behind = entries.filter((earlier) => earlier !== steps && steps.startsWith(earlier));
  const dropped = entries.length - behind.length;
  if (dropped > 1) await goBack(dropped - 1);
  if (dropped > 0) history.replaceState({ behind }, "", link);
  else history.pushState({ behind: behind.slice(-MOST_ENTRIES) }, "", link);
  keepHelp(link);
}

/**
 * @param {number} entries
 * @returns {Promise<void>}
 */
async function goBack(entries) {
  await new Promise((resolve) => {
    arrive = resolve;
    setTimeout(resolve, LONGEST_WAIT_MS);
    history.go(-entries);
  });
  arrive = undefined;
}

/**
 * Help is not unseen by going back to a link from before it, so the tab remembers it for each grid.
 * @param {string} link
 */
export function keepHelp(link) {
  const address = new URL(link, location.href);
  const [key, help] = [`help on ${address.searchParams.get("grid")}`, address.searchParams.get("help")];
  try {
    const earlier = sessionStorage.getItem(key);
    if (earlier && HELP.indexOf(earlier) > HELP.indexOf(help)) {
      address.searchParams.set("help", earlier);
      history.replaceState(history.state, "", address);
      location.reload();
    } else if (help) sessionStorage.setItem(key, help);
  } catch {
    // A browser may forbid storage. The link still carries the help.
  }
}

addEventListener("popstate", (event) => (arrive ? arrive(event) : location.reload()));
