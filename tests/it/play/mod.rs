//! `grid play`, in a terminal and on a page, and `grid worksheet`.

mod server;
mod site;
mod terminal;
mod worksheet;

#[test]
#[ignore = "needs node and Chromium"]
fn the_page_and_the_worksheet_work_in_a_browser() {
    crate::support::browser_test("play");
}
