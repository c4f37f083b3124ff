// A lesson's boards, from descriptions or a script, with the pupils' handout.

import { emptyTable } from "../../cards.js";
import { choiceField, FileField, seedField, TextFileField } from "../../job/fields.js";
import { Job } from "../../job/job.js";
import { phrase } from "../../language.js";
import { boardsField, drawBoards, seatFields, SEATS } from "./parts.js";

const ADVICE = phrase(
  "Say what the hands should hold. Every deal that fits is equally likely.",
  "说明各家应持什么牌。符合条件的每一副牌都有相同的机会出现。",
  "說明各家應持什麼牌。符合條件的每一副牌都有相同的機會出現。",
);
const SCRIPT = `dealer south
condition
  shape(south, any 4333 + any 4432 + any 5332)
  and hcp(south) >= 15 and hcp(south) <= 17
  and (spades(north) >= 5 or hearts(north) >= 5)
`;

export function lesson() {
  const source = choiceField({
    name: "source",
    label: phrase("Deal from", "发牌依据", "發牌依據"),
    choices: [
      ["descriptions", phrase("Descriptions of the hands", "各家手牌的描述", "各家手牌的描述")],
      ["script", phrase("A dealer script", "dealer 脚本", "dealer 腳本")],
    ],
  });
  const seats = seatFields({ north: "8+ hcp, 4 spades or 4 hearts", south: "15-17 balanced" });
  const dealer = choiceField({
    name: "--dealer",
    label: phrase("Dealer", "发牌人", "發牌人"),
    isHalf: true,
    value: "S",
    choices: [
      ["", phrase("In turn", "轮流", "輪流")],
      ["N", SEATS.north],
      ["E", SEATS.east],
      ["S", SEATS.south],
      ["W", SEATS.west],
    ],
  });
  const script = new TextFileField({
    name: "lesson.dlr",
    flag: "--script",
    label: phrase("Script", "脚本", "腳本"),
    rows: 8,
    value: SCRIPT,
  });
  const scriptFile = new FileField({
    name: "--script",
    label: phrase("Or open scripts", "或打开脚本文件", "或開啟腳本檔"),
    isMultiple: true,
  });

  function showFieldsOfSource() {
    const isScript = source.value === "script";
    for (const field of [...seats, dealer]) {
      field.node.hidden = isScript;
    }
    script.node.hidden = !isScript || scriptFile.files().length > 0;
    scriptFile.node.hidden = !isScript;
  }
  source.input.addEventListener("change", showFieldsOfSource);
  scriptFile.input.addEventListener("change", showFieldsOfSource);
  showFieldsOfSource();

  return new Job({
    fields: [
      source,
      ...seats,
      script,
      scriptFile,
      boardsField(12),
      dealer,
      ...handoutFields(),
      seedField(),
    ],
    command: (words) => [
      "bridge-deal",
      ...words,
      "-o",
      "lesson.pbn",
      "-o",
      "lesson.lin",
      "-o",
      "handout.html",
    ],
    action: phrase("Deal the lesson", "发教学牌", "發教學牌"),
    placeholder: emptyTable(ADVICE),
    draw: drawBoards,
  });
}

function handoutFields() {
  const show = choiceField({
    name: "--show",
    label: phrase("Handout shows", "讲义显示", "講義顯示"),
    isHalf: true,
    choices: [
      ["", phrase("All hands", "四家", "四家")],
      ["N,S", phrase("North-South", "南北", "南北")],
      ["E,W", phrase("East-West", "东西", "東西")],
      ["N", SEATS.north],
      ["E", SEATS.east],
      ["S", SEATS.south],
      ["W", SEATS.west],
    ],
  });
  const perPage = choiceField({
    name: "--per-page",
    label: phrase("Boards a page", "每页副数", "每頁副數"),
    isHalf: true,
    value: "6",
    choices: [
      ["4", "4"],
      ["6", "6"],
      ["18", "18"],
    ],
  });
  return [show, perPage];
}
