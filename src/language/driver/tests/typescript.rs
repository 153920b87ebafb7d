//! TypeScript as dojos write it. `.ci/other-versions` runs these with each translator.

use serde_json::json;

use super::contract;
use super::loading::Project;
use super::session::Session;

#[test]
#[ignore = "needs Node.js and TypeScript"]
fn values_are_fitted_to_the_declared_types() {
    let mut driver = Session::with("typescript", "offers.ts");
    contract::holds_for(&mut driver);
    assert!(driver.entry("inspect").is_none());
    assert_eq!(
        driver.call("same_sizes", json!(["EXTRA_LARGE", 0])),
        json!(["extra large", "small"])
    );
    assert_eq!(driver.call("distinct", json!([[1, 2, 1]])), 2);
    assert_eq!(driver.value(json!([["Bill", [[1, 2]]], ["due", []]])), 13);
    let bent = [
        ("count_up", json!("1")),
        ("count_up", json!(null)),
        ("same_text", json!(1)),
        ("same_colour", json!(2)),
        ("pips_in", json!({ "pairs": [[0, 1]] })),
        ("weigh", json!([1])),
        ("small_ones", json!([{ "record": { "size": 0 }, "otherwise": [1] }])),
    ];
    for (function, argument) in bent {
        assert_eq!(driver.failure(function, json!([argument])), "unfit", "{function}({argument})");
    }
    let refused = driver.ask(json!([["Tally", []], ["add", [-1]]]));
    assert_eq!(refused["error"], "RangeError: too low (line 36)");
}

#[test]
#[ignore = "needs Node.js and TypeScript"]
fn a_project_runs_without_its_libraries_and_with_its_type_errors() {
    let till = "import { Injectable, OnInit } from '@angular/core';
        import { range } from 'no-such';
        import { Rates, Price, Base } from '@shop/all';
        @Injectable({ providedIn: 'root' })
        export class Till extends Base implements OnInit { fee!: number }
        const mistaken: string = 1;
        export function cost(price: Price) { return price.net * Rates.Vat.High + new Till().fee; }
        export function all(n: number) { return range(n); }";
    let project = Project::of(&[
        ("app/till.ts", till),
        ("package.json", "{}"),
        (
            "tsconfig.json",
            r#"{ "extends": "./base", /* older */ "compilerOptions": { "target": "es5", }, }"#,
        ),
        ("base.json", r#"{ "compilerOptions": { "paths": { "@shop/*": ["lib/*"] } } }"#),
        (
            "lib/all/index.ts",
            "export { Price, Base } from '../price.js';\nexport * from '../Rates';",
        ),
        ("lib/price.ts", "export type Price = { net: number };\nexport class Base { fee = 1; }"),
        ("lib/rates.ts", "export namespace Rates { export const enum Vat { Low = 1, High } }"),
    ]);
    project.gives("cost", 5, 11);
    project.lacks("all", "`npm install no-such`");
}
