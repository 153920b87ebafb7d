//! The page's server, as a browser meets it.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::net::TcpListener;

use bunkai::grid::{self, Figure, Grid, Move, Place, RuleSet, Token};

use super::site::{Reply, Site};
use crate::support::bunkai;

/// The grid as a screen reader hears it, pane by pane.
fn grid_on(page: &Reply) -> Grid {
    let pane = |place: Place| {
        let said = page.between(&format!("aria-label=\"{place}: "), "\"");
        let said = said.split([',', '"']).next().unwrap().to_owned();
        let count = |token: Token| {
            let mut kinds = said.split(" and ");
            kinds.find_map(|kind| kind.strip_suffix(&format!(" {token}"))?.parse().ok())
        };
        let tokens = Token::ALL.map(|token| token.to_string().repeat(count(token).unwrap_or(0)));
        if said == "empty" { ".".to_owned() } else { tokens.concat() }
    };
    Place::rows().map(|row| row.map(pane).join(" ")).join("/").parse().unwrap()
}

#[track_caller]
fn assert_refused(reply: &Reply, cause: &str) {
    assert_eq!(reply.status, 400);
    let said = reply.between("id=\"cause\"", "</p>");
    assert!(said.contains(cause), "no {cause:?} in {said:?}");
}

#[test]
fn the_links_of_the_first_release_still_open() {
    let site = Site::start("smelly");
    for line in include_str!("../../fixtures/play/links-1.txt").lines() {
        let (link, grid) = line.split_once(" => ").unwrap();
        assert_eq!(grid_on(&site.get(link)), grid.parse().unwrap(), "{link}");
    }
}

#[test]
fn a_page_s_own_link_restores_it() {
    let site = Site::start("smelly");
    for line in include_str!("../../fixtures/play/links-1.txt").lines() {
        let page =
            site.get(&format!("{}&do=P1XO@a:rev&from=mail", line.split(' ').next().unwrap()));
        assert_eq!(grid_on(&site.get(&page.link())), grid_on(&page));
    }
}

#[test]
fn the_bare_address_leads_to_the_game_that_was_asked_for() {
    assert_eq!(Site::start("4B").get("/").between("location: ", "\r"), "/?grid=4-b");
}

#[test]
fn every_legal_move_is_offered_and_no_other() {
    let page = Site::start("smelly").get("/?grid=4-c&rules=V,R,H,D");
    let orders = page.text.split("class=\"move\" data-do=\"").skip(1);
    let mut offered: Vec<Move> =
        orders.filter_map(|it| it.split('"').next()?.parse().ok()).collect();
    offered.sort();
    offered.dedup();
    let mut legal = Figure::FOUR_C.grid().legal_moves("V,R,H,D".parse().unwrap());
    legal.sort();
    assert_eq!(offered, legal);
}

#[test]
fn a_v_group_is_one_step_to_undo() {
    let site = Site::start("smelly");
    let after = |moves, order| site.get(&format!("/?grid=4-a&moves={moves}&do={order}")).link();
    assert_eq!(after("V2X@d", "up+e"), "/?grid=4-a&moves=V2X@d,V2X@e+V3X@e");
    assert_eq!(after("V2X@d,V2X@e+V3X@e", "undo"), "/?grid=4-a&moves=V2X@d");
    assert_eq!(after("V2X@d,V2X@e+V3X@e", "join"), "/?grid=4-a&moves=V2X@d+V2X@e+V3X@e");
}

#[test]
fn following_the_hints_wins_in_par() {
    let site = Site::start("smelly");
    let mut link = "/?grid=smelly".to_owned();
    for _ in 0..10 {
        let hinted = site.get(&format!("{link}&do=hint")).between("id=\"hinted\"", "</section>");
        let hint = hinted.split("data-do=\"").nth(1).unwrap().split('"').next().unwrap();
        link = site.get(&format!("{link}&do={hint}")).link();
    }
    let end = site.get(&format!("{link}&do=par"));
    assert!(grid_on(&end).smells().is_empty());
    assert!(end.text.contains("Par is 10: there is no shorter way."));
}

