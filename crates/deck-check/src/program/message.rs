//! Our own words about a program that failed, kept in every language until one is asked for.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind};
use std::process::ExitStatus;

use deck_cli::{Lang, Phrase, phrase};

const NOT_FOUND: Phrase = phrase("it was not found", "找不到", "找不到");
const NOT_ALLOWED: Phrase = phrase("it is not allowed", "没有权限", "沒有權限");
const DISK_FULL: Phrase = phrase("the disk is full", "磁盘已满", "磁碟已滿");
const SYSTEM_ERROR: Phrase<1> = phrase("system error {0}", "系统错误 {0}", "系統錯誤 {0}");
const EXIT_CODE: Phrase<1> = phrase("exit status: {0}", "退出码 {0}", "結束代碼 {0}");
const SIGNAL: Phrase = phrase("signal:", "信号", "訊號");

/// A text in each language. It is displayed in English, as JSON has it.
#[derive(Clone, Debug, Default)]
pub struct Message {
    english: String,
    simplified: String,
    traditional: String,
}

impl Message {
    /// Calls `say` for each language.
    pub fn new(say: impl Fn(Lang) -> String) -> Message {
        Message {
            english: say(Lang::English),
            simplified: say(Lang::Simplified),
            traditional: say(Lang::Traditional),
        }
    }

    /// What went wrong in a call to the system, whose own words for it are English.
    pub(super) fn of_error(error: &io::Error) -> Message {
        Message::new(|lang| match error.kind() {
            _ if lang == Lang::English => error.to_string(),
            ErrorKind::NotFound => lang.say(NOT_FOUND).into(),
            ErrorKind::PermissionDenied => lang.say(NOT_ALLOWED).into(),
            ErrorKind::StorageFull => lang.say(DISK_FULL).into(),
            _ => lang.fill(SYSTEM_ERROR, [&error.raw_os_error().unwrap_or_default()]),
        })
    }

    /// How a process ended.
    pub(super) fn of_status(status: ExitStatus) -> Message {
        let english = status.to_string();
        Message::new(|lang| match status.code() {
            _ if lang == Lang::English => english.clone(),
            Some(code) => lang.fill(EXIT_CODE, [&code]),
            None => {
                let signal = english.trim_end_matches(" (core dumped)");
                signal.replace(Lang::English.say(SIGNAL), lang.say(SIGNAL))
            }
        })
    }

    /// The text in one language.
    pub fn say(&self, lang: Lang) -> &str {
        match lang {
            Lang::English => &self.english,
            Lang::Simplified => &self.simplified,
            Lang::Traditional => &self.traditional,
        }
    }
}

impl Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.english)
    }
}
