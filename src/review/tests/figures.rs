use super::*;
use crate::review::statistics::{Size, Stretch};

#[test]
fn a_light_shines_until_the_next_run() {
    let untested = |step: &mut Step| step.run = None;
    let path = start(Red).step(10, Amber, "b", "t").step(13, Red, "c", "t").with(untested);
    let statistics = path.step(20, Green, "d", "t").step(50, Red, "d", "tu").review().statistics;
    let shares = statistics.lights.map(|share| (share.steps, share.seconds.unwrap()));
    assert_eq!(shares, [(2, 10), (1, 10), (1, 30), (0, 0)]);
    assert_eq!(statistics.seconds, Some(50));
}

#[test]
fn neither_a_night_nor_a_clock_set_back_swamps_the_times() {
    let path = start(Red).step(86_400, Red, "b", "t").step(100, Red, "c", "t");
    let review = path.step(3700, Green, "d", "t").review();
    let times = review.stops.iter().map(|stop| (stop.seconds.unwrap(), stop.after_break));
    assert_eq!(times.collect::<Vec<_>>(), [(0, false), (0, true), (0, false), (3600, false)]);
}

#[test]
fn the_longest_red_stretch_is_by_time_and_takes_in_amber() {
    let quick = start(Red).step(1, Red, "b", "t").step(2, Red, "c", "t").step(3, Green, "d", "t");
    let path = quick.step(4, Red, "d", "tu").step(9, Amber, "e", "tu").step(64, Green, "f", "tu");
    let longest = path.review().statistics.longest_red;
    assert_eq!(longest, Some(Stretch { first: 5, last: 6, steps: 2, seconds: Some(60) }));
}

#[test]
fn the_largest_step_is_never_the_start() {
    let path = PathBuilder::default().step(0, Red, "abcdefgh", "t").step(1, Red, "abcdefgX", "tu");
    let largest = path.step(2, Red, "abcdefgY", "tu").review().statistics.largest_step;
    assert_eq!(largest, Some(Size { step: 2, lines: 3 }));
}

#[test]
fn green_and_right_are_told_apart() {
    let path = start(Red).step(1, Green, "b", "t").checked(Verdict::Wrong);
    let review = path.step(2, Green, "c", "t").checked(Verdict::Right).review();
    assert_eq!(review.statistics.green_but_wrong, [2]);
    let outcome = &review.headlines()[3];
    assert_eq!([&outcome.value, &outcome.detail], ["right since step 3", "green since step 2"]);
}

#[test]
fn a_solution_that_goes_wrong_again_is_not_right() {
    let path = start(Green).checked(Verdict::Right).step(1, Green, "b", "t");
    let review = path.checked(Verdict::Wrong).review();
    assert_eq!(review.statistics.right_since, None);
    assert_eq!(review.headlines()[3].value, "wrong at step 2");
}

#[test]
fn a_check_that_failed_is_told_from_none() {
    let detail = |review: Review| review.headlines().swap_remove(3).detail;
    assert_eq!(detail(start(Green).review()), "not checked");
    let unusable = start(Green).checked(Verdict::Unusable);
    assert_eq!(detail(unusable.review()), "step 1 could not be checked");
}

#[test]
fn an_older_verdict_never_stands_for_a_check_that_is_not_in() {
    let review = start(Green).checked(Verdict::Right).step(1, Green, "b", "t").review();
    assert_eq!(outcome(&review), ["step 2 is not checked yet", "green since step 1"]);
    assert_eq!((review.statistics.right_since, review.stops[1].awaits_verdict), (None, true));
}

#[test]
fn a_path_that_ends_red_is_not_right() {
    let review = start(Green).checked(Verdict::Right).step(1, Red, "b", "t").review();
    assert_eq!(outcome(&review), ["ends red", "the last green, step 1, was right"]);
    assert_eq!(review.statistics.right_since, None);
}

#[test]
fn a_path_that_ends_in_a_revert_has_the_outcome_of_the_step_brought_back() {
    let path =
        || start(Green).checked(Verdict::Wrong).step(1, Green, "b", "t").checked(Verdict::Right);
    assert_eq!(
        outcome(&path().reverted(1, None).review()),
        ["wrong at step 1", "reverted to step 1"]
    );
    let review = path().step(2, Red, "c", "t").reverted(2, None).review();
    assert_eq!(outcome(&review), ["right since step 2", "reverted to step 2"]);
}

#[test]
fn hard_coded_answers_are_not_called_a_mistake() {
    let so_far = |step: &mut Step| step.verdict.as_mut().unwrap().right_for = Some("A to C".into());
    let review = start(Green).checked(Verdict::Wrong).with(so_far).review();
    assert_eq!(outcome(&review)[0], "right for A to C, not yet general");
}

fn outcome(review: &Review) -> [String; 2] {
    let Headline { value, detail, .. } = review.headlines().swap_remove(3);
    [value, detail]
}

#[test]
fn predictions_are_scored() {
    let call_red = |run: &mut Run| run.prediction = Some(Red);
    let path = start(Red).run(call_red).step(1, Amber, "b", "t").run(call_red);
    let score = path.step(2, Green, "c", "t").review().headlines().pop().unwrap();
    assert_eq!((score.value.as_str(), score.step), ("1 of 2", Some(2)));
}
