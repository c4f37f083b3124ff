// What every view is made of: a form, the command that it gives, and that command's result.

import { element, setChildren } from "../dom.js";
import { chosenLanguage, phrase } from "../language.js";
import { joinWords } from "../running/command-line.js";
import { runLine } from "../running/programs.js";
import { Failure } from "../running/worker.js";
import { fieldMentionedIn, fieldNamedIn } from "./blame.js";
import { CommandBar } from "./command-bar.js";
import { plainOutput, shortened } from "./output.js";
import { Progress } from "./progress.js";
import { mayDrop, unsaved } from "./saving.js";

/** @import { Phrase } from "../language.js" */
/** @import { Outcome } from "../running/programs.js" */
/** @import { Control } from "../running/worker.js" */
/** @import { Field } from "./fields.js" */

/** @typedef {{ showError(message: Phrase | string): void }} ErrorPlace */

/**
 * What a view says about itself.
 * @typedef {object} Plan
 * @property {Field[]} fields
 * @property {(words: string[]) => string[]} [command] The command, given the words of the fields.
 *   A view that has none leaves the command to the user.
 * @property {Phrase} [action] The label of the button that runs it.
 * @property {(outcome: Outcome, isEdited: boolean) => Promise<Node | null>} [draw] The picture of
 *   a result. It gives null for what it cannot draw, which is then shown as text.
 * @property {"random" | "fixed"} [live] A quick view runs when it opens and when a field changes.
 *   If the same command always gives the same result, it also runs when the language changes.
 * @property {Node} [placeholder] What stands in place of the result until there is one.
 * @property {Node} [stage] What always stands above the result.
 * @property {() => ErrorPlace | undefined} [suspect] Where to show an error that names no field.
 * @property {() => void} [onFailure]
 * @property {(detail: string) => void} [onAddress] Takes what the address says besides the view.
 * @property {(control: Control) => Promise<File[]>} [prepare] Makes files for the command to read.
 * @property {string} [layout] A class that arranges the view.
 */

const STOPPED = phrase("Stopped.", "已停止。", "已停止。");
const CRASHED = phrase(
  "The program could not finish: {0}",
  "程序未能完成：{0}",
  "程式未能完成：{0}",
);

/** With any of these words, `bridge-deal` deals no boards that could not be had again. */
const NOTHING_TO_LOSE =
  /^(check|verify|--(seed|seed-file|input|from-number|contract|odds|chance|stats|audit))(=|$)/;

