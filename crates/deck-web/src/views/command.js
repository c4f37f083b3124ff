// Any command, typed or from a link. What it prints is shown as text, and its files can be saved.

import { button, element } from "../dom.js";
import { FileField } from "../job/fields.js";
import { Job } from "../job/job.js";
import { phrase } from "../language.js";
import { PROGRAMS } from "../running/programs.js";

const TRY = phrase("Try one", "试一试", "試一試");
const EXAMPLES = [
  "doudizhu --seed 2 --explain",
  "doudizhu --audit",
  'bridge-deal --symbols -S "15-17 balanced"',
  'bridge-deal -S "20+ hcp" --odds',
  "echo AS KH 10d Qc Js | poker-score --explain",
  "battleship-place --fleet russian",
  ...PROGRAMS.map((program) => `${program} --help`),
];

export function anyCommand() {
  const files = new FileField({
    name: "files",
    label: phrase("Files for it to read", "供它读取的文件", "供它讀取的檔案"),
    isMultiple: true,
  });

  /** @param {string} line */
  function run(line) {
    job.bar.show(line, files.files().length > 0);
    return job.run();
  }

  const examples = element("div", { class: "examples" }, element("h2", {}, TRY));
  for (const line of EXAMPLES) {
    examples.append(button({}, line, () => run(line).then(() => job.bringIntoView())));
  }
  /** @type {Job} */
  const job = new Job({
    fields: [files],
    layout: "command-first",
    onAddress: (line) => {
      if (line !== "" || job.bar.line === "") {
        run(line || EXAMPLES[0]);
      }
    },
  });
  files.node.before(examples);
  return job;
}
