//! The words of `--explain`.

use deck_core::battleship::Slots;
use deck_core::battleship::report::Trace;
use deck_core::cli::{Buffer, Style, grouped, wrap};

/// Past this many ships, or slots in a list, there is nothing more to learn.
const MOST_SHOWN: usize = 50;

/// Appends the free slots as they shrink, ship by ship.
pub fn slots(style: Style, row: Slots, positions: &[u64], out: &mut Vec<u8>) {
    out.line(style.bold(style.pick(
        "Each ship draws one of the slots that are still free, all equally likely.",
        "每艘船从剩下的空位中抽取一个，每个空位机会相同。",
    )));
    for (placed, &slot) in positions.iter().enumerate().take(MOST_SHOWN) {
        let (ship, free) = (placed + 1, grouped(row.slots - placed as u64));
        out.line(style.pick(
            format!("Ship {ship} takes slot {slot}, from {free} free."),
            format!("第 {ship} 艘船从 {free} 个空位中抽到 {slot} 号。"),
        ));
        if row.slots <= MOST_SHOWN as u64 {
            let free = (0..row.slots).filter(|other| !positions[..placed].contains(other));
            let mark = |other: u64| {
                if other == slot { style.cyan(format!("[{other}]")) } else { other.to_string() }
            };
            out.line(wrap(" ", free.map(mark)));
        }
    }
    if positions.len() > MOST_SHOWN {
        let rest = grouped(positions.len() - MOST_SHOWN);
        out.line(
            style.pick(format!("And so on for {rest} more."), format!("其余 {rest} 艘依此类推。")),
        );
    }
    out.push(b'\n');
}

/// Appends how a fleet was drawn.
pub fn fleet(style: Style, trace: &Trace, out: &mut Vec<u8>) {
    match trace {
        Trace::Redrawn { drops, ships } => {
            out.line(style.bold(style.pick(
                "Each ship is dropped anywhere. On any clash the whole fleet starts again.",
                "每艘船随机放置；一旦冲突，整支舰队重新开始。",
            )));
            let wasted = grouped(drops - ships.len() as u64);
            out.line(style.pick(
                format!("Ships thrown back before a whole fleet fitted: {wasted}."),
                format!("此前因冲突而作废的放置：{wasted} 次。"),
            ));
            for (ship, places) in ships {
                let length = ship.length;
                out.line(style.pick(
                    format!("  The {length} fell on {ship}, one of its {places} places."),
                    format!("  长 {length} 的船落在 {ship}，是 {places} 个位置之一。"),
                ));
            }
        }
        Trace::Counted { layouts, ships } => {
            out.line(style.bold(style.pick(
                "The board is too tight to try fleets at random, so its layouts are counted.",
                "棋盘太挤，随机尝试很难成功，所以先数出全部布局。",
            )));
            let layouts = grouped(layouts);
            out.line(style.pick(
                format!("One of the {layouts} is drawn by number, then found cell by cell."),
                format!("从 {layouts} 个布局中抽一个编号，再逐格找出它。"),
            ));
            for (ship, left) in ships {
                let (length, left) = (ship.length, grouped(left));
                out.line(style.pick(
                    format!("  A {length} at {ship} leaves {left}."),
                    format!("  长 {length} 的船在 {ship}，还剩 {left} 个布局。"),
                ));
            }
        }
    }
    out.push(b'\n');
}