#[test]
fn a_move_is_answered_while_hints_are_still_being_searched_for() {
    let site = Site::start("smelly");
    let heap = "X".repeat(300) + &"O".repeat(100);
    let hard = format!("/?grid={}&rules=V,R,H&do=hint", vec![[&*heap; 6].join("+"); 4].join("/"));
    let hints: Vec<_> = (0..5).map(|_| site.send(&hard, &site.host)).collect();
    assert_eq!(site.get("/?grid=4-a&do=V2X@d").link(), "/?grid=4-a&moves=V2X@d");
    let last = hints.last().unwrap();
    last.set_nonblocking(true).unwrap();
    assert_eq!(last.peek(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn a_new_puzzle_has_the_length_that_was_asked_for() {
    let site = Site::start("smelly");
    let link = site.get("/new?moves=5").between("location: ", "\r");
    let puzzle = grid::named(link.strip_prefix("/?grid=").unwrap()).unwrap();
    let budget = &mut bunkai::budget::Budget::new(grid::DEFAULT_WORK);
    assert_eq!(grid::solve(&puzzle, RuleSet::default(), budget).moves.len(), 5);
    assert_refused(&site.get("/new?moves=26"), "from 1 to 25 moves");
    assert_refused(&site.get("/new?moves=-1"), "up to 25");
}

#[test]
fn under_v_the_puzzle_on_offer_can_be_made_and_a_longer_one_gets_advice() {
    let site = Site::start("smelly");
    let offered = site.get("/?grid=4-a&rules=V").between("max=\"25\" value=\"", "\"");
    assert_eq!(site.get(&format!("/new?rules=V&moves={offered}")).status, 303);
    assert!(site.get("/new?rules=V&moves=6").text.contains("ask for fewer moves"));
}

#[test]
fn a_link_whose_plus_signs_were_escaped_opens_the_same_game() {
    let site = Site::start("smelly");
    for line in include_str!("../../fixtures/play/links-1.txt").lines() {
        let link = line.split(' ').next().unwrap();
        assert_eq!(site.get(&link.replace('+', "%2B")).link(), site.get(link).link());
    }
}

#[test]
fn the_most_help_that_was_taken_reaches_the_hand_in() {
    let site = Site::start("smelly");
    let unaided = site.get("/hand-in?grid=4-a&rules=V,P&name=Ann");
    assert_eq!(unaided.between("\r\n\r\n", "\n\n"), "Name: Ann\nRules: V,P");
    assert_eq!(site.get("/?grid=smell-free&do=hint").link(), "/?grid=smell-free");

    let after = |link: &str, order| site.get(&format!("{link}&do={order}")).link();
    let hinted = after(&after("/?grid=4-a&moves=V2X@d", "hint"), "restart");
    assert_eq!(hinted, "/?grid=4-a&help=hint");
    let watched = after(&after(&hinted, "solution"), "hint");
    let hand_in = site.get(&format!("/hand-in{}", &watched[1..]));
    assert!(hand_in.text.contains("\nHelp: solution\n"));
}

#[test]
fn a_hint_does_not_give_the_solution_away() {
    let site = Site::start("smelly");
    let plan = |help| site.get(&format!("/?grid=4-a&do={help}")).between("id=\"plan\"", "</div>");
    assert_eq!(["hint", "solution"].map(|help| plan(help).contains("data-do")), [false, true]);
}

#[test]
fn rules_that_the_teacher_gave_are_the_only_ones_on_offer() {
    let offered = |page: &Reply| {
        let links = page.text.split("class=\"button\" href=\"").skip(1);
        let rules = |link: &str| link.split('"').next()?.split("rules=").nth(1).map(String::from);
        links.map(rules).collect::<BTreeSet<_>>()
    };
    assert_eq!(offered(&Site::start("4-a").get("/?grid=4-a")).len(), 4);
    let site = Site::start("4-a --rules V,P,R");
    for (link, warns) in [("/?grid=4-a&rules=V,P,R", false), ("/?grid=4-a&rules=V,P", true)] {
        let page = site.get(link);
        assert_eq!(offered(&page), [Some("V,P,R".to_owned())].into());
        assert_eq!(page.text.contains("the class plays under V,P,R"), warns);
    }
}

#[test]
fn only_the_server_s_own_name_and_port_are_answered() {
    let site = Site::start("smelly");
    let port = site.host.strip_prefix("127.0.0.1:").unwrap();
    let status =
        |link, host: &str| Reply::from(site.send(link, &host.replace("PORT", port))).status;
    assert_eq!(status("/?grid=3", "LocalHost:PORT"), 200);
    for host in ["example.test:PORT", "localhost.example.test:PORT", "localhost:1", "localhost", ""]
    {
        for link in ["/?grid=3", "/play.js", "/nowhere"] {
            assert_eq!(status(link, host), 403, "{host}{link}");
        }
    }
}

#[test]
fn a_malformed_link_gets_a_page_that_says_why() {
    let site = Site::start("smelly");
    for (link, cause) in [
        ("/?moves=V2X@d", "names no grid"),
        ("/?grid=4-z", "not a figure's name"),
        ("/?grid=%FF%00%", "not a figure's name"),
        ("/?grid=3&grid=4-a", "gives `grid` twice"),
        ("/?grid=3&rules=V,Q", "`Q` is not a rule's letter"),
        ("/?grid=4-a&moves=V2X@d,R2X", "step 2 of the link: `R2X` is not a move"),
        ("/?grid=4-a&moves=V2X@d,V2X@d", "step 2 of the link: V2X@d needs an X"),
        ("/?grid=4-a&rules=V&moves=R1XX@a:rev", "R is not among the rules"),
        ("/?grid=4-a&do=undo", "no step to take back"),
        ("/?grid=4-a&help=none", "neither `hint` nor `solution`"),
        ("/hand-in", "names no grid"),
    ] {
        assert_refused(&site.get(link), cause);
    }
    assert_eq!(site.get("/nowhere").status, 404);
}

#[test]
fn markup_in_a_link_stays_text() {
    let reply = Site::start("smelly").get("/?grid=3&moves=%3Cmarquee%3E");
    assert_refused(&reply, "marquee");
    assert!(!reply.text.contains("<marquee"));
}

#[test]
fn an_oversized_link_gets_a_page_that_names_the_limit() {
    let site = Site::start("smelly");
    let padded = |bytes: usize| format!("/?grid=3&x={}", "x".repeat(bytes - "grid=3&x=".len()));
    assert_eq!(site.get(&padded(60 * 1024)).status, 200);
    for bytes in [60 * 1024 + 1, 70_000, 2_000_000] {
        assert_refused(&site.get(&padded(bytes)), "longer than the limit of 60 KiB");
    }
}

#[test]
fn the_longest_game_opens_and_can_be_undone_but_not_prolonged() {
    let site = Site::start("smelly");
    let link = format!("/?grid=4-a&moves={}", "P1XO@a:rev,P1XO@a,".repeat(1000));
    assert_eq!(site.get(&format!("{link}&do=undo")).status, 200);
    assert_refused(&site.get(&format!("{link}&do=V2X@d")), "at most 2,000 moves");
}

#[test]
fn a_port_that_is_taken_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    bunkai(["grid", "play", "--web", "--no-open", "--port", &port])
        .refuses(&format!("cannot listen on port {port}"));
}
