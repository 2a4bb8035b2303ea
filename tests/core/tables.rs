//! Tables as people save them.

use backprop_playground::Result;
use backprop_playground::data::Task;
use backprop_playground::data::table::{Decimal, Reading, Selection, Table};
use backprop_playground::format::points_csv;
use serde_json::json;

use crate::{assert_refused, playground};
use backprop_playground::data::Generator;

pub fn read(text: &str) -> Result<Reading> {
    let table = Table::parse(text, None)?;
    table.read(&Selection::default())
}

pub const FORMS: [&str; 22] = [
    "w,h,kind\n1.5,-2,cat\n1200.25,4,dog\n3,0.5,cat\n4,7,dog\n",
    "1.5,-2,cat\n1200.25,4,dog\n3,0.5,cat\n4,7,dog",
    "\u{FEFF}w,h,kind\r\n1.5,-2,cat\r\n\r\n1200.25,4,dog\r\n,,\r\n3,0.5,cat\r\n4,7,dog\r\n",
    "w,h,kind\r1.5,-2,cat\r1200.25,4,dog\r3,0.5,cat\r4,7,dog",
    "w;h;kind\n1,5;-2;cat\n1.200,25;4;dog\n3;0,5;cat\n4;7;dog",
    "sep=;\nMy pets;;\n;;\nw;h;kind\n1,5;−2;cat\n1 200,25;4;dog\n3;0,5;cat\n4;7;dog",
    "w\th\tkind\n1.5\t\t-2\tcat\n1200.25\t4\tdog\n3\t0.5\t\tcat\n4\t7\tdog",
    "  w    h kind\n 1.5  -2  cat\n 1200.25 4 dog\n 3 .5 cat\n 4 7. dog",
    "1,5 -2 cat\n1200,25 4 dog\n3 0,5 cat\n4 7 dog",
    "宽，高，类别\n１.５，－2，cat\n1200.25，4,dog\n3，0.5，cat\n4，7，dog",
    "\"w\",\"h\",\"kind\"\n\"1.5\", -2 , \"cat\"\n\"1,200.25\",4,dog\n3e0,5E-1,cat\n+4,7,dog",
    "kind,w,h\ncat,1.5,2-\ndog,1200.25,4\ncat,3,0.5\ndog,4,7",
    "id,w,h,kind\n7,1.5,-2,cat\n9,1200.25,4,dog\n12,3,0.5,cat\n13,4,7,dog",
    ",w,h,kind\n0,1.5,-2,cat\n1,1200.25,4,dog\n2,3,0.5,cat\n3,4,7,dog",
    "\"w\" \"h\" \"kind\"\n\"1\" 1.5 -2 \"cat\"\n\"2\" 1200.25 4 \"dog\"\n\"3\" 3 0.5 \"cat\"\n\"4\" 4 7 \"dog\"",
    "name,w,h,kind,note\nTom,1.5,-2,cat,\nRex,1200.25,4,dog,\"big,\nloud\"\nMia,3,0.5,cat,NA\nBo,4,7,dog,",
    "% pets, 2020, 4\n@RELATION pets\n@ATTRIBUTE w REAL\n@attribute 'h' real\n@ATTRIBUTE kind {cat,dog}\n@DATA\n1.5,-2,cat\n1200.25,4,'dog'\n3,0.5,cat\n4,7,dog",
    "# w h kind\n1.5 -2 cat\n# 9 9 dog\n1200.25 4 dog\n3 0.5 cat\n4 7 dog",
    "Pets, spring 2020\nw,h,kind\nkg,cm,\n1.5,-2,cat\n1200.25,4,dog\n3,0.5,cat\n4,7,dog\nSource: a vet",
    "kind,w,h\ncat,$1.50,(2)\ndog,\"$1,200.25\",4\ncat,$3,0.5\ndog,$4,7\nTotal,1208.75,9.5",
    "| w | h | kind |\n|---|---|---|\n| 1.5 | -2 | cat |\n| 1200.25 | 4 | dog |\n| 3 | 0.5 | cat |\n| 4 | 7 | dog |",
    "w,h,kind,\n1.5,-2,cat,\n1200.25,4,dog\nw,h,kind,\n3,0.5,cat,\n4,7,dog,",
];

#[test]
fn every_form_gives_the_same_points() {
    for text in FORMS {
        let reading = read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(
            reading.points,
            vec![[1.5, -2.0, 0.0], [1200.25, 4.0, 1.0], [3.0, 0.5, 0.0], [4.0, 7.0, 1.0]].into(),
            "{text}"
        );
        assert_eq!(reading.classes, ["cat", "dog"], "{text}");
    }
}

#[test]
fn names_come_from_headers_comments_and_arff() {
    for index in [0, 5, 13, 14, 16, 17, 18] {
        assert_eq!(read(FORMS[index]).unwrap().columns, ["w", "h", "kind"], "{}", FORMS[index]);
    }
}

#[test]
fn skipped_rows_have_their_line_and_reason() {
    let reading = read("x,y,label,note\r\nNA,1,a,\r\n\r\n1,2,a,NA\r\n3,4x,b,\r\n5,6,,\r\n7,8\r\n9,10,b,,more\r\n11,12,b,\r\n13,14,a,").unwrap();
    let reasons: Vec<_> = reading.skipped.iter().map(|row| format!("{} {}", row.line, row.reason)).collect();
    let expected = [
        "2 x has no value.",
        "5 “4x” in y is not a usable number.",
        "6 label has no value.",
        "7 The row has 2 cells where the others have 4.",
        "8 The row has 5 cells where the others have 4.",
    ];
    assert_eq!((reasons, reading.points.len()), (expected.map(String::from).into(), 3));
}

