//! What holds for every command.

use std::process::Stdio;

use crate::support::{bunkai, command, run};

/// Each command's words, found by reading the help as a user would.
fn commands_under(words: &[String]) -> Vec<Vec<String>> {
    let help = bunkai([words, &["-h".into()]].concat()).exits(0).stdout;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    let below = names
        .filter(|&name| name != "help")
        .flat_map(|name| commands_under(&[words, &[name.into()]].concat()));
    [words.to_vec()].into_iter().chain(below).collect()
}

#[test]
fn bare_bunkai_says_what_to_try_in_ten_lines() {
    assert_eq!(bunkai([""; 0]).exits(0).prints("bunkai diamond C").stdout.lines().count(), 10);
}

#[test]
fn every_command_has_an_example_in_its_help_and_a_section_in_the_man_page() {
    let man_page = bunkai(["man"]).exits(0).prints(".TH bunkai 1").stdout;
    let commands = commands_under(&[]);
    assert!(commands.len() > 20, "{commands:?}");
    for words in commands {
        let name = format!("bunkai {}", words.join(" ")).trim().to_owned();
        let help = bunkai([words, vec!["--help".into()]].concat()).stdout;
        assert!(
            help.split_once("Examples:").is_some_and(|(_, examples)| examples.contains(&name)),
            "{name}"
        );
        assert!(
            man_page
                .lines()
                .any(|line| line.replace('"', "") == format!(".SH {}", name.to_uppercase())),
            "{name}"
        );
    }
}

#[test]
fn each_shell_gets_completions() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        bunkai(["completions", shell]).exits(0).prints("worksheet");
    }
}

#[test]
fn a_closed_pipe_ends_quietly_with_the_exit_code_of_the_answer() {
    let answers = [
        ("diamond Z", 0),
        ("man", 0),
        ("completions zsh", 0),
        ("--help", 0),
        ("cases potter --json", 0),
        ("potter price 1 2", 0),
        ("grid solve 4-a", 0),
        ("grid check smelly 4-a", 1),
    ];
    for (words, code) in answers {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(
            run(command(words.split(' ')).stdout(Stdio::from(writer))).exits(code).stderr,
            "",
            "{words}"
        );
    }
}

#[test]
fn colour_is_for_terminals_and_gives_way_to_no_color() {
    let coloured = |variables: &[(&str, &str)]| {
        run(command([""; 0]).env_remove("NO_COLOR").envs(variables.iter().copied()))
            .stdout
            .contains('\u{1b}')
    };
    assert!(!coloured(&[]));
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_fault_far_along_a_line_is_given_its_true_column() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("\n{}?", " ".repeat(500))).unwrap();
    bunkai(["cases", "potter", "--audit", file.path().to_str().unwrap()]).refuses(":2:501");
}
