// The picture puzzle's game. The program has already cut and scrambled every level, and has put
// them in the page as JSON. This script keeps the player's swaps, and draws what follows from them.
//
// A *place* is a square of the board, and a *tile* is a piece of the picture. Both are numbered
// from 0 in reading order, and tile n belongs at place n.

/**
 * @typedef {object} Level
 * @property {number} size Rows, and as many columns.
 * @property {number} margin Pixels of the picture above and left of the first tile.
 * @property {number} side A tile's side in pixels.
 * @property {string} alike In base64, a bit for each place and tile: whether it looks right there.
 * @property {string} excused More such bits: whether it is wrong only along an edge, and may stay.
 * @property {boolean} edgesMatter Whether only edges are wrong at the start, so that none is excused.
 * @property {number[]} start The tile at each place.
 * @property {number} fewest The fewest swaps found.
 * @property {boolean} proven Whether no fewer will do.
 */

/**
 * What the player has done on a level. The tiles follow from the swaps, so the two always agree.
 * Browsers have stored games in this form, so its names may never change.
 * @typedef {object} Play
 * @property {number[][]} swaps The two places of each move.
 * @property {number[][]} wiped The swaps that Restart took back.
 * @property {number} best The fewest moves in which the player has solved it, or 0.
 */

/**
 * A tile on which the mouse button or a finger is down.
 * @typedef {object} Drag
 * @property {number} place Where the tile lies.
 * @property {number} x Where the pointer went down, in pixels from the window's left.
 * @property {number} y The same, from its top.
 * @property {boolean} isMoving Whether the pointer has gone too far for a click.
 */

/**
 * A band of a tile's rows or columns, and where it is drawn.
 * @typedef {object} Strip
 * @property {number} from Its first pixel in the tile.
 * @property {number} length How many pixels it has there.
 * @property {number} to Its first pixel on the canvas.
 * @property {number} drawn How many pixels it takes there.
 */

/** How long the whole picture stays up before a new level, in milliseconds. */
const PAUSE = 2000;
/** How many pixels at each side of a tile count as its edge. */
const EDGE_PIXELS = 2;
/** The share of a tile that each edge is stretched over, in a level where edges matter. */
const THICK_EDGE = 0.12;
/** A pointer that moves fewer pixels than this is clicking, and not dragging. */
const DRAG_DISTANCE = 6;

/** @type {Level[]} */
const levels = JSON.parse(element("levels").textContent ?? "");
/** @type {Record<string, string>} */
const words = JSON.parse(element("words").textContent ?? "");
const picture = /** @type {HTMLImageElement} */ (element("picture"));
const enlarged = /** @type {HTMLDialogElement} */ (element("enlarged"));
const board = element("board");
const storageKey = `picture-puzzle ${element("game").dataset.id}`;

/** @type {Play[]} One for each level. */
let plays = [];
let levelIndex = 0;
/** The timer that will open the next level, once this one is solved. */
let levelTimer = 0;
let isSaved = true;
let isHinting = false;
/** Whether the last thing done was to undo a restart. */
let isRestartUndone = false;
/** The place that has the keyboard. */
let cursor = 0;
/** @type {number | null} The place that was picked, and waits for a second. */
let picked = null;
/** @type {Drag | null} */
let drag = null;
/** @type {HTMLButtonElement[]} The button at each place. */
let buttons = [];

// The rules

/** The tile at each place, after the player's swaps. */
function currentTiles() {
  const tiles = [...levels[levelIndex].start];
  for (const [first, second] of plays[levelIndex].swaps) {
    const moved = tiles[first];
    tiles[first] = tiles[second];
    tiles[second] = moved;
  }
  return tiles;
}

/** The places whose tiles look wrong there. */
function wrongPlaces() {
  const alike = atob(levels[levelIndex].alike);
  const excused = atob(levels[levelIndex].excused);
  const tiles = currentTiles();
  const wrong = [];
  for (const [place, tile] of tiles.entries()) {
    const bit = place * tiles.length + tile;
    if (!hasBit(alike, bit) && !hasBit(excused, bit)) {
      wrong.push(place);
    }
  }
  return wrong;
}

