use deck_core::Seed;
use deck_core::bridge::{Board, Deal, Seat, Seating};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::ReadErrorKind::{IllegalDeal, Limit, NoBoards, Unreadable};
use super::*;
use crate::bridge::{self, Event};

const HANDS: &str = "AK72.Q543.T863.8 QJ84.KT762.AK4.7 T953.9.972.QJ643 6.AJ8.QJ5.AKT952";
const OTHER: &str = "AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432";
const FROM_SOUTH: &str = "ST953H9D972CQJ643,S6HAJ8DQJ5CAKT952,SAK72HQ543DT863C8";
const WRITTEN: [Format; 7] =
    [Format::Pbn, Format::Lin, Format::Json, Format::Line, Format::Dup, Format::Bri, Format::Dge];

fn read(bytes: impl AsRef<[u8]>, format: Option<Format>) -> Result<Vec<Record>, ReadError> {
    Reader::new(bytes.as_ref(), format).collect()
}

/// In the tables, `@` is a deal as PBN has it, `$` another, and `*` the first as LIN has it.
fn filled(text: &str) -> String {
    text.replace('@', HANDS).replace('$', OTHER).replace('*', FROM_SOUTH)
}

/// A board's labels, cards and event, as the tables have them.
fn board_summary(record: Record) -> String {
    let deal = record.deal.to_string().replace(HANDS, "@").replace(OTHER, "$");
    let dealer = record.dealer.letter();
    let mut summary = format!("{} {dealer} {} {deal}", record.number, record.vulnerability);
    for part in record.event.iter().flat_map(|event| event.parts()).flatten() {
        summary += &format!(" {part}");
    }
    summary
}

fn summary(text: &str) -> String {
    read(filled(text), None).expect(text).into_iter().map(board_summary).join("; ")
}

