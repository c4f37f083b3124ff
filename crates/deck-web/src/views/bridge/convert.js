// Opening a file of boards, to convert or solve it.

import { emptyTable } from "../../cards.js";
import { choiceField, encodingField, FileField, textField } from "../../job/fields.js";
import { Job } from "../../job/job.js";
import { phrase } from "../../language.js";
import { Failure } from "../../running/worker.js";
import { drawBoards, MACHINE_FORMATS, solveField } from "./parts.js";

const ADVICE = phrase(
  "Open a PBN, LIN or dealing machine's file. It is read here, and never leaves your computer.",
  "打开 PBN、LIN 或发牌机的文件。文件只在本机读取，不会上传。",
  "開啟 PBN、LIN 或發牌機的檔案。檔案只在本機讀取，不會上傳。",
);
const NO_FILE = phrase("Choose a file first.", "请先选择文件。", "請先選擇檔案。");

export function convert() {
  const input = new FileField({
    name: "--input",
    label: phrase("File of boards", "牌局文件", "牌局檔案"),
    isMultiple: true,
  });
  const format = choiceField({
    name: "convert-to",
    label: phrase("Convert to", "转换为", "轉換為"),
    choices: [
      ["pbn", "PBN (.pbn)"],
      ["lin", "Bridge Base Online (.lin)"],
      ...MACHINE_FORMATS,
      ["json", "JSON (.json)"],
    ],
  });
  const boards = textField({
    name: "--boards",
    label: phrase("Only these boards", "只要这几副", "只要這幾副"),
    example: "1-8,12",
  });

  /** @param {string[]} words */
  function command(words) {
    const [file] = input.files();
    const stem = file?.name.replace(/^-+|\.[^.]*$/g, "") ?? "boards";
    // Without `--input`, the program would deal new boards.
    const missing = file ? [] : ["--input", "boards.pbn"];
    return [
      "bridge-deal",
      ...missing,
      ...words,
      "-o",
      `${stem}-new.${format.value}`,
      "-o",
      `${stem}-new.html`,
    ];
  }

  async function prepare() {
    if (input.files().length === 0) {
      throw new Failure(NO_FILE);
    }
    return [];
  }

  return new Job({
    fields: [input, format, solveField(false), boards, encodingField()],
    command,
    prepare,
    action: phrase("Convert", "转换", "轉換"),
    placeholder: emptyTable(ADVICE),
    suspect: () => input,
    draw: drawBoards,
  });
}