export class Job {
  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    /** @type {File[]} The files of the result that is shown. */
    this.written = [];
    /** @type {string | null} The language of the last run. */
    this.language = null;
    this.running = new AbortController();
    this.bar = new CommandBar(() => this.run());
    this.progress = new Progress(() => this.stop());
    this.error = element("p", { class: "error", role: "alert" });
    this.notes = element("pre", { class: "notes", role: "status" });
    this.result = element("div", { class: "result" }, plan.placeholder ?? "");
    this.output = element("div", { class: "output" }, plan.stage ?? "", this.notes, this.result);
    // The progress bar comes next after the form's button, so that Stop is one Tab away.
    const parts = [this.form(), this.progress.node, this.bar.node, this.output];
    this.node = element("div", { class: `job ${plan.layout ?? ""}` }, ...parts);
    this.showCommand();
  }

  form() {
    const { fields, action } = this.plan;
    const form = element("form", { class: "controls" }, ...fields.map((field) => field.node));
    if (action) {
      form.append(element("button", { class: "primary" }, action));
    }
    form.append(this.error);
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      await this.runFields();
      this.bringIntoView();
    });
    form.addEventListener("input", () => this.showCommand());
    form.addEventListener("change", () => this.showCommand());
    if (this.plan.live) {
      // Pasted text runs at once. A short field waits until it is left, since half a value is wrong.
      for (const { input } of fields) {
        input.addEventListener(input instanceof HTMLTextAreaElement ? "input" : "change", () =>
          this.runFields(),
        );
      }
    }
    return form;
  }

  /** Called whenever the view comes on the screen, and when the language changes while it is there. */
  enter() {
    const isFirstTime = this.language === null;
    const isInOtherLanguage = this.language !== chosenLanguage().tag;
    if ((this.plan.live && isFirstTime) || (this.plan.live === "fixed" && isInOtherLanguage)) {
      this.run();
    }
  }

  visibleFields() {
    return this.plan.fields.filter((field) => !field.node.hidden);
  }

  givenFiles() {
    return this.visibleFields().flatMap((field) => field.files());
  }

  /** The command that the fields give, if the view has one. */
  ownLine() {
    const words = this.visibleFields().flatMap((field) => field.words());
    return this.plan.command && joinWords(this.plan.command(words));
  }

  showCommand() {
    const needsFiles = this.givenFiles().length > 0 || this.plan.prepare !== undefined;
    this.bar.show(this.ownLine() ?? this.bar.line, needsFiles);
  }

  /** Runs the command that the fields give, in place of any that was typed. */
  runFields() {
    this.showCommand();
    return this.run();
  }

  /** Runs the command in the bar, and shows its result or its error. */
  async run() {
    const line = this.bar.line;
    const isEdited = line !== this.ownLine();
    if (!(await mayDrop(this.written))) {
      return;
    }
    const control = this.begin();
    try {
      const prepared = (await this.plan.prepare?.(control)) ?? [];
      this.progress.show(0, 0);
      const outcome = await runLine(line, [...this.givenFiles(), ...prepared], control);
      await this.show(outcome, isEdited, control.signal);
    } catch (error) {
      if (!control.signal.aborted) {
        const reason = /** @type {Error} */ (error).message;
        this.fail(error instanceof Failure ? error.explanation : CRASHED.with(reason), isEdited);
      }
    }
    if (!control.signal.aborted) {
      this.end();
    }
  }

  /**
   * Ends any earlier run, and clears what it said.
   * @returns {Control}
   */
  begin() {
    this.running.abort();
    this.running = new AbortController();
    this.language = chosenLanguage().tag;
    for (const place of [this, this.bar, ...this.plan.fields, this.plan.suspect?.()]) {
      place?.showError("");
    }
    setChildren(this.notes);
    this.output.ariaBusy = "true";
    this.progress.start();
    return {
      signal: this.running.signal,
      onProgress: (done, total) => this.progress.show(done, total),
    };
  }

  end() {
    this.output.ariaBusy = "false";
    this.progress.end();
  }

  stop() {
    this.running.abort();
    this.end();
    setChildren(this.notes, STOPPED);
    this.plan.onFailure?.();
  }

  /**
   * @param {Outcome} outcome
   * @param {boolean} isEdited
   * @param {AbortSignal} signal
   */
  async show(outcome, isEdited, signal) {
    // `check` exits with 1 for a bad verdict too, but that is a result, and has no such message.
    const isError = outcome.exitCode !== 0 && /^error: /m.test(outcome.messages);
    // A run that gave nothing leaves the last result where it is, since it may not have been saved.
    if (!isError || outcome.output.size > 0 || outcome.files.length > 0) {
      const picture = (await this.plan.draw?.(outcome, isEdited)) ?? (await plainOutput(outcome));
      signal.throwIfAborted();
      this.result.replaceChildren(picture);
      this.result.classList.remove("stale");
      this.keepFiles(outcome);
    } else {
      this.result.classList.add("stale");
    }
    if (isError) {
      const message = outcome.messages
        .replace(/^error: /gm, "")
        .replace(/\s*For more information.*/s, "");
      this.fail(shortened(message), isEdited);
    } else {
      setChildren(this.notes, shortened(outcome.messages));
    }
  }

  /**
   * Takes a run's files in place of the last run's, and marks those that must not be lost.
   * @param {Outcome} outcome
   */
  keepFiles({ commands, files }) {
    for (const file of this.written) {
      unsaved.delete(file);
    }
    this.written = files;
    if (commands.some(dealsUnseededBoards)) {
      for (const file of files) {
        unsaved.add(file);
      }
    }
  }

  /**
   * Shows an error beside the control that caused it.
   * @param {Phrase | string} message
   * @param {boolean} isEdited
   */
  fail(message, isEdited) {
    const fields = this.visibleFields();
    const named = fieldNamedIn(String(message), fields);
    const mentioned = fieldMentionedIn(String(message), fields);
    const place = isEdited ? this.bar : (named ?? this.plan.suspect?.() ?? mentioned ?? this);
    place.showError(message);
    this.plan.onFailure?.();
  }

  /** @param {Phrase | string} message An error of the form as a whole. */
  showError(message) {
    setChildren(this.error, message);
  }

  /** On a phone, the result or the error may be a screen away from the button. */
  bringIntoView() {
    const error = this.node.querySelector(".error:not(:empty)");
    const top = this.output.getBoundingClientRect().top;
    if (error) {
      error.scrollIntoView({ block: "nearest" });
    } else if (top < 0 || top > innerHeight / 2) {
      this.output.scrollIntoView();
    }
  }
}

/** @param {string[]} words */
function dealsUnseededBoards(words) {
  return words[0] === "bridge-deal" && !words.some((word) => NOTHING_TO_LOSE.test(word));
}