#[test]
fn a_first_row_with_a_slip_is_not_taken_for_a_header() {
    let reading = read("1.2.3,2,a\n3,4,b\n5,6,a\n7,8,b").unwrap();
    assert_eq!((reading.skipped[0].line, reading.columns), (1, vec![String::new(); 3]));
}

#[test]
fn the_task_and_label_are_guessed() {
    let guess = |text| {
        let table = Table::parse(text, None).unwrap();
        let roles = table.roles(&Selection::default()).unwrap();
        (roles.targets[0], roles.task)
    };
    assert_eq!(guess("0 0 0\n0 1 1\n1 0 1\n1 1 0"), (2, Task::Classification));
    assert_eq!(guess("-1,0.5,2.5\n1,0.7,3.5\n1,0.1,1.5"), (0, Task::Classification));
    assert_eq!(guess("rooms,area,price\n3,70.5,210000\n4,91,305500\n3,66,199000"), (2, Task::Regression));
    assert_eq!(guess("0,0,.5\n0,1,.7\n1,0,.9\n1,1,.2"), (2, Task::Regression));
    assert_eq!(guess("x,y,z\n0,.1,.5\n0,.2,.7\n1,.3,.9\n1,.4,.2"), (2, Task::Regression));
    assert_eq!(guess("year,sales\n2001,3.5\n2002,4.5\n2003,4"), (1, Task::Curve));
    assert_eq!(read("1,1,10\n2,2,2.0\n3,3,2\n4,5,10").unwrap().classes, ["2", "10"]);
}

#[test]
fn a_judgement_is_noted() {
    for (text, note) in [
        ("1,2.5,cat\n3,4.5,Ｃat.", "read as one name"),
        ("1,2.5\n3,4.5", "read as a curve"),
        ("1.5,2.5,7.5\n3,4.5,0.1", "read as amounts"),
        ("0,1,2\n.5,.5,1\n.7,.1,0\n.2,.3,1", "column numbers"),
    ] {
        assert!(read(text).unwrap().notes[0].to_string().contains(note), "{text}");
    }
}

#[test]
fn an_ambiguous_number_is_never_guessed() {
    for (text, with_comma) in [("a;b;c\n1.234;2;x\n5;6;y", 1234.0), ("a\tb\tc\n1,234\t2\tx\n5\t6\ty", 1.234)]
    {
        assert_refused(read(text), "Line 2");
        let table = Table::parse(text, None).unwrap();
        assert_eq!(
            table
                .read(&Selection { decimal: Some(Decimal::Comma), ..Selection::default() })
                .unwrap()
                .points
                .numbers()[0],
            with_comma
        );
    }
    assert_eq!(read("1.234;2,5;x\n5;6;y").unwrap().points.numbers()[0], 1234.0);
}

#[test]
fn what_cannot_be_read_is_named() {
    let classes: String = (0..66).map(|row| format!("{row}.5,1.5,c{}\n", row / 2)).collect();
    let cases = [
        ("", "No row has two cells"),
        ("height,weight,animal\n", "no rows under it"),
        ("+1 1:0.5 2:0.3\n-1 2:0.1", "libsvm"),
        ("[{\"x\": 1, \"y\": 2}]", "JSON"),
        ("1\0,\x002\0", "UTF-16"),
        ("1,2,\u{FFFD}\u{FFFD}\n3,4,\u{FFFD}", "GBK"),
        ("x,y,c\n1,2,\"a\n3,4,b\n5,6,a", "Line 2 opens a quotation mark"),
        ("x,y,c\n1,5,2,5,a\n3,5,4,5,b", "commas also mark decimals"),
        (&classes, "limit of 32"),
        (&"1,".repeat(3000), "limit of 2000"),
        (&"1.5,2,a\n".repeat(100_001), "limit of 100000"),
        (&"1".repeat(129 << 20), "128 MB"),
    ];
    cases.into_iter().for_each(|(text, cause)| assert_refused(read(text), cause));
}

#[test]
fn exported_points_read_back_and_no_name_becomes_a_formula() {
    let (points, classes) = (
        [[0.1, 1e-30, 0.0], [1.7e12, 2.0, 1.0], [3.5, 4.0, 2.0], [5.5, 6.0, 3.0]],
        ["<b>x", "=1+1", "\"); exit()", "-1"],
    );
    let csv = points_csv(playground(&json!({ "data": { "points": points, "classes": classes } })).dataset());
    assert!(csv.contains(",'=1+1,"));
    let reading = read(&csv).unwrap();
    assert_eq!((reading.points, reading.classes), (points.to_vec().into(), classes.map(String::from).into()));
}

#[test]
fn the_built_in_tables_have_their_published_counts() {
    for (generator, counts) in [(Generator::Iris, [50, 50, 50]), (Generator::Penguins, [151, 123, 68])] {
        let points = generator.generate(0, 0.0, 0).points;
        assert_eq!(
            [0.0, 1.0, 2.0].map(|class| points.rows().filter(|point| point[2] == class).count()),
            counts
        );
    }
}
