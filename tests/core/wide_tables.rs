//! Tables with categories, dates, gaps and columns that are no inputs.

use backprop_playground::data::Task;
use backprop_playground::data::table::{Kind, Selection, Table};
use backprop_playground::format::{points_csv, predictions_csv};
use backprop_playground::{Playground, read_table};
use serde_json::{Value, json};

use crate::{assert_close, assert_refused, playground};

fn read(text: &str, selection: Value) -> Value {
    json!(read_table(text, Some(serde_json::from_value(selection).unwrap())).unwrap())
}

fn data_of(reading: &Value) -> Value {
    let fields = ["points", "testPoints", "classes", "task", "targets", "columns", "categories", "dates"];
    fields.iter().filter_map(|&field| Some((field, reading.get(field)?.clone()))).collect()
}

const PEOPLE: &str = "PersonId,Survived,Name,Sex,Age,Port,Joined
11,0,Ann,female,22,S,2021-01-01
12,1,Bo,male,,C,2021-07-02 12:00
15,1,Cy,Male,38,Q,2020-01
19,0,Di,female,4,,2022/01/01
20,0,Ed,female,9,S,2022-01";

#[test]
fn every_usable_column_is_an_input() {
    let reading = read(PEOPLE, json!({}));
    assert_eq!(reading["columns"], json!(["Sex", "Age", "Port", "Joined", "Survived"]));
    assert_eq!(reading["categories"], json!([["female", "male"], null, ["S", "C", "Q"], null]));
    let rows = json!([
        [0.0, 22.0, 0.0, 2021.0, 0.0],
        [1.0, null, 1.0, 2021.5, 1.0],
        [1.0, 38.0, 2.0, 2020.0, 1.0],
        [0.0, 4.0, null, 2022.0, 0.0],
        [0.0, 9.0, 0.0, 2022.0, 0.0]
    ]);
    assert_eq!(reading["points"], rows);
    let notes = reading["notes"].to_string();
    assert!(
        ["“male” and “Male”", "PersonId was left out. It is an id", "Name was left out. It is free text"]
            .iter()
            .all(|note| notes.contains(note))
    );
    assert_eq!(read(PEOPLE, json!({ "inputs": [4, 3], "label": 1 }))["points"].as_array().unwrap().len(), 4);
}

#[test]
fn categories_become_one_hot_and_gaps_the_commonest() {
    let data = json!({
        "points": [[0, 1, 0], [2, 0, 1], [2, 0, 0], [null, 1, 1]],
        "categories": [["a", "b", "c"], ["no", "yes"]],
    });
    let network =
        json!({ "hidden": [], "output": { "activation": "linear" }, "startWeights": [1, 2, 4, 8, 0] });
    let mut playground = playground(&json!({ "data": data, "network": network }));
    let outputs = playground.predict(&[0.0, 0.0, 1.0, 1.0, f64::NAN, 1.0]).unwrap();
    assert_close("outputs", &outputs, &[1.0, 10.0, 12.0], 0.0);
    assert_eq!(Playground::load(&playground.save()).unwrap().save(), playground.save());
    let wrong = json!({ "data": { "points": [[3, 1, 0]], "categories": [["a", "b"], null] } });
    assert_refused(Playground::new(crate::experiment(&wrong)), "no index");
}

#[test]
fn what_was_once_misread_in_silence_is_read_right() {
    let arff = "% 1, 2, 3\n@relation r\n@attribute 'the place' {'Paris, FR', 'Paris, TX'}\n@attribute n real\n@attribute c {1,2}\n@data\n";
    let cases = [
        (
            "tag,x,c\n#1,1.5,a\n@ann,2.5,b\n#1,3.5,a\n/home,4.5,b\n%,5,a".into(),
            json!([[0.0, 1.5, 0.0], [1.0, 2.5, 1.0], [0.0, 3.5, 0.0], [2.0, 4.5, 1.0]]),
        ),
        (
            "country,2019,2020,group\nPeru,1.5,2,a\nChad,3,4,b\nFiji,5,6,a".into(),
            json!([[1.5, 2.0, 0.0], [3.0, 4.0, 1.0], [5.0, 6.0, 0.0]]),
        ),
        (
            "1,2.5,Bought\n3,4.5,bought\n5,6.5,caf\u{e9}\n7,8,cafe\u{301}".into(),
            json!([[1.0, 2.5, 0.0], [3.0, 4.5, 0.0], [5.0, 6.5, 1.0], [7.0, 8.0, 1.0]]),
        ),
        ("1.5,2.5,EU\n3,4.5,NA".into(), json!([[1.5, 2.5, 0.0], [3.0, 4.5, 1.0]])),
        ("1.5, 2, \"a, b\"\n3.5, 4, b".into(), json!([[1.5, 2.0, 0.0], [3.5, 4.0, 1.0]])),
        (
            format!("{arff}'Paris, FR',5,1\n% 7,8,9\n'Paris, TX', 6, 2\n{{2 2}}"),
            json!([[0.0, 5.0, 0.0], [1.0, 6.0, 1.0], [0.0, 0.0, 1.0]]),
        ),
        (
            "sky,wind,play\nsun,yes,no\nrain,no,yes\nsun,no,yes".into(),
            json!([[0.0, 0.0, 0.0], [1.0, 1.0, 1.0], [0.0, 1.0, 1.0]]),
        ),
    ];
    for (text, points) in cases {
        assert_eq!(read(&text, json!({}))["points"], points, "{text}");
    }
    assert_eq!(
        read("1,2,a\n# 3,4,b\n5,6,b", json!({}))["skipped"],
        json!([{ "line": 2, "reason": "The row is a comment." }])
    );
    assert_eq!(read("1.5,2.5,Ab\n3,4.5,ab", json!({ "keepApart": true }))["classes"], json!(["Ab", "ab"]));
    assert_eq!(
        read("1.5,2.5,sick\n3,4.5,NA", json!({ "naIsAName": true }))["classes"],
        json!(["sick", "NA"])
    );
    assert_eq!(read("1,2,3\n4.5,5,6\n7,8,9", json!({ "header": true }))["columns"], json!(["1", "2", "3"]));
}

