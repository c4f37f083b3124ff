//! Boards and helpers that these tests share.

use crate::support::Shell;

pub const HANDS: &str = "AK72.Q543.T863.8 QJ84.KT762.AK4.7 T953.9.972.QJ643 6.AJ8.QJ5.AKT952";
pub const OTHER: &str = "A.643.KJ7.KQT987 QT94.AJT72.Q96.6 J73.K.AT84.AJ532 K8652.Q985.532.4";

/// A board as a club's scoring program leaves it. The tags' values are only for the tests.
pub const PLAYED: &str = r#"[Event "Pairs"]
[Site "Hall"]
[Date "2026.12.28"]
[Board "1"]
[West "w"]
[North "n"]
[East "e"]
[South "s"]
[Dealer "N"]
[Vulnerable "None"]
[Deal "N:A.643.KJ7.KQT987 QT94.AJT72.Q96.6 J73.K.AT84.AJ532 K8652.Q985.532.4"]
{North opens.

Two paragraphs.}
[Scoring "MP"]
[Declarer "N"]
[Contract "5C"]
[Result "12"]
[DoubleDummyTricks "855cc855cc5881158811"]
[OptimumScore "NS 920"]
[ParContract "NS 6C="]
[Auction "N"]
1C Pass 5C =1= AP ; quick
[Note "1:to play"]
[Play "E"]
HA HK H5 H3
*
[ScoreTable "PairId_NS\2R;Score_NS\5R"]
 1 "420"
"#;

pub fn game(tags: &str) -> String {
    format!("{tags}\n[Deal \"N:{HANDS}\"]\n\n")
}

pub fn shell_with(name: &str, text: impl AsRef<[u8]>) -> Shell {
    let shell = Shell::new();
    shell.write(name, text);
    shell
}

/// The output of a line that must succeed, and say just these `notes`.
#[track_caller]
pub fn noting(shell: &Shell, line: &str, notes: &str) -> String {
    let ran = shell.run(line);
    assert_eq!((ran.code, ran.err.trim_end()), (Some(0), notes), "{line}");
    ran.out
}

/// Each board's number, dealer and vulnerability, such as `1 N None, 2 E NS`.
#[track_caller]
pub fn labels(shell: &Shell, line: &str) -> String {
    let ran = shell.run(&format!("{line} -f json"));
    assert_eq!(ran.code, Some(0), "{line}\n{ran:?}");
    let boards = crate::support::json_lines(&ran.out);
    let mut labels = Vec::new();
    for board in boards {
        labels.push(format!("{} {} {}", board["board"], board["dealer"], board["vulnerable"]));
    }
    labels.join(", ").replace('"', "")
}
