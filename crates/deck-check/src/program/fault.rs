//! The ways in which a program fails to give results.

use std::io;
use std::path::Path;

use deck_cli::{Failure, Lang, Phrase, phrase, quote_path};

use super::message::Message;

const DOES_NOT_COMPILE: Phrase =
    phrase("The program does not compile.", "程序无法通过编译。", "程式無法通過編譯。");
const NOT_UTF_8: Phrase = phrase(
    "The program does not compile, and is not UTF-8: name its encoding, as in --encoding gbk or big5.",
    "程序无法通过编译，而且不是 UTF-8：请指明编码，如 --encoding gbk 或 big5。",
    "程式無法通過編譯，而且不是 UTF-8：請指明編碼，如 --encoding big5 或 gbk。",
);
const CRASHED: Phrase<1> = phrase(
    "The program crashed or failed ({0}).",
    "程序异常结束（{0}）。",
    "程式異常結束（{0}）。",
);
const UNANSWERED: Phrase = phrase(
    "The program asked for more input than it was given: add an --answer for each prompt.",
    "程序要求的输入多于所给的：请为每个提示加一个 --answer。",
    "程式要求的輸入多於所給的：請為每個提示加一個 --answer。",
);
const TIMED_OUT: Phrase = phrase(
    "The program went too long (--timeout) without printing a result or ending, and was stopped.",
    "程序太久（--timeout）没有输出结果，也没有结束，已被终止。",
    "程式太久（--timeout）沒有輸出結果，也沒有結束，已被終止。",
);
const NOT_RUN: Phrase =
    phrase("The program could not be run.", "无法运行这个程序。", "無法執行這個程式。");
const PYTHON_2: Phrase = phrase(
    "The program is written for Python 2, and only Python 3 is run: write print(x), range and input.",
    "这个程序是用 Python 2 写的，而这里只运行 Python 3：请改用 print(x)、range 和 input。",
    "這個程式是用 Python 2 寫的，而這裡只執行 Python 3：請改用 print(x)、range 和 input。",
);
const UNREADABLE: Phrase = phrase(
    "What the program printed could not be read.",
    "无法读懂程序的输出。",
    "無法讀懂程式的輸出。",
);
const CANNOT_READ: Phrase<2> =
    phrase("cannot read {0}: {1}", "无法读取 {0}：{1}", "無法讀取 {0}：{1}");
const CANNOT_RUN: Phrase<2> =
    phrase("cannot run {0}: {1}", "无法运行 {0}：{1}", "無法執行 {0}：{1}");
const NO_TEMPORARY_FILES: Phrase<1> = phrase(
    "cannot use a temporary folder: {0}",
    "无法使用临时文件夹：{0}",
    "無法使用暫存資料夾：{0}",
);
const NO_RESOURCES: Phrase<1> = phrase(
    "the system cannot run any more at once: {0}",
    "系统无法同时运行更多程序：{0}",
    "系統無法同時執行更多程式：{0}",
);

/// What Python 3 says about the usual forms of Python 2.
const SIGNS_OF_PYTHON_2: [&str; 6] = [
    "Missing parentheses in call to",
    "multiple exception types must be parenthesized",
    "name 'xrange' is not defined",
    "name 'raw_input' is not defined",
    "'range' object does not support item assignment",
    "Did you mean \"print(<message>, file=<output_stream>)\"",
];

/// Why a program gave no more. Each text is short enough to show, and harmless to a terminal.
#[derive(Clone, Debug)]
pub enum Fault {
    /// The start of the compiler's message.
    DoesNotCompile(String),
    /// The start of the compiler's message about a source whose encoding was not named.
    NotUtf8(String),
    /// It ended badly.
    Crashed {
        /// Its exit code or signal, in words.
        status: Message,
        /// Its standard error.
        errors: String,
    },
    /// It was late, and was stopped.
    TimedOut {
        /// Its standard error.
        errors: String,
    },
    /// Its output passed a limit of the reader's, which this names.
    Unreadable(String),
    /// Something that says nothing of the program's merit, such as a tool that is missing.
    CannotRun(Message),
}

