//! The Potter bookshop: the library against known and brute-forced prices, and the three commands.

mod brute_force;
mod known_prices;
mod orders;
mod price;
mod properties;
mod shop_files;
mod trap;

use crate::support::{Ran, bunkai};

/// `bunkai potter`, with the arguments that `line` has between spaces.
fn potter(line: &str) -> Ran {
    bunkai(["potter"].into_iter().chain(line.split_whitespace()))
}

/// The same, where `FILE` stands for a file that holds `contents`.
fn potter_with_file(line: &str, contents: impl AsRef<[u8]>) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("input");
    std::fs::write(&path, contents).unwrap();
    let file = path.to_str().unwrap();
    let args = line.split_whitespace().map(|arg| if arg == "FILE" { file } else { arg });
    bunkai(["potter"].into_iter().chain(args))
}
