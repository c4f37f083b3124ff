// An evening's boards: the hand record, and the scorer's, the machine's and the seed's files.

import { emptyTable } from "../../cards.js";
import { choiceField, FileField, textField } from "../../job/fields.js";
import { Job } from "../../job/job.js";
import { phrase } from "../../language.js";
import { boardsField, drawBoards, MACHINE_FORMATS, solveField } from "./parts.js";

const ADVICE = phrase(
  "One deal gives the hand record to print, and the files for the scorer and the dealing machine.",
  "发一次牌，即可得到可打印的牌型记录，以及计分软件和发牌机所需的文件。",
  "發一次牌，即可得到可列印的牌型紀錄，以及計分軟體和發牌機所需的檔案。",
);

export function evening() {
  const event = textField({
    name: "--event",
    label: phrase("Event", "赛事名称", "賽事名稱"),
    example: phrase("Monday pairs", "周一双人赛", "週一雙人賽"),
  });
  const date = textField({
    name: "--date",
    label: phrase("Date", "日期", "日期"),
    value: today(),
    isHalf: true,
  });
  const machine = choiceField({
    name: "machine",
    label: phrase("Dealing machine", "发牌机", "發牌機"),
    choices: MACHINE_FORMATS,
  });
  const seed = new FileField({
    name: "--seed-file",
    label: phrase("Deal again from a seed file", "用种子文件重发", "用種子檔重發"),
    hint: phrase("Leave this empty for new boards.", "要发新牌，请留空。", "要發新牌，請留空。"),
  });

  /** @param {string[]} words */
  function command(words) {
    // With the date in their names, one evening's files are not mixed up with another's.
    const name = ["boards", ...(date.value.match(/\d+/g) ?? [])].join("-");
    const keepSeed = seed.files().length > 0 ? [] : ["--save-seed", `${name}.seed`];
    const outputs = ["pbn", machine.value, "html"].flatMap((extension) => [
      "-o",
      `${name}.${extension}`,
    ]);
    return ["bridge-deal", ...words, ...keepSeed, ...outputs];
  }

  return new Job({
    fields: [event, boardsField(24), date, machine, solveField(true), seed],
    command,
    action: phrase("Deal the boards", "发牌", "發牌"),
    placeholder: emptyTable(ADVICE),
    draw: drawBoards,
  });
}

/** The date where the user is, as `--date` takes it. */
function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}
