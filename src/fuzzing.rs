//! What the fuzz targets call: one function a parser. None may panic, whatever the bytes.
//!
//! Each also does what a command would do next, and checks that what is written reads back.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use crate::audit::cases::canonical_data;
use crate::budget::Budget;
use crate::grid::{self, Figure, Grid, Move, MoveName, ParseError, RuleSet};
use crate::judge;
use crate::kata::{Flags, Folder, Kata};
use crate::language::{Ending, read_run};
use crate::lesson::game::PlayerOrder;
use crate::lesson::hand_in;
use crate::lesson::html::{PlayPage, link};
use crate::lesson::proposal::Proposal;
use crate::potter::{Basket, Discount, Money, Price, Shop, Strategy};
use crate::problem::Problem;
use crate::record::bundle;
use crate::refactoring::{Comparison, Contents, Files, compare};
use crate::review::{Review, Timing};
use crate::room::{live, mark};
use crate::system::text::Source;
use crate::terminal;
use crate::till::bill::Till;
use crate::till::orders::{self, Statement};
use crate::till::shop::{self, NamedShop, lists};

/// Small, so that the fuzzer's time goes to the parsers.
const WORK: u64 = 2_000;

/// A grid, drawn or as a puzzle's id.
pub fn grid(bytes: &[u8]) {
    as_file(bytes, |source| {
        let named = grid::named(source.text());
        let grid: Grid = named.map_or_else(|| parsed(source), Ok)?;
        reads_back(&grid);
        assert_eq!(grid.drawing().parse(), Ok(grid));
        Ok(())
    });
}

/// A list of moves, or an order to the game.
pub fn moves(bytes: &[u8]) {
    as_file(bytes, |source| parsed::<PlayerOrder>(source).map(drop));
    as_file(bytes, |source| parsed::<Move>(source).map(|it| reads_back(&it)));
    as_file(bytes, |source| {
        let names = MoveName::parse_list(source.text()).map_err(|error| placed(source, &error))?;
        let start = Figure::SMELLY.grid();
        let reading = grid::read(&start, &names, None, RuleSet::default(), &mut Budget::new(WORK));
        let reading = reading.map_err(Problem::new)?;
        assert_eq!(start.apply_all(&reading.moves).ok(), Some(reading.end));
        Ok(())
    });
}

/// A student's hand-in.
pub fn hand_in(bytes: &[u8]) {
    as_file(bytes, |source| {
        hand_in::parse(source.text()).map(drop).map_err(|error| placed(source, &error))
    });
}

/// A proposed rule, or a rule set.
pub fn rule(bytes: &[u8]) {
    as_file(bytes, |source| parsed::<RuleSet>(source).map(|it| reads_back(&it)));
    as_file(bytes, |source| {
        let rule: Proposal = parsed(source)?;
        let moves =
            rule.derive(RuleSet::default(), &mut Budget::new(WORK)).map_err(Problem::new)?;
        assert_eq!(rule.before.apply_all(&moves).ok(), Some(rule.after));
        Ok(())
    });
}

/// An amount, a price, a discount, or a list of them.
pub fn money(bytes: &[u8]) {
    as_file(bytes, |source| lists::prices(source).map(drop));
    as_file(bytes, |source| lists::discounts(source).map(drop));
    as_file(bytes, |source| lists::counts(source).map(drop));
    let text = String::from_utf8_lossy(bytes);
    text.parse::<Price>().iter().for_each(reads_back);
    text.parse::<Discount>().iter().for_each(reads_back);
    if let Ok(money) = text.parse::<Money>() {
        assert_eq!(money.exact().parse(), Ok(money));
    }
}

/// A shop file.
pub fn shop(bytes: &[u8]) {
    as_file(bytes, |source| {
        let shop = shop::file::parse(source)?.shop;
        let basket = Basket::from_iter([1, 1, 2, 2, 3]);
        let price = |strategy| shop.price_by(strategy, &basket).map(|receipt| receipt.exact());
        assert_eq!(price(Strategy::Exact), price(Strategy::Memoised));
        Ok(())
    });
}

/// An order file.
pub fn orders(bytes: &[u8]) {
    as_file(bytes, |source| {
        let mut shop = NamedShop::unlisted(Shop::kata());
        let ledger = orders::parse(source, &mut shop.titles, |_| ())?.ledger;
        let mut till = Till::new(&shop.shop);
        let bills: Result<Vec<_>, _> =
            ledger.orders().map(|order| till.bill(order.copies())).collect();
        Statement::new(&ledger, &bills.map_err(Problem::new)?).to_csv().map(drop)
    });
}

/// A file of test cases.
pub fn cases(bytes: &[u8]) {
    for kata in ["potter", "diamond", "bowling"] {
        as_file(bytes, |source| canonical_data::read(&Kata::find(kata)?, source).map(drop));
    }
}

/// A `kata.toml`, then a zero byte and a `kata.js`. Either may be left to the example's.
pub fn kata_folder(bytes: &[u8]) {
    let mut folder = Folder::example();
    let texts = bytes.split(|&byte| byte == 0).map(|it| String::from_utf8_lossy(it).into_owned());
    let files = ["kata.toml", "kata.js"].map(String::from).into_iter().zip(texts);
    folder.files.extend(files.filter(|(_, text)| !text.is_empty()));
    if let Err(problem) = Kata::load(folder, &Flags::new()).and_then(|kata| kata.vet()) {
        terminal::problem::render(&problem);
    }
}

