//! The one driver of C# and F#, and how each finds what to compile.

use std::fs;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::contract;
use super::session::Session;
use crate::language::driver::Driver;
use crate::system::process::{Limits, Program};

const LIMITS: Limits = Limits { time: Duration::from_secs(120), output: 1 << 20 };

fn fits_values_to_types(driver: &mut Session) {
    contract::holds_for(driver);
    assert_eq!(driver.call("subtract", json!([i64::MAX, 1])), i64::MAX - 1);
    assert_eq!(driver.call("half", json!([102.5])), 51.25);
    let sizes = driver.call("same_sizes", json!([["extra large", 0]]));
    assert_eq!(sizes, json!(["ExtraLarge", "Small"]));
    assert_eq!(driver.call("same_grid", json!([[[true, false]]])), json!([[true, false]]));
    assert_eq!(driver.call("distinct", json!([[1, 2, 1]])), 2);
    assert_eq!(driver.call("total_of", json!([[1, 2]])), 3);
    assert_eq!(driver.call("length_of", json!([["a", "b"]])), 2);
    assert_eq!(driver.value(json!([["Bill", [[1, 2]]], ["due", []]])), 13);
    contract::bends_no_value(driver);
    assert_eq!(driver.failure("same_grid", json!([[[true], []]])), "unfit");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn csharp_keeps_the_contract() {
    let mut driver = Session::with("csharp", "Offers.cs");
    fits_values_to_types(&mut driver);
    assert_eq!(driver.call("kinds", json!([[0, "pear", 1]])), 2);
    assert_eq!(driver.value(json!([["Ledger", []], ["apply", [5]]])), 30);
    assert_eq!(driver.entry("Ledger").unwrap()["guessed"], true);
    assert_eq!(driver.failure("Bill", json!([1, [1]])), "unfit");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn fsharp_keeps_the_contract() {
    let mut driver = Session::with("fsharp", "Offers.fsx");
    fits_values_to_types(&mut driver);
    assert_eq!(driver.call("first", json!([[4]])), 4);
    assert_eq!(driver.failure("first", json!([[]])), "raised");
    assert_eq!(driver.failure("positive", json!([0])), "raised");
}

fn project(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// The entries' names, and the reply to each request.
fn served(file: &Path, requests: &[Value]) -> (Vec<String>, Vec<Value>) {
    let driver = Driver::prepare(file).unwrap();
    let input: String = requests.iter().map(|it| it.to_string() + "\n").collect();
    let output = driver.server().unwrap().run(input.into(), LIMITS).unwrap().stdout.text();
    let lines = output.lines().filter_map(|line| line.strip_prefix("\x1ebunkai "));
    let mut replies = Vec::from_iter(lines.map(|it| serde_json::from_str::<Value>(it).unwrap()));
    let listing = replies.remove(0);
    let names = listing["entries"].as_array().unwrap().iter().map(|it| it["name"].as_str());
    (names.map(|it| it.unwrap().to_owned()).collect(), replies)
}

#[test]
#[ignore = "needs the .NET SDK"]
fn an_old_csharp_project_is_compiled_without_its_tests_leftovers_or_libraries() {
    let shop = r#"<Project xmlns="http://schemas.microsoft.com/developer/msbuild/2003">
        <TargetFrameworkVersion>v4.0</TargetFrameworkVersion>
        <Compile Include="Till.cs" /><Compile Include="properties\AssemblyInfo.cs" />
        <ProjectReference Include="..\rules\Rules.csproj" /></Project>"#;
    let till = "using NUnit.Framework; using log4net; using Rules;
        [TestFixture] class Till {
            [Test] public void Passes() { Verify(Price()); }
            void Verify(int price) { Assert.That(price, Is.EqualTo(8)); }
            static int Price() { return new Task().Cost; }
        }
        static class Audit {
            static void Note() { LogManager.GetLogger(null); }
            static int Quietly() { try { Note(); } catch { } return 1; }
            static int Fail() {
                throw new System.Exception();
            }
        }";
    let folder = project(&[
        ("Shop/Shop.csproj", shop),
        ("Shop/Till.cs", till),
        ("Shop/Leftover.cs", "class Task { not C# }"),
        ("Shop/Properties/AssemblyInfo.cs", "[assembly: Absent(typeof(Till))]"),
        ("Rules/Rules.csproj", "<Project />"),
        ("Rules/Task.cs", "namespace Rules { class Task { public int Cost = 8; } }"),
        ("Rules/Unused.cs", "namespace Rules { class Unused { } }"),
    ]);
    let calls = ["Till.Price", "Audit.Quietly", "Audit.Fail"].map(|name| json!([[name, []]]));
    let (names, replies) = served(&folder.path().join("Shop/Till.cs"), &calls);
    assert!(!names.contains(&"Unused".into()), "{names:?}");
    assert_eq!(replies[0]["value"], 8);
    assert_eq!(replies[1]["kind"], "missing");
    assert!(replies[1]["error"].as_str().unwrap().contains("log4net cannot be found"));
    assert!(replies[2]["error"].as_str().unwrap().ends_with("(Till.cs, line 11)"), "{replies:?}");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_mistake_beside_tests_is_not_taken_for_a_missing_library() {
    let source = "using Xunit;\nclass Till {\n int Price() => Cots; }";
    let folder = project(&[("Till.cs", source)]);
    let problem = Driver::prepare(&folder.path().join("Till.cs")).err().unwrap();
    assert!(problem.cause.contains("Till.cs:3: error CS0103"), "{}", problem.cause);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_advice_for_a_missing_package_works() {
    let with = |more: &str| {
        let target =
            "<TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>";
        format!(
            r#"<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>{target}</PropertyGroup>{more}</Project>"#
        )
    };
    let reference =
        r#"<ItemGroup><PackageReference Include="Rates" Version="1.0.0" /></ItemGroup>"#;
    let sources = r#"<configuration><packageSources><clear /><add key="own" value="feed" /></packageSources>
        <config><add key="globalPackagesFolder" value="store" /></config></configuration>"#;
    let folder = project(&[
        ("NuGet.config", sources),
        ("feed/.keep", ""),
        ("Rates/Rates.csproj", &with("")),
        ("Rates/Rate.cs", "namespace Rates; public class Rate { public static int Usual => 8; }"),
        ("Shop/Shop.csproj", &with(reference)),
        ("Shop/Till.cs", "using Rates; class Till { static int Price() => Rate.Usual; }"),
    ]);
    let ask = || served(&folder.path().join("Shop/Till.cs"), &[json!([["Till.Price", []]])]);
    assert!(ask().1[0]["error"].as_str().unwrap().contains("`dotnet restore`"));
    for command in [&["pack", "Rates", "--output", "feed"][..], &["restore", "Shop"]] {
        let dotnet = Program::new("dotnet").args(command).args(["--disable-build-servers"]);
        dotnet.in_folder(folder.path()).run_merged(LIMITS).unwrap();
    }
    let (names, replies) = ask();
    assert_eq!(replies[0]["value"], 8);
    assert!(!names.contains(&"Rate.Usual".into()), "{names:?}");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn an_fsharp_project_is_compiled_in_its_order_and_without_its_tests() {
    let files =
        ["Other.fs", "Rates.fs", "Till.fs"].map(|it| format!(r#"<Compile Include="{it}" />"#));
    let till = "open Xunit
open FsUnit.Xunit

let offers = dict [ 1, Rates.usual ]
let price books = offers[books]

module Tests =
    let costs amount books =
        price books |> should equal amount

    [<Theory>]
    [<InlineData(1)>]
    let ``one book`` books = costs 8 books

[<EntryPoint>]
let main _ = 0";
    let folder = project(&[
        ("Shop.fsproj", &format!("<Project>{}</Project>", files.concat())),
        ("Other.fs", "module Other\nnot F#"),
        ("Rates.fs", "module Rates\nlet usual = 8"),
        ("Till.fs", till),
    ]);
    let (_, replies) = served(&folder.path().join("Till.fs"), &[json!([["Till.price", [1]]])]);
    assert_eq!(replies[0]["value"], 8);
}
