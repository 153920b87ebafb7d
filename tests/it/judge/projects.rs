//! Projects in Java, Kotlin and PHP, whose classes need each other.

use std::fs;

use tempfile::TempDir;

use super::{check, fixture, judged, with_verdict};
use crate::support::{bunkai, repository};

#[test]
#[ignore = "needs a JDK"]
fn a_list_of_rules_is_guessed_and_a_guess_is_never_called_wrong() {
    judged("right", "potter", "java/rules/Till.java", &[]);

    // The missing rule may be a lambda that only the tests pass in.
    let folder = TempDir::new().unwrap();
    for file in ["Till.java", "Rule.java", "SetRule.java"] {
        let original = repository(&fixture("java/rules")).join(file);
        fs::copy(original, folder.path().join(file)).unwrap();
    }
    let till = folder.path().join("Till.java");
    let ran = bunkai(["check", "potter", till.to_str().unwrap(), "--json"]);
    assert!(with_verdict("unusable", ran).to_string().contains("had to guess"));
}

#[test]
#[ignore = "needs a JDK"]
fn a_constructor_that_takes_the_value_comes_before_one_that_takes_a_wrapper() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("Year.java");
    let code = "record Date(int day) {}
        class Year {
            int number;
            Year(Date unfinished) {}
            Year(int number) { this.number = number; }
            boolean isLeap() { return number % 4 == 0 && (number % 100 != 0 || number % 400 == 0); }
        }";
    fs::write(&file, code).unwrap();
    with_verdict("right", bunkai(["check", "leap-year", file.to_str().unwrap(), "--json"]));
}

#[test]
#[ignore = "needs kotlinc"]
fn old_kotlin_is_built_with_the_neighbours_that_it_needs_and_no_others() {
    let report = judged("wrong", "potter", "kotlin/src/main/shop/Cart.kt", &[]);
    assert_eq!(report["diagnosis"], "greedy");
    let test = report["counterexample"]["test"].as_str().unwrap();
    assert!(test.contains("cart.add(Book.STONE)") && test.contains("cart.total)"), "{test}");
}

#[test]
#[ignore = "needs kotlinc"]
fn a_missing_kotlin_library_is_answered_with_the_classpath() {
    let ran = check("leap-year", "kotlin/src/main/shop/Receipt.kt", &[]);
    ran.exits(2).complains("com.example.Printer is in a library").complains("CLASSPATH");
}

#[test]
#[ignore = "needs PHP"]
fn php_is_reached_behind_an_interface_and_as_a_script() {
    judged("right", "leap-year", "php/Leap.php", &[]);
    judged("right", "diamond", "php/script.php", &[]);
}
