// "Which contract?" and "Which lead?", answered by playing many deals double dummy.

import { cardLabel, emptyTable } from "../../cards.js";
import { element } from "../../dom.js";
import { Field, numberField, seedField, textField } from "../../job/fields.js";
import { Job } from "../../job/job.js";
import { fileOf, jsonLines, textSheet } from "../../job/output.js";
import { phrase } from "../../language.js";
import { seatFields, vulnerableField } from "./parts.js";

/** @import { Outcome } from "../../running/programs.js" */

/**
 * A line of the program's JSON, for a contract or for a lead.
 * @typedef {object} Row
 * @property {string} [contract]
 * @property {number} [made]
 * @property {string} [lead]
 * @property {number} [beats]
 * @property {number} deals
 * @property {{ chance: [number, number] }} intervals
 */

const CONTRACT_ADVICE = phrase(
  "Each contract is played on the same deals, with perfect play on both sides.",
  "每个定约都在同一批牌上试打，攻防双方都不犯错。",
  "每個合約都在同一批牌上試打，攻防雙方都不犯錯。",
);
const LEAD_ADVICE = phrase(
  "Give the leader's 13 cards, and what the auction told of the other hands.",
  "给出首攻人的 13 张牌，以及从叫牌中得知的其他各家情况。",
  "給出首引者的 13 張牌，以及從叫牌中得知的其他各家情況。",
);
const MAKES = phrase("How often it makes", "打成的机会", "打成的機會");
const BEATS = phrase("How often it beats the contract", "击败定约的机会", "擊垮合約的機會");
const INTERVALS = phrase(
  "The thin lines are 95% intervals.",
  "细线是 95% 置信区间。",
  "細線是 95% 信賴區間。",
);

/** Several contracts with commas between them, each of which gets its own flag. */
class ContractsField extends Field {
  constructor() {
    const label = phrase("Contracts to compare", "要比较的定约", "要比較的合約");
    super(
      { name: "--contract", label },
      element("input", { value: "3NT by S, 4S by S", spellcheck: "false" }),
    );
  }

  words() {
    return this.value.split(/[,，、]/).flatMap((contract) => [this.name, contract.trim()]);
  }
}

export function whichContract() {
  const seats = seatFields({ north: "KQ72 84 A953 J63", south: "15-17 balanced, 4 spades" });
  return new Job({
    fields: [new ContractsField(), ...seats, dealsField(), vulnerableField(), seedField()],
    command: (words) => ["bridge-deal", ...words, "-o", "contracts.txt", "-o", "contracts.json"],
    action: phrase("Compare the contracts", "比较定约", "比較合約"),
    placeholder: emptyTable(CONTRACT_ADVICE),
    draw,
  });
}

export function whichLead() {
  const contract = textField({
    name: "--contract",
    label: phrase("Contract", "定约", "合約"),
    value: "3NT by S",
    isHalf: true,
  });
  const seats = seatFields({
    north: "10-12, 0-3 spades, 0-3 hearts",
    south: "15-17 balanced",
    west: "KJ842 Q5 T97 J63",
  });
  return new Job({
    fields: [contract, dealsField(), ...seats, seedField()],
    command: (words) => ["bridge-deal", ...words, "--leads", "-o", "leads.txt", "-o", "leads.json"],
    action: phrase("Rank the leads", "比较首攻", "比較首引"),
    placeholder: emptyTable(LEAD_ADVICE),
    draw,
  });
}

function dealsField() {
  return numberField({
    name: "--count",
    label: phrase("Deals to play", "试打副数", "試打副數"),
    value: 200,
    isHalf: true,
  });
}

/**
 * A bar for each contract or lead, above the program's whole report.
 * @param {Outcome} outcome
 */
async function draw(outcome) {
  /** @type {Row[]} */
  const rows = await jsonLines(fileOf(outcome, ".json"));
  const report = fileOf(outcome, ".txt");
  if (!report || !rows[0]?.intervals) {
    return null;
  }
  const chart = element(
    "div",
    { class: "felt chart" },
    element("h2", {}, rows[0].lead ? BEATS : MAKES),
    ...rows.map(bar),
    element("p", {}, INTERVALS),
  );
  return element("div", { class: "stack" }, chart, await textSheet(report));
}

/** @param {Row} row */
function bar({ contract, made, lead, beats, deals, intervals }) {
  const share = (made ?? beats ?? 0) / deals;
  const [low, high] = intervals.chance;
  return element(
    "div",
    { class: "bar" },
    element("b", { class: "name" }, lead ? cardLabel(lead) : (contract ?? "")),
    element("span", { class: "track", style: `--share: ${share}; --low: ${low}; --high: ${high}` }),
    element("b", { class: "figure" }, `${(100 * share).toFixed(1)}%`),
  );
}