#[test]
fn a_date_and_a_value_make_a_curve_and_an_unclear_date_is_never_guessed() {
    let reading = read("month,sold\n1949-01,112\n1950-01,118", json!({}));
    assert_eq!((&reading["task"], &reading["points"][1]), (&json!("curve"), &json!([1950.0, 118.0, 118.0])));
    for date in ["1 Feb 2023", "\"February 1, 2023\"", "01-FEB-2023", "Feb 2023", "1.2.2023"] {
        assert_eq!(
            read(&format!("day,sold\n{date},5\n2024-01-01,7"), json!({}))["points"][0][0],
            2023.0 + 31.0 / 365.0,
            "{date}"
        );
    }
    let unclear = "day,sold\n01/02/2023,5\n03/04/2023,7";
    assert_refused(read_table(unclear, None), "day or the month");
    assert_eq!(read(unclear, json!({ "dayFirst": true }))["points"][0][0], 2023.0 + 31.0 / 365.0);
    assert_eq!(read(&format!("{unclear}\n03/13/2023,1"), json!({}))["points"][0][0], 2023.0 + 1.0 / 365.0);
}

#[test]
fn an_amount_at_the_end_is_the_target_and_there_can_be_several() {
    let text = "age,sex,smoker,region,bill\n19,f,yes,n,168.5\n18,m,no,s,17.25\n28,m,no,s,44.5\n33,f,no,n,219";
    let table = Table::parse(text, None).unwrap();
    let roles = table.roles(&Selection::default()).unwrap();
    assert_eq!((roles.task, roles.targets, roles.kinds[1]), (Task::Regression, vec![4], Kind::Category));
    let reading = read(text, json!({ "targets": [0, 4] }));
    assert_eq!(playground(&json!({ "data": data_of(&reading) })).network().sizes(), [3, 64, 64, 2]);
}

#[test]
fn exported_points_come_back_with_their_colours_and_their_split() {
    let original = playground(&json!({ "data": { "generator": "penguinsAll", "seed": 4 } }));
    let swapped = playground(&json!({ "data": { "points": [[1, 2, 1], [3, 4, 0]], "classes": ["p", "q"] } }));
    for original in [original, swapped] {
        let back = playground(&json!({ "data": data_of(&read(&points_csv(original.dataset()), json!({}))) }));
        let sorted = |playground: &Playground| {
            let mut lines: Vec<String> = points_csv(playground.dataset()).lines().map(String::from).collect();
            lines.sort();
            lines
        };
        assert_eq!(
            (&back.dataset().classes, sorted(&back)),
            (&original.dataset().classes, sorted(&original))
        );
    }
}

#[test]
fn a_second_table_is_predicted_by_its_columns_names() {
    let mut playground = playground(&json!({ "data": data_of(&read(PEOPLE, json!({}))) }));
    playground.train_step(200).unwrap();
    let cases =
        Table::parse("port,joined,who,age,sex\nmoon,2021-01-01,=1+1,22,Female\nQ,2020-01,Cy,38,male", None)
            .unwrap();
    let expected = "port,joined,who,age,sex,predicted Survived,\"missing or unknown, and filled in\"\nmoon,2021-01-01,'=1+1,22,Female,0,Port\nQ,2020-01,Cy,38,male,1,\n";
    assert_eq!(predictions_csv(&playground, &cases, &Selection::default()).unwrap(), expected);
    assert_refused(
        predictions_csv(&playground, &Table::parse("a,b\n1,2", None).unwrap(), &Selection::default()),
        "no column named “Sex”",
    );
}

