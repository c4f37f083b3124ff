/**
 * @typedef {object} Level
 * @property {number} size Rows, and as many columns.
 * @property {number} margin Pixels of the picture above and left of the first tile.
 * @property {number} side A tile's side in pixels.
 * @property {string} alike In base64, a bit for each place and tile: whether the tile looks right there.
 * @property {number[]} start The tile at each place.
 * @property {number} fewest The fewest swaps found.
 * @property {boolean} proven Whether no fewer will do.
 */

/** How long the whole picture stays up before the next level, in milliseconds. */
const PAUSE = 2000;

/** @type {(name: string, ...values: number[]) => string} */
const say = (name, ...values) => words[name].replace(/\{(\d)\}/g, (_, blank) => String(values[blank]));
/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {(id: string, text: string | number) => void} */
const show = (id, text) => element(id).replaceChildren(String(text));

/** @type {Level[]} */
const levels = JSON.parse(element("levels").textContent ?? "");
/** @type {Record<string, string>} */
const words = JSON.parse(element("words").textContent ?? "");
const picture = /** @type {HTMLImageElement} */ (element("picture"));
const restart = /** @type {HTMLButtonElement} */ (element("restart"));
const board = element("board");

let levelIndex = 0;
let moves = 0;
/** @type {number[]} The tile at each place. */
let tiles = [];
/** @type {HTMLButtonElement[]} The button at each place. */
let buttons = [];
/** @type {number | null} */
let selected = null;

/** @param {number} index */
function startLevel(index) {
  const { size, start, fewest, proven } = levels[index];
  const hadFocus = board.contains(document.activeElement);
  [levelIndex, moves, tiles, selected] = [index, 0, [...start], null];
  buttons = tiles.map((_, place) => makeButton(place, size));
  buttons.forEach((_, place) => paint(place));
  board.replaceChildren(...buttons);
  board.style.setProperty("--size", String(size));
  board.classList.remove("whole");
  restart.disabled = false;
  if (hadFocus) buttons[0].focus();
  show("level", index + 1);
  show("moves", moves);
  show("fewest", fewest);
  show("fewest-label", proven ? say("fewestPossible") : say("fewestFound"));
  show("message", say("howToPlay"));
}

/** @type {(place: number, size: number) => HTMLButtonElement} */
function makeButton(place, size) {
  const button = document.createElement("button");
  const [row, column] = [Math.floor(place / size) + 1, (place % size) + 1];
  button.setAttribute("aria-label", say("place", row, column));
  button.setAttribute("aria-pressed", "false");
  button.addEventListener("click", () => pick(place));
  button.addEventListener("keydown", (event) => steer(event, place));
  return button;
}

/** @param {number} place */
function paint(place) {
  const { size, margin, side } = levels[levelIndex];
  const [x, y] = [tiles[place] % size, Math.floor(tiles[place] / size)].map((n) => margin + n * side);
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  canvas.getContext("2d")?.drawImage(picture, x, y, side, side, 0, 0, side, side);
  buttons[place].replaceChildren(canvas);
  buttons[place].dataset.tile = String(tiles[place]);
}

/** @param {number | null} place */
function select(place) {
  selected = place;
  buttons.forEach((button, other) => button.setAttribute("aria-pressed", String(other === place)));
}

/** @param {number} place */
function pick(place) {
  if (board.classList.contains("whole")) return;
  const other = selected;
  select(other === null ? place : null);
  if (other === null || other === place) return;
  [tiles[place], tiles[other]] = [tiles[other], tiles[place]];
  [place, other].forEach(paint);
  show("moves", ++moves);
  const alike = atob(levels[levelIndex].alike);
  if (tiles.map((tile, at) => at * tiles.length + tile).every((bit) => (alike.charCodeAt(bit >> 3) >> bit % 8) & 1)) finishLevel();
}

function finishLevel() {
  const isLast = levelIndex + 1 === levels.length;
  const solved = say(moves === 1 ? "solvedInOne" : "solvedIn", moves);
  const next = isLast ? say("lastLevel") : say("upALevel");
  board.classList.add("whole");
  show("message", `${solved} ${next}`);
  restart.disabled = !isLast;
  if (!isLast) setTimeout(() => startLevel(levelIndex + 1), PAUSE);
}

/** @type {(event: KeyboardEvent, place: number) => void} */
function steer(event, place) {
  const { size } = levels[levelIndex];
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size }[event.key];
  if (event.key === "Escape") select(null);
  if (step === undefined) return;
  event.preventDefault();
  buttons[place + step]?.focus();
}

show("level-label", say("level"));
show("moves-label", say("moves"));
show("restart", say("restart"));
picture.alt = say("picture");
restart.addEventListener("click", () => startLevel(levelIndex));
picture.decode().then(() => startLevel(0));