#[test]
fn pbn_as_others_write_it() {
    for (text, expected) in [
        (r#"[deal "n:@"] [ Vulnerable"both " ][BOARD "7"][Dealer "w"]"#, "7 W All @"),
        ("[Board \"3\"]\n{ a\n\n% [Deal \"N:$\"] }[Deal \"N:@\"] ; [Dealer \"N\"] {", "3 S EW @"),
        ("% {\n[Note \"{ ;\"]\n1 \"{ [\" 2\n[Deal \"N:@\"]\n\nTime needed 0.1 sec", "1 N None @"),
        ("[Deal \"N:@\"]\n[Deal \"N:$\"]\n \n[Deal \"#\"]", "1 N None @; 2 E NS $"),
        ("[Board \"5\"][Deal \"N:@\"]\n\n[Dealer \"N\"]\n\n[Board \"5\"]", "5 N NS @"),
        (
            "[Board \"1\"][Deal \"N:@\"][Board \"1\"][Deal \"N:$\"][Board \"1\"][Deal \"N:@\"]",
            "1 N None @; 1 N None $",
        ),
        (
            "[Event \"A\"][Site \"##B\"][Deal \"N:@\"]\n\n[Event \"#\"][Deal \"N:$\"]\n\n[Deal \"N:@\"]",
            "1 N None @ A B; 2 E NS $ A B; 3 S EW @ B",
        ),
        (
            r#"[Event "The "Big" \"Cup\" \\ \2R"][Site "?"][Deal "N:@"]"#,
            r#"1 N None @ The "Big" "Cup" \ \2R"#,
        ),
        ("[Board \"5\"][Deal \"N:@\"]\n\n[Dealer \"S\"]", "5 N NS @; 5 S NS @"),
        ("[Board \"5\"][Board \"5\"][Site \"A\"][Deal \"N:@\"][Site \"B\"]", "5 N NS @ A"),
        ("[Site \"A\"][Deal \"N:@\"][Site \"B\"][Deal \"N:$\"]", "1 N None @ A; 2 E NS $ B"),
        ("[\nBoard\n\"5\"\n][My_Tag \"x\"][Deal\n\"N:@\"]", "5 N NS @"),
        (
            "[Board \"cover\"][Deal \"\"]\n\n[Board \"4-1\"][Dealer \"\"][Deal \"N:@\"]",
            "1 N None @",
        ),
    ] {
        assert_eq!(summary(text), expected, "{text}");
    }
}

#[test]
fn lin_links_and_lines_as_others_write_them() {
    for (text, expected) in [
        ("vg|A|\nqx|o7|md|2*,|sv|0|nt|a|b c|nt|md|pg||\nqx|c7|MD|2*|\nqx|o7|", "7 W None @"),
        ("My hands\nqx|o1,BOARD 1|ah|Board 9|md|\n1*|sv|\nB", "9 S All @"),
        ("md|3*|ah|Board 2|sv|e|md|3*|ah|1NT|ah|Board 3|", "2 N EW @; 3 N EW @"),
        ("ah|Board 2|sv|b|md|*|\nah|Board 3|sv|n|md|0*|", "2 E All @; 3 S NS @"),
        ("st%7C%7Cmd%7C1*%2C%7Cah%7CBoard+12%7C", "12 S NS @"),
        ("https://example.com/v?bbo=y&lin=st||md|1*|ah|Board%204|sv|n&x=1", "4 S NS @"),
        (
            "<iframe src=\"v?b=6&amp;w=S6HAJ8DQJ5CAK10952&amp;N=c8sak72d10863hq543&amp;s=s359th9d972cqj643&v=-&d=n\">",
            "6 N None @",
        ),
        ("?n=sakqjt98765432h-d-c-&e=hakqjt98765432&s=dakqjt98765432", "1 N None $"),
        ("qx|o1|md|3*|ah|Transfers 2|\nqx|o2|md|4*|ah|Transfers 2|", "1 N None @; 2 E NS @"),
        ("see [this](v?lin=md|1*|ah|Board%204|) one\ndealer=West, tricks=9", "4 S All @"),
        ("Dealing...\n@\n\n# next\n$", "1 N None @; 2 E NS $"),
        (
            "n AK72.Q543.T863.8 e QJ84.KT762.AK4.7 s T953.9.972.QJ643 w 6.AJ8.QJ5.AKT952 9\nN points: 6.5\n 10\t0\nProduced 1 hands",
            "1 N None @",
        ),
        ("999999999999999999999999999\n0", "1 N None @; 2 E NS $"),
    ] {
        assert_eq!(summary(text), expected, "{text}");
    }
}

#[test]
fn a_fault_has_a_kind_a_line_and_a_board() {
    let long = "x".repeat(1_000_001);
    let line = format!("%\n{long}");
    let comment = format!("%\n{{{}", "xxxx\n".repeat(200_001));
    for (text, kind, words) in [
        (
            "%\n[Deal \"N:A@\"]\n[Board \"8\"]",
            IllegalDeal,
            "line 2, board 8: the card SA is given twice",
        ),
        (
            "[Deal \"N:AK72.Q543.T863.8 - - -\"]",
            IllegalDeal,
            "line 1, board 1: East's hand is unknown",
        ),
        ("[Deal \"N:@\"]\n\n[Board \"2\"]", IllegalDeal, "line 3, board 2: its hands are unknown"),
        (
            "[Board \"4\"]\n[Deal \"N:AK7",
            Unreadable,
            "line 2, board 4: '[Deal \"N:AK7' is not a tag",
        ),
        ("[Vulnerable \"X\"][Deal \"N:@\"]", Unreadable, "'X' is not a vulnerability"),
        ("[Board \"-1\"][Deal \"N:@\"]", Unreadable, "'-1' is not a board's number"),
        (
            "[Deal \"N:@\"]\n{\n\n[Deal \"N:$\"]",
            Unreadable,
            "line 2, board 1: a { comment is never closed: it runs over 1 board, to the end",
        ),
        ("st||\nmd|1*2|ah|Board 5|", IllegalDeal, "line 2, board 5: the card C2 is given twice"),
        ("qx|o1|sv|o|\nqx|o2|md|1*|", IllegalDeal, "line 1, board 1: its hands are unknown"),
        ("md|1Sxx|", Unreadable, "'Sxx' is not a hand"),
        ("http://example.com/v?myhand=M-1", Unreadable, "the link holds no cards"),
        ("@\nAK72.Q5", Unreadable, "line 2, board 2: 'AK72.Q5' is not a hand"),
        ("{\"board\":1", Unreadable, "expected one JSON object a line"),
        ("53644737765488792839237440000", Unreadable, "is not a deal's number"),
        ("Board 1  North (9 HCP)\nDealer North  S A", Unreadable, "ends in the middle"),
        (
            "   1.\nA Q T 6 5 4 2       K 7                 9 8 3               J\n",
            Unreadable,
            "cut short",
        ),
        ("\n", NoBoards, "it is empty"),
        ("% PBN 2.1\n", NoBoards, "it begins '% PBN 2.1'"),
        (&line, Limit, "line 2: the line is past the limit of 1,000,000 bytes"),
        (&comment, Limit, "line 2: the comment is past the limit"),
        (&format!("[Site \"{}\"]", &long[..1001]), Limit, "limit of 1,000 bytes"),
    ] {
        let error = read(filled(text), None).expect_err(words);
        assert!(error.kind() == kind && error.to_string().contains(words), "{error:?}");
    }
}

#[test]
fn the_boards_before_a_fault_come_first_and_nothing_after_it() {
    let text = filled("md|1*|ah|Board 1|md|1*|ah|Board 2|md|1S|md|1*|");
    let places = Reader::new(text.as_bytes(), None).map(|read| {
        read.map(|record| record.number).map_err(|error| (error.line(), error.board()))
    });
    assert_eq!(places.collect_vec(), [Ok(1), Ok(2), Err((Some(1), Some(3)))]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = filled("[Event \"Café’s\"]\n[Deal \"N:@\"]\n[Board \"7\"]\n\n[Deal \"N:$\"]\n");
    let expected = read(&text, None).unwrap();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [
        text.replace('\n', "\r").into_bytes(),
        text.replace('\n', "\r\r\n").into_bytes(),
        text.replace("T9", "109").replace("AK", "ak").into_bytes(),
        encoding_rs::WINDOWS_1252.encode(&text).0.into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
    ] {
        assert_eq!(read(bytes, None).unwrap(), expected);
    }
}

fn dup_error(bytes: &[u8]) -> String {
    read(bytes, Some(Format::Dup)).unwrap_err().to_string()
}

#[test]
fn a_damaged_machine_file_is_refused() {
    let records = [HANDS, OTHER].map(|hands| Record::new(1, hands.parse::<Deal>().unwrap()));
    let mut file = written(&records, Format::Dup);
    assert_eq!(dup_error(&file[..200]), "board 2: the file ends 44 bytes into a record of 156");
    file.copy_within(..78, 156);
    assert_eq!(dup_error(&file), "board 2: the record's two copies of the deal differ");
}

#[test]
fn unknown_hands_read_back_and_are_named_where_four_are_needed() {
    let text = "[Dealer \"S\"][Deal \"N:A4.JT62.KT742.AT - KJ85.KQ.Q963.KJ5 -\"]";
    let record = Reader::new(text.as_bytes(), None).with_unknown_hands().next().unwrap().unwrap();
    assert_eq!(
        record.to_whole().unwrap_err().to_string(),
        "board 1 has no cards for East and West, and all four hands are needed"
    );
    let mut files = vec![Vec::new(); 5];
    bridge::pbn::Writer::default().write(&record, &mut files[0]).unwrap();
    bridge::lin::write(&record, &mut files[1]);
    bridge::lin::write_link(&record, &mut files[2]);
    bridge::json::write(&record, &mut files[3]);
    bridge::line::write(&record, &mut files[4]);
    for file in files {
        let read_back = Reader::new(&file[..], None).with_unknown_hands().next().unwrap();
        assert_eq!(read_back.unwrap().deal, record.deal);
        assert_eq!(read(file, None).unwrap_err().kind(), IllegalDeal);
    }
}

#[test]
fn a_link_reads_the_same_wherever_it_is_broken() {
    let records = [(12, HANDS), (13, OTHER)].map(|(number, hands)| Record {
        dealer: Seat::South,
        ..Record::new(number, hands.parse::<Deal>().unwrap())
    });
    let viewer = "https://www.bridgebase.com/tools/handviewer.html?lin=";
    let lin = String::from_utf8(written(&records[..1], Format::Lin)).unwrap();
    let encoded = lin.replace('|', "%7C").replace(' ', "%20").replace(',', "%2C");
    let [with_hands, next] = records.each_ref().map(|record| {
        let mut link = Vec::new();
        bridge::lin::write_link(record, &mut link);
        String::from_utf8(link).unwrap()
    });
    for link in [with_hands, format!("{viewer}{lin}"), format!("{viewer}{encoded}")] {
        let link = link.trim();
        let mut broken = Vec::new();
        for place in 1..link.len() {
            broken.push(format!("{}\n{}", &link[..place], &link[place..]));
        }
        for width in 50..80 {
            let lines = link.as_bytes().chunks(width).map(String::from_utf8_lossy);
            broken.push(lines.collect_vec().join("\r\n "));
        }
        for link in broken {
            for text in [
                format!("{link}\n{next}"),
                format!("Try this: {link}\nThanks\n\n{next}"),
                format!("<p><a href=\"{link}\">one</a>\n<a href=\"{}\">", next.trim()),
            ] {
                assert_eq!(read(&text, None).as_deref(), Ok(&records[..]), "{text}");
            }
        }
    }
}

#[test]
fn a_long_suit_pushes_the_columns_of_printall_along() {
    let text = "  17.
A K Q J T 9 8 7 6 5 4 3                   2                   -
2                   A K Q J T 9 8 7 6 5 4 3 -                   -
2                   -                   A K Q J T 9 8 7 6 5 4 3 -
-                   -                   -                   A K Q J T 9 8 7 6 5 4 3 2
";
    let hands = "AKQJT987654.2.2. 3.AKQJT9876543.. 2..AKQJT9876543. ...AKQJT98765432";
    assert_eq!(summary(text), format!("17 N None {hands}"));
}

#[test]
fn a_file_of_boards_is_told_from_a_print_out() {
    for (text, is_file) in [
        ("% PBN 2.1\n% EXPORT", true),
        ("[Event \"x\"]\n[Deal \"N:A@\"]", true),
        ("vg|Final|\nqx|o1|md|1SA|", true),
        ("<!DOCTYPE html>\n<p>", true),
        ("handviewer.html?myhand=1", true),
        ("[Document]", true),
        ("0\n999999999999999999999999999", true),
        ("Dealing\n@", true),
        ("A@", false),
        ("1\n2\n3", false),
        ("[\"SA\", \"SK\"]", false),
        ("{\"north\": [\"SA\", \"SK\"]}", false),
        ("[North]\nSA SK", false),
        ("SA|SK|S7|S2", false),
        ("seed=7\nNorth: SA SK", false),
        ("", false),
    ] {
        let reader = Reader::new(std::io::Cursor::new(filled(text)), None);
        assert_eq!(reader.is_file_of_boards(), is_file, "{text}");
    }
}

fn written(records: &[Record], format: Format) -> Vec<u8> {
    let pbn = bridge::pbn::Writer::suiting(records);
    let mut out = if format == Format::Pbn { pbn.beginning().to_vec() } else { Vec::new() };
    for record in records {
        match format {
            Format::Pbn => {
                pbn.write(record, &mut out).map(|()| out.extend(bridge::pbn::GAP)).unwrap()
            }
            Format::Lin => bridge::lin::write(record, &mut out),
            Format::Json => bridge::json::write(record, &mut out),
            Format::Line => bridge::line::write(record, &mut out),
            Format::Dup => {
                bridge::machine::write_dup(record, records.len() as u64, &mut out).unwrap()
            }
            Format::Bri => bridge::machine::write_bri(record, &mut out),
            _ => bridge::machine::write_dge(record, &mut out),
        }
    }
    out
}

fn record() -> impl Strategy<Value = Record> {
    let deal = prop_oneof![0..Deal::total(), 0..1000u128];
    let name = prop::option::of(r#"[a-z"{;é桥][ a-z"\\\]{};%#é’]{0,20}[a-z"\\\]]"#);
    (1..1u64 << 53, deal, 0..4usize, 1..5u64, name).prop_map(|(number, deal, seat, sides, name)| {
        Record {
            dealer: Seat::ALL[seat],
            vulnerability: Board(sides).vulnerability(),
            event: name.map(|name| Event::new(Some(name), None, Some("2026.??.01".into())).into()),
            ..Record::new(number, Deal::from_number(deal).unwrap())
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]
    #[test]
    fn all_that_a_format_holds_reads_back(records in prop::collection::vec(record(), 1..6)) {
        for format in WRITTEN {
            let kept = (1..).zip(records.clone()).map(|(place, record)| match format {
                Format::Pbn => record,
                Format::Lin | Format::Json => Record { event: None, ..record },
                _ => Record::new(place, record.deal),
            });
            let kept = Ok(kept.collect_vec());
            let bytes = written(&records, format);
            prop_assert_eq!(&read(&bytes, Some(format)), &kept);
            if WRITTEN[..4].contains(&format) {
                prop_assert_eq!(&read(&bytes, None), &kept);
            }
        }
    }
}

/// A small file in each format.
fn samples() -> Vec<(Vec<u8>, Format)> {
    const COMPASS: &str = "Board 1 (9)\nVulnerable NS S AK72\nDealer North H Q543\nD T863\nC 8
title\nS 6 S QJ84\nH AJ8 H KT762\nD QJ5 D AK4\nC AKT952 C 7
title\nS T953\nH 9\nD 972\nC QJ643\n";
    const LINKS: &str = "v?lin=md%7C1*|\nv?n=sakqjt98765432&e=hakqjt98765432&s=dakqjt98765432&b=2";
    const PLAYED: &str = r#"{One}
[Board "2"][Dealer "N"][Deal "N:@"]
[Auction "N"]
1C =1= {two} AP ; three
[ScoreTable "Names;Score"]
"A \" {" 420
% four
[Score "NS 420"]

[North "x"]
"#;
    const PRINTALL: &str = "   1.
A Q T 6 5 4 2       K 7                 9 8 3               J
5                   Q J T 7 4 3         A 9 6               K 8 2
T 8 6               7 4                 J 9                 A K Q 5 3 2
A 5                 K Q 6               J 9 4 3 2           T 8 7
";
    let records = [(1, HANDS), (2, OTHER)]
        .map(|(number, hands)| Record::new(number, hands.parse::<Deal>().unwrap()));
    let mut files = WRITTEN.map(|format| (written(&records, format), format)).to_vec();
    files.push((COMPASS.into(), Format::Diagram));
    files.push((filled(LINKS).into(), Format::Lin));
    files.push((filled(PLAYED).into(), Format::Pbn));
    files.push((PRINTALL.into(), Format::Line));
    files
}

/// A file with a few of its bytes replaced, mostly by marks that mean something in some format.
fn damaged(file: &[u8], rng: &mut deck_core::Rng) -> Vec<u8> {
    #[rustfmt::skip]
    const PIECES: [&str; 26] = [
        "é", "桥", "\"", "\\", "[", "]", "{", "}", "#", "##", "\n", "\r", "\0", "%", "?", "=", "1",
        "10", ".", "-", ":", ",", "\x1b", " ", "|", ";",
    ];
    let mut bytes = file.to_vec();
    for _ in 0..=rng.below(3) {
        let start = rng.below(bytes.len() as u64 + 1) as usize;
        let end = bytes.len().min(start + rng.below(4).pow(3) as usize);
        let piece = match PIECES.get(rng.below(32) as usize) {
            Some(piece) => piece.as_bytes().to_vec(),
            None => vec![rng.below(256) as u8],
        };
        bytes.splice(start..end, piece);
    }
    bytes
}

/// Turns some boards, writes them as PBN, and checks that they read back.
fn assert_turned_pbn_reads_back(mut records: Vec<Record>) {
    for record in &mut records {
        let dealer = Some(record.dealer);
        record.reseat(Seating { dealer, vulnerability: None, rotates: true });
    }
    if records.iter().any(|record| bridge::pbn::Writer::UTF_8.check(record).is_err()) {
        return;
    }
    let file = written(&records, Format::Pbn);
    let read_back = read(&file, Some(Format::Pbn));
    let deals = read_back.map(|boards| boards.iter().map(|board| board.deal).dedup().collect_vec());
    let expected = records.iter().map(|record| record.deal).dedup().collect_vec();
    assert_eq!(deals, Ok(expected), "{}", String::from_utf8_lossy(&file));
}

#[test]
fn damage_never_causes_a_panic_an_illegal_deal_or_pbn_that_cannot_be_read() {
    let mut rng = Seed::from(1).rng(1);
    let mut refused = 0;
    let mut accepted = 0;
    for (file, format) in samples() {
        assert!(read(&file, Some(format)).is_ok(), "{format:?}");
        for round in 0..2000 {
            let named_format = if round % 3 > 0 { Some(format) } else { None };
            let Ok(records) = read(damaged(&file, &mut rng), named_format) else {
                refused += 1;
                continue;
            };
            accepted += 1;
            for record in &records {
                assert!(Deal::new(Seat::ALL.map(|seat| record.deal.hand(seat))).is_ok());
            }
            if format == Format::Pbn {
                assert_turned_pbn_reads_back(records);
            }
        }
    }
    assert!(refused > 1000 && accepted > 1000, "{refused} and {accepted}");
}