#[test]
fn one_extreme_cell_does_not_defeat_the_defaults() {
    let row = |index: usize| {
        let (height, weight) = (150.0 + (index * 37 % 41) as f64, 50.0 + (index * 17 % 47) as f64);
        format!("{},{weight},{}\n", if index == 3 { 999_999.0 } else { height }, height + weight > 243.0)
    };
    let reading = read(&(0..300).map(row).collect::<String>(), json!({}));
    assert!(reading["notes"][0].as_str().unwrap().contains("999999, in line 4"));
    let mut data = data_of(&reading);
    data["testShare"] = 0.into();
    assert!(playground(&json!({ "data": data })).train_step(60).unwrap().train_accuracy > Some(0.95));
}

#[test]
fn rows_can_be_listed_by_their_error() {
    // The network answers x, so the errors are 1, 5 and 3.
    let settings = json!({
        "data": { "points": [[1, 2], [2, -3], [3, 6]], "task": "regression", "scaling": "none" },
        "network": { "hidden": [], "startWeights": [1, 0] },
    });
    let mut session = crate::session_of(playground(&settings));
    session.report(&mut || true);
    let listing = json!({ "onlyMistakes": false, "order": "miss", "isDescending": false });
    assert_eq!(session.listed_rows(serde_json::from_value(listing).unwrap()), [1, 2, 0]);
}

#[test]
fn a_price_that_leads_is_the_target_and_a_day_of_the_month_never_is() {
    let target = |header: &str, row: fn(usize) -> String| {
        let rows: Vec<String> = (0..90).map(row).collect();
        read_table(&format!("{header}\n{}", rows.join("\n")), None).unwrap().columns.pop().unwrap()
    };
    let house = |at| format!("{}.5,{}.25,{},{}", at * 37 % 101, at * 13 % 47, at % 4, ["yes", "no"][at % 2]);
    assert_eq!(target("price,area,rooms,garden", house), "price");
    assert_eq!(
        target("wind,sun,heat,day", |at| format!(
            "{}.5,{}.25,{}.75,{}",
            at * 37 % 101,
            at * 13 % 47,
            at * 7 % 31,
            at % 30 + 1
        )),
        "heat"
    );
}

#[test]
fn dates_are_written_as_they_were_read() {
    let dates = ["1999-12-31 23:59:59", "2020-02-29", "2021-03-01 00:00:01", "2100-03-01", "2024-01-01"];
    let rows = dates.iter().enumerate().map(|(row, date)| format!("{},{date},{row}.5,p\n", row * row));
    let reading = read(&format!("a,day,b,kind\n{}", rows.collect::<String>()), json!({ "label": 3 }));
    assert_eq!(reading["dates"], json!([1]));
    let saved = playground(&json!({ "data": data_of(&reading) })).save();
    let csv = points_csv(Playground::load(&saved).unwrap().dataset());
    assert_eq!(csv.lines().skip(1).map(|line| line.split(',').nth(1).unwrap()).collect::<Vec<_>>(), dates);
}

#[test]
fn short_years_and_twelve_hour_clocks_are_dates() {
    let table = |dates: [&str; 4]| {
        let rows = dates.iter().zip([3.5, 1.5, 4.5, 2.5]).map(|(date, value)| format!("{date},{value}\n"));
        read(&format!("when,value\n{}", rows.collect::<String>()), json!({}))["points"].clone()
    };
    assert_eq!(
        table(["3/1/24 7:30", "12/31/99 12:05 AM", "1/2/2024 12:05 PM", "6/15/49 7:30:15 pm"]),
        table(["2024-03-01 07:30", "1999-12-31 00:05", "2024-01-02 12:05", "2049-06-15 19:30:15"])
    );
}

#[test]
fn exported_points_come_back_with_every_row_in_its_role() {
    let row = |index: usize| {
        let town = ["Lyon", "Oslo", "Kyiv", "Lima", "Pune"][index * index % 7 % 5];
        format!("{}.5,{town},{},{}\n", index * 37 % 101, index * 13 % 17, ["yes", "no"][index % 2])
    };
    let exported = |text: &str| {
        let settings =
            json!({ "data": data_of(&read(text, json!({}))), "training": { "stop": { "patience": 5 } } });
        points_csv(playground(&settings).dataset())
    };
    let rows = |text: &str| text.lines().map(String::from).collect::<std::collections::BTreeSet<_>>();
    for skipped in 0..8 {
        let first = exported(&format!("a,town,b,class\n{}", (skipped..100).map(row).collect::<String>()));
        assert!(first.contains("validation"));
        assert_eq!(rows(&exported(&first)), rows(&first));
    }
}