/**
 * Whether a bit is set, counting from the lowest bit of the first byte.
 * @param {string} bytes A character for each byte, as `atob` gives them.
 * @param {number} bit
 */
function hasBit(bytes, bit) {
  const byte = bytes.charCodeAt(Math.floor(bit / 8));
  return (byte & (1 << (bit % 8))) !== 0;
}

function isWhole() {
  return wrongPlaces().length === 0;
}

/**
 * Whether there is such a level, and the player may open it.
 * @param {number} index
 */
function isReached(index) {
  return index === 0 || (index < levels.length && plays[index - 1].best > 0);
}

// Keeping the game

/** Stores the game in the browser, which may refuse. */
function save() {
  try {
    localStorage.setItem(storageKey, JSON.stringify({ levelIndex, plays }));
    isSaved = true;
  } catch {
    isSaved = false;
  }
}

/** Takes up the stored game. Any part that makes no sense starts afresh. */
function resume() {
  let stored = null;
  try {
    stored = JSON.parse(localStorage.getItem(storageKey) ?? "null");
  } catch {
    // Storage is refused, or holds something else.
  }
  plays = [];
  for (const [index, level] of levels.entries()) {
    const play = stored?.plays?.[index] ?? {};
    const places = level.start.length;
    plays.push({
      swaps: areSwaps(play.swaps, places) ? play.swaps : [],
      wiped: areSwaps(play.wiped, places) ? play.wiped : [],
      best: isCountBelow(play.best, Infinity) ? play.best : 0,
    });
  }
  const index = stored?.levelIndex;
  openLevel(isCountBelow(index, levels.length) && isReached(index) ? index : 0);
}

/**
 * Whether a value is a whole number from 0 up to, and not including, `limit`.
 * @param {unknown} value
 * @param {number} limit
 */
function isCountBelow(value, limit) {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value < limit;
}

/**
 * Whether a value is a list of swaps on a board with so many `places`.
 * @param {unknown} list
 * @param {number} places
 */
function areSwaps(list, places) {
  if (!Array.isArray(list)) {
    return false;
  }
  return list.every((swap) => Array.isArray(swap) && isCountBelow(swap[0], places) && isCountBelow(swap[1], places));
}

// What the player does

/**
 * Sets out a level's board.
 * @param {number} index
 */
function openLevel(index) {
  const level = levels[index];
  const hadFocus = board.contains(document.activeElement);
  clearTimeout(levelTimer);
  levelIndex = index;
  picked = null;
  drag = null;
  isHinting = false;
  isRestartUndone = false;
  buttons = level.start.map((_, place) => makeButton(place));
  board.replaceChildren(...buttons);
  board.style.setProperty("--size", String(level.size));
  board.classList.toggle("edges", level.edgesMatter);
  moveCursor(0);
  draw();
  if (hadFocus) {
    buttons[0].focus();
  }
}

/** @param {number} place */
function makeButton(place) {
  const button = document.createElement("button");
  button.addEventListener("click", () => pick(place));
  button.addEventListener("focus", () => moveCursor(place));
  button.addEventListener("pointerdown", (event) => startDrag(place, event));
  return button;
}

/** @param {number} index */
function goToLevel(index) {
  openLevel(index);
  save();
  drawMessage();
}

/**
 * Picks a tile, lets it go again, or swaps it with the one that was picked before.
 * @param {number} place
 */
function pick(place) {
  if (isWhole()) {
    return;
  }
  if (picked !== null && picked !== place) {
    swap(picked, place);
    return;
  }
  picked = picked === place ? null : place;
  draw();
}

/**
 * Makes a move.
 * @param {number} first
 * @param {number} second
 */
function swap(first, second) {
  plays[levelIndex].swaps.push([first, second]);
  isRestartUndone = false;
  afterChange();
}

function restart() {
  const play = plays[levelIndex];
  play.wiped = play.swaps;
  play.swaps = [];
  isRestartUndone = false;
  afterChange();
  buttons[cursor].focus();
}