/// A line that a learner's solution answers with.
pub fn answers(bytes: &[u8]) {
    assert_eq!(judge::read_as_output(&String::from_utf8_lossy(bytes)), Ok(()));
}

/// A learner's source file, which is scanned for entries and strings.
pub fn learner_source(bytes: &[u8]) {
    crate::language::driver::scan(&String::from_utf8_lossy(bytes));
}

/// A file's extension on the first line, and then a diff of its two versions.
pub fn refactoring(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (extension, diff) = text.split_once('\n').unwrap_or_default();
    let path = format!("kata.{extension}");
    let [before, after] = ['+', '-'].map(|other| {
        let lines = diff.split_inclusive('\n').filter(|line| !line.starts_with(other));
        let source: String = lines.map(|line| line.get(1..).unwrap_or_default()).collect();
        let definitions = Contents::of(&path, &source).unwrap_or_default().definitions;
        assert!(definitions.iter().all(|it| source.get(it.range.clone()).is_some()));
        Files::from([(path.clone(), source)])
    });
    assert_eq!(compare(&before, &before), Comparison::default());
    let (found, lines) = (compare(&before, &after), diff.lines().count());
    assert!(found.other_lines <= 2 * lines);
    assert!(found.refactorings.iter().all(|it| (1..=lines).contains(&it.line)));
}

/// A test command on the first line, and then its output.
pub fn runner_output(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (command, output) = text.split_once('\n').unwrap_or_default();
    for ending in [Ending::Exited(0), Ending::Exited(1)] {
        read_run(command, output, ending);
    }
}

/// A record, as a bundle, whose lines have the forms of a record's files.
pub fn record(bytes: &[u8]) {
    as_file(bytes, |source| {
        let record = bundle::parse(source.text()).map_err(Problem::new)?;
        let again = bundle::parse(&bundle::write(&record).map_err(Problem::new)?);
        assert_eq!(again.map(|again| again.steps).as_ref(), Ok(&record.steps));
        Review::of(record, Timing::Timed);
        Ok(())
    });
}

/// The link of a game.
pub fn game_link(bytes: &[u8]) {
    let game_in = |text: &str| link::Query::parse(text)?.game();
    if let Ok(game) = game_in(&String::from_utf8_lossy(bytes)) {
        let written = link::query_of(&game);
        assert_eq!(game_in(&written).map(|again| link::query_of(&again)), Ok(written));
        assert!(!PlayPage::new(&game, game.score(None), None).to_string().is_empty());
    }
}

/// What a room is sent: a link, a name, and steps, which are sent twice.
pub fn room(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(link) = text.parse::<live::Link>() {
        assert!(link.to_string().starts_with("http://"));
    }
    let Ok(name) = live::Name::try_from(text.to_string()).or("pair-1".to_owned().try_into()) else {
        return;
    };
    assert_eq!(std::path::Path::new(&name.to_string()).components().count(), 1);
    if let Ok(once) = live::merged(None, &text, &name) {
        assert_eq!(live::merged(Some(once.clone()), &text, &name), Ok(once));
    }
}

pub fn archive(bytes: &[u8]) {
    if let Err(problem) = mark::archive::unpack(std::io::Cursor::new(bytes)) {
        assert!(!problem.cause.is_empty());
    }
}

/// Decodes the bytes and hands them to `read`. A refusal must be fit to show.
fn as_file(bytes: &[u8], read: impl FnOnce(&Source) -> Result<(), Problem>) {
    if let Err(problem) = Source::decode("file", bytes.to_vec()).and_then(|source| read(&source)) {
        assert!(!problem.cause.is_empty());
        terminal::problem::render(&problem);
    }
}

fn parsed<T: FromStr<Err = ParseError>>(source: &Source) -> Result<T, Problem> {
    source.text().parse().map_err(|error| placed(source, &error))
}

fn placed(source: &Source, error: &ParseError) -> Problem {
    assert!(source.text().get(error.span()).is_some(), "{error:?} points outside the text");
    source.problem(error.span(), error)
}

fn reads_back<T: Display + FromStr + PartialEq + Debug>(value: &T) {
    assert_eq!(value.to_string().parse().ok().as_ref(), Some(value));
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    /// An input that once broke a target is kept among its seeds.
    #[test]
    fn every_target_survives_its_seeds() {
        let targets = [
            ("answers", answers as fn(&[u8])),
            ("archive", archive),
            ("cases", cases),
            ("game_link", game_link),
            ("grid", grid),
            ("hand_in", hand_in),
            ("kata_folder", kata_folder),
            ("learner_source", learner_source),
            ("money", money),
            ("moves", moves),
            ("orders", orders),
            ("record", record),
            ("refactoring", refactoring),
            ("room", room),
            ("rule", rule),
            ("runner_output", runner_output),
            ("shop", shop),
        ];
        let seeds = Path::new(env!("CARGO_MANIFEST_DIR")).join(".fuzz/seeds");
        for (name, target) in targets {
            for seed in fs::read_dir(seeds.join(name)).unwrap() {
                target(&fs::read(seed.unwrap().path()).unwrap());
            }
        }
    }
}
