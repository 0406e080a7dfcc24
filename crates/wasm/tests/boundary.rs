//! The boundary, run as wasm in a browser.
#![cfg(target_arch = "wasm32")]

use js_sys::{JSON, Object, Reflect, Uint8Array};
use lookback_wasm::Lab;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn object(json: &str) -> Object {
    JSON::parse(json).unwrap().unchecked_into()
}

/// The JSON of the value at a dotted path.
fn at(value: &JsValue, path: &str) -> String {
    let found = path.split('.').fold(value.clone(), |value, key| Reflect::get(&value, &key.into()).unwrap());
    JSON::stringify(&found).unwrap().into()
}

fn shop() -> Lab {
    let files = object(
        r#"{"dbt_project.yml": "name: shop\nvars: {least: 1}",
            "models/big.sql": "select * from {{ ref('sales') }} where id >= {{ var('least') }}",
            "scenario.yml": "format: 1\ncontrols: {var: least, options: [1, 2]}\nfigures: {label: Rows, sql: select count(*) from big}\nsteps: {dbt: build}"}"#,
    );
    let seed = Uint8Array::from("id,price\n1,nine €\n2,\n".as_bytes());
    Reflect::set(&files, &"seeds/sales.csv".into(), &seed).unwrap();
    Lab::new(&files, None).unwrap()
}

#[wasm_bindgen_test]
fn text_and_bytes_go_in_and_plain_json_comes_out() {
    let outcome = shop().play(object(r#"{"tables": ["big"], "audit": false}"#).into()).unwrap();
    assert_eq!(at(&outcome, "steps.0.tables.big.rows"), r#"[["1","nine €"],["2",null]]"#);
    assert_eq!(at(&outcome, "steps.0.commands.0.ok"), "true");
}

#[wasm_bindgen_test]
fn settings_reach_the_model() {
    let lab = shop();
    assert_eq!(at(&lab.view(&object("{}")).unwrap(), "steps.0.figures.0.value"), r#""2""#);
    assert_eq!(at(&lab.view(&object(r#"{"least": "2"}"#)).unwrap(), "steps.0.figures.0.value"), r#""1""#);
}

#[wasm_bindgen_test]
fn bad_input_throws_a_problem_with_its_place() {
    let problem = Lab::new(&object(r#"{"scenario.yml": "format: 1\nstpes: []"}"#), None).err().unwrap();
    assert_eq!((at(&problem, "file"), at(&problem, "line")), (r#""scenario.yml""#.to_owned(), "2".to_owned()));
    let problem = shop().play(object(r#"{"tables": 3}"#).into()).unwrap_err();
    assert!(at(&problem, "message").contains("the options are not valid"));
}