/** Takes back the last move, or with none left, the restart before it. */
function undo() {
  const play = plays[levelIndex];
  isRestartUndone = play.swaps.length === 0;
  if (isRestartUndone) {
    play.swaps = play.wiped;
    play.wiped = [];
  } else {
    play.swaps.pop();
  }
  afterChange();
}

/** Sees whether the swaps now solve the level, and saves and shows them. */
function afterChange() {
  const play = plays[levelIndex];
  clearTimeout(levelTimer);
  picked = null;
  if (isWhole()) {
    const isFirstTime = play.best === 0;
    if (isFirstTime && levelIndex + 1 < levels.length) {
      levelTimer = setTimeout(() => goToLevel(levelIndex + 1), PAUSE);
    }
    if (isFirstTime || play.swaps.length < play.best) {
      play.best = play.swaps.length;
    }
    isHinting = false;
  }
  save();
  draw();
}

function toggleHint() {
  isHinting = !isHinting;
  draw();
}

/** Shows the whole picture over the game, until a click or Escape closes it. */
function enlarge() {
  const large = /** @type {HTMLImageElement} */ (element("large-picture"));
  large.src = picture.src;
  enlarged.showModal();
}

// Dragging

/**
 * @param {number} place
 * @param {PointerEvent} event
 */
function startDrag(place, event) {
  const isLeftButtonOrFirstFinger = event.isPrimary && event.button === 0;
  if (isLeftButtonOrFirstFinger && !isWhole()) {
    drag = { place, x: event.clientX, y: event.clientY, isMoving: false };
  }
}

/**
 * Makes the tile follow the pointer, and frames the place where it would land.
 * @param {PointerEvent} event
 */
function moveDrag(event) {
  if (drag === null || !event.isPrimary) {
    return;
  }
  const right = event.clientX - drag.x;
  const down = event.clientY - drag.y;
  if (!drag.isMoving && Math.hypot(right, down) < DRAG_DISTANCE) {
    return;
  }
  drag.isMoving = true;
  buttons[drag.place].classList.add("dragged");
  buttons[drag.place].style.setProperty("--moved", `${right}px ${down}px`);
  const target = placeUnder(event);
  for (const [place, button] of buttons.entries()) {
    button.classList.toggle("target", place === target && place !== drag.place);
  }
}

/**
 * Swaps the tile with the one under the pointer. Off the board it only goes back, and on its own
 * place the browser sends a click, which picks it.
 * @param {PointerEvent} event
 */
function drop(event) {
  if (drag === null || !event.isPrimary) {
    return;
  }
  const { place, isMoving } = drag;
  const target = placeUnder(event);
  cancelDrag();
  if (isMoving && target !== null && target !== place && !isWhole()) {
    swap(place, target);
  }
}

function cancelDrag() {
  drag = null;
  for (const button of buttons) {
    button.classList.remove("dragged", "target");
  }
}

/**
 * The place nearest to the pointer, even over a gap, or null if it is off the board.
 * @param {PointerEvent} event
 */
function placeUnder(event) {
  const size = levels[levelIndex].size;
  const box = board.getBoundingClientRect();
  const row = Math.floor(((event.clientY - box.top) / box.height) * size);
  const column = Math.floor(((event.clientX - box.left) / box.width) * size);
  return isCountBelow(row, size) && isCountBelow(column, size) ? row * size + column : null;
}

// The keyboard

/**
 * Makes one place the board's only stop for the Tab key.
 * @param {number} place
 */
function moveCursor(place) {
  cursor = place;
  for (const button of buttons) {
    button.tabIndex = -1;
  }
  buttons[place].tabIndex = 0;
}

/**
 * How many places on a key moves the cursor, which is 0 unless it is an arrow.
 * @param {string} key
 */
function stepOf(key) {
  switch (key) {
    case "ArrowLeft":
      return -1;
    case "ArrowRight":
      return 1;
    case "ArrowUp":
      return -levels[levelIndex].size;
    case "ArrowDown":
      return levels[levelIndex].size;
    default:
      return 0;
  }
}