impl Fault {
    /// The verdict's name, as JSON has it.
    pub fn verdict(&self) -> &'static str {
        match self {
            Fault::DoesNotCompile(_) | Fault::NotUtf8(_) => "does-not-compile",
            Fault::Crashed { .. } => "crashed",
            Fault::TimedOut { .. } => "timed-out",
            Fault::Unreadable(_) => "unreadable",
            Fault::CannotRun(_) => "not-run",
        }
    }

    /// What happened, in one sentence.
    pub fn sentence(&self, lang: Lang) -> String {
        match self {
            _ if self.is_python_2() => lang.say(PYTHON_2).into(),
            Fault::DoesNotCompile(_) => lang.say(DOES_NOT_COMPILE).into(),
            Fault::NotUtf8(_) => lang.say(NOT_UTF_8).into(),
            Fault::Crashed { .. } if self.wants_input() => lang.say(UNANSWERED).into(),
            Fault::Crashed { status, .. } => lang.fill(CRASHED, [&status.say(lang)]),
            Fault::TimedOut { .. } => lang.say(TIMED_OUT).into(),
            Fault::Unreadable(_) => lang.say(UNREADABLE).into(),
            Fault::CannotRun(_) => lang.say(NOT_RUN).into(),
        }
    }

    /// The compiler's message, the exception or the cause, as JSON has it. It may be empty.
    pub fn details(&self) -> &str {
        self.details_in(Lang::English)
    }

    /// The details, in `lang` if the words are our own.
    pub fn details_in(&self, lang: Lang) -> &str {
        match self {
            Fault::DoesNotCompile(text) | Fault::NotUtf8(text) | Fault::Unreadable(text) => text,
            Fault::Crashed { errors, .. } | Fault::TimedOut { errors } => errors,
            Fault::CannotRun(cause) => cause.say(lang),
        }
    }

    /// Whether Python or Java failed by reading past the end of its input.
    pub(super) fn wants_input(&self) -> bool {
        let Fault::Crashed { errors, .. } = self else { return false };
        let python_ran_out = errors.lines().last().is_some_and(|line| line.starts_with("EOFError"));
        let scanner_ran_out =
            errors.contains("NoSuchElementException") && errors.contains("java.util.Scanner");
        // Java's other readers give null at the end, and the program then trips over that.
        let used_null = errors.contains("NullPointerException")
            && (errors.contains(".readLine(") || errors.contains(".readln("));
        let parsed_null = errors.contains("NumberFormatException: Cannot parse null string")
            || errors.contains("NumberFormatException: null");
        python_ran_out || scanner_ran_out || used_null || parsed_null
    }

    fn is_python_2(&self) -> bool {
        let details = self.details();
        let has_old_print = details.contains("SyntaxError")
            && (details.contains(" print \"") || details.contains(" print '"));
        has_old_print || SIGNS_OF_PYTHON_2.iter().any(|sign| details.contains(sign))
    }

    /// A reason of ours for not running the program, which `say` gives in each language.
    pub(super) fn not_run(say: impl Fn(Lang) -> String) -> Fault {
        Fault::CannotRun(Message::new(say))
    }

    pub(super) fn cannot_read(path: &Path, cause: &Message) -> Fault {
        Fault::not_run(|lang| lang.fill(CANNOT_READ, [&quote_path(path), &cause.say(lang)]))
    }

    pub(super) fn cannot_start(program: &Path, cause: &io::Error, advice: &str) -> Fault {
        let cause = Message::of_error(cause);
        Fault::not_run(|lang| {
            lang.fill(CANNOT_RUN, [&quote_path(program), &cause.say(lang)]) + advice
        })
    }

    pub(super) fn no_temporary_files(cause: io::Error) -> Fault {
        let cause = Message::of_error(&cause);
        Fault::not_run(|lang| lang.fill(NO_TEMPORARY_FILES, [&cause.say(lang)]))
    }

    /// The system would not give a thread, or say how a process is doing.
    pub(crate) fn no_resources(cause: io::Error) -> Fault {
        let cause = Message::of_error(&cause);
        Fault::not_run(|lang| lang.fill(NO_RESOURCES, [&cause.say(lang)]))
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        Failure::Failed(match fault {
            Fault::CannotRun(cause) => cause.to_string(),
            _ => format!("{}\n{}", fault.sentence(Lang::English), fault.details()),
        })
    }
}