/**
 * Makes the keys work wherever the focus is.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  // Alt and an arrow is the browser's Back.
  if (event.altKey || event.ctrlKey || event.metaKey) {
    return;
  }
  const isPress = event.key === "Enter" || event.key === " ";
  if (isPress && event.repeat) {
    // A held key presses once, though the focus may move on to a tile meanwhile.
    event.preventDefault();
    return;
  }
  if (enlarged.open) {
    return;
  }
  const step = stepOf(event.key);
  if (step !== 0) {
    event.preventDefault();
    const next = buttons[cursor + step] ?? buttons[cursor];
    next.focus();
  } else if (event.key === "Escape") {
    picked = null;
    cancelDrag();
    draw();
  } else if (isPress && event.target === document.body) {
    event.preventDefault();
    buttons[cursor].focus();
    pick(cursor);
  }
}

// What the player sees

function draw() {
  drawBoard();
  drawControls();
  drawMessage();
}

function drawBoard() {
  const level = levels[levelIndex];
  const wrong = wrongPlaces();
  const isSolved = wrong.length === 0;
  for (const [place, tile] of currentTiles().entries()) {
    const button = buttons[place];
    button.dataset.tile = String(tile);
    if (isSolved) {
      // Once the gaps close, a look-alike's edge could show. So the true picture takes its place.
      paint(button, place, false);
    } else {
      paint(button, tile, level.edgesMatter);
    }
    const isMarked = isHinting && wrong.includes(place);
    const name = say("place", Math.floor(place / level.size) + 1, (place % level.size) + 1);
    button.classList.toggle("misplaced", isMarked);
    button.setAttribute("aria-label", isMarked ? `${name}: ${say("outOfPlace")}` : name);
    button.setAttribute("aria-pressed", String(place === picked));
  }
  board.classList.toggle("whole", isSolved);
}

/** Brings the figures and the buttons up to date. */
function drawControls() {
  const level = levels[levelIndex];
  const play = plays[levelIndex];
  const isSolved = isWhole();
  show("level", String(levelIndex + 1));
  show("moves", String(play.swaps.length));
  show("fewest", String(level.fewest));
  show("fewest-label", say(level.proven ? "fewestPossible" : "fewestFound"));
  enable("previous", levelIndex > 0);
  enable("next", isReached(levelIndex + 1));
  enable("hint", !isSolved);
  enable("undo", !isSolved && (play.swaps.length > 0 || play.wiped.length > 0));
  enable("restart", play.swaps.length > 0);
  element("hint").setAttribute("aria-pressed", String(isHinting));
}

/** Says how the level stands, what to do next, and whether the game is being saved. */
function drawMessage() {
  const moves = plays[levelIndex].swaps.length;
  const wrong = wrongPlaces().length;
  if (wrong > 0) {
    // A tile can be wrong by a sliver that nobody sees, so the count is always given.
    show("standing", say("wrongTiles", wrong));
  } else {
    show("standing", say(moves === 1 ? "solvedInOne" : "solvedIn", moves));
  }
  const sentences = wrong > 0 ? adviceInPlay() : adviceWhenSolved();
  if (isRestartUndone) {
    sentences.unshift(say("restartUndone"));
  }
  show("advice", sentences.join(" "));
  show("warning", isSaved ? "" : say("notSaved"));
}

function adviceWhenSolved() {
  const play = plays[levelIndex];
  const sentences = [];
  if (play.best < play.swaps.length) {
    sentences.push(say("best", play.best));
  }
  sentences.push(say(levelIndex + 1 < levels.length ? "goOn" : "lastLevel"));
  return sentences;
}

function adviceInPlay() {
  if (isHinting || isRestartUndone) {
    return [];
  }
  const level = levels[levelIndex];
  const play = plays[levelIndex];
  const isAtStart = play.swaps.length === 0;
  const sentences = [];
  if (isAtStart && play.wiped.length > 0) {
    sentences.push(say("restarted"));
  } else if (level.edgesMatter) {
    sentences.push(say("edgesMatter"));
  } else if (isAtStart && levelIndex > 0) {
    sentences.push(say("levelBefore", levelIndex, plays[levelIndex - 1].best));
  } else if (isAtStart) {
    sentences.push(say("howToPlay"));
  } else {
    sentences.push(say("hintShowsThem"));
  }
  if (play.best > 0) {
    sentences.push(say("best", play.best));
  }
  return sentences;
}

/**
 * Puts a tile's part of the picture on a button, unless it is there already.
 * @param {HTMLButtonElement} button
 * @param {number} tile
 * @param {boolean} hasThickEdges
 */
function paint(button, tile, hasThickEdges) {
  const look = `${tile} ${hasThickEdges}`;
  if (button.dataset.look === look) {
    return;
  }
  const { size, margin, side } = levels[levelIndex];
  const left = margin + (tile % size) * side;
  const top = margin + Math.floor(tile / size) * side;
  const canvas = document.createElement("canvas");
  canvas.width = side;
  canvas.height = side;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingEnabled = false;
  const strips = hasThickEdges ? stripsWithThickEdges(side) : [{ from: 0, length: side, to: 0, drawn: side }];
  for (const rows of strips) {
    for (const columns of strips) {
      context.drawImage(
        picture,
        left + columns.from,
        top + rows.from,
        columns.length,
        rows.length,
        columns.to,
        rows.to,
        columns.drawn,
        rows.drawn,
      );
    }
  }
  button.replaceChildren(canvas);
  button.dataset.look = look;
}

/**
 * An edge, the middle and the other edge, with the edges stretched and the middle squeezed.
 * @param {number} side The tile's side in pixels.
 * @returns {Strip[]}
 */
function stripsWithThickEdges(side) {
  const thick = Math.max(EDGE_PIXELS + 1, Math.round(side * THICK_EDGE));
  return [
    { from: 0, length: EDGE_PIXELS, to: 0, drawn: thick },
    { from: EDGE_PIXELS, length: side - 2 * EDGE_PIXELS, to: thick, drawn: side - 2 * thick },
    { from: side - EDGE_PIXELS, length: EDGE_PIXELS, to: side - thick, drawn: thick },
  ];
}

// The page's parts and words

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Sets an element's text. The same text is left alone, or a screen reader would read it again.
 * @param {string} id
 * @param {string} text
 */
function show(id, text) {
  if (element(id).textContent !== text) {
    element(id).textContent = text;
  }
}

/**
 * A phrase in the page's language, with its blanks `{0}` and `{1}` filled.
 * @param {string} name
 * @param {...number} values
 */
function say(name, ...values) {
  return words[name].replace(/\{(\d)\}/g, (_, blank) => String(values[blank]));
}

/**
 * @param {string} id
 * @param {boolean} isEnabled
 */
function enable(id, isEnabled) {
  // A disabled button that kept the focus would swallow the keys.
  if (!isEnabled && document.activeElement === element(id)) {
    buttons[cursor].focus();
  }
  element(id).toggleAttribute("disabled", !isEnabled);
}

// The start

function label() {
  for (const id of ["hint", "undo", "restart"]) {
    show(id, say(id));
  }
  for (const id of ["previous", "next", "enlarge", "close"]) {
    element(id).title = say(id);
    element(id).setAttribute("aria-label", say(id));
  }
  show("level-label", say("level"));
  show("moves-label", say("moves"));
  picture.alt = say("picture");
  enlarged.setAttribute("aria-label", say("picture"));
}

function listen() {
  element("previous").addEventListener("click", () => goToLevel(levelIndex - 1));
  element("next").addEventListener("click", () => goToLevel(levelIndex + 1));
  element("hint").addEventListener("click", toggleHint);
  element("undo").addEventListener("click", undo);
  element("restart").addEventListener("click", restart);
  element("enlarge").addEventListener("click", enlarge);
  enlarged.addEventListener("click", () => enlarged.close());
  addEventListener("keydown", onKey);
  addEventListener("pointermove", moveDrag);
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", cancelDrag);
  // Another tab may play the same puzzle, even while this page waits behind the Back button.
  addEventListener("storage", (event) => {
    if (event.key === storageKey) {
      resume();
    }
  });
  addEventListener("pageshow", (event) => {
    if (event.persisted && isSaved) {
      resume();
    }
  });
}

await picture.decode();
label();
resume();
// Saving at once finds out whether the browser allows it, before the player has anything to lose.
save();
drawMessage();
listen();
