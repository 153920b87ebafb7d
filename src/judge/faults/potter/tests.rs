use super::*;

fn answers_of(fault: &Fault<Books, Cents>) -> Vec<(Books, Option<Cents>)> {
    telling_baskets().into_iter().map(|books| (books.clone(), (fault.predict)(&books))).collect()
}

fn id_for(seen: &[(Books, Option<Cents>)]) -> Option<&'static str> {
    diagnose(seen).map(|diagnosis| diagnosis.id)
}

fn greedy_answers() -> Vec<(Books, Option<Cents>)> {
    let greedy = |books: Books| (books.clone(), charge(&Shop::kata(), Strategy::Greedy, &books));
    telling_baskets().into_iter().map(greedy).collect()
}

#[test]
fn the_models_give_the_prices_that_real_solutions_were_seen_to_give() {
    let sightings = [
        ("greedy", "11223345", 5160),
        ("one-set", "1122", 3120),
        ("whole-basket", "112", 2280),
        ("capped-greedy", "1112223334455", 8160),
        ("capped-greedy", "11223455", 5160),
        ("book-by-book", "12345123", 5160),
        ("fixed-titles", "11223455", 5160),
        ("fixed-titles", "12345123", 5120),
        ("impossible-sets", "1112223", 5120),
        ("faulty-swap", "1111222233334455", 10280),
        ("faulty-swap", "1112223334455", 8080),
        ("faulty-swap", "11122233345", 7240),
        ("patched-totals", "11223345", 5120),
        ("patched-totals", "111223345", 5960),
    ];
    let faults = Baskets::faults(&[]);
    for (id, basket, cents) in sightings {
        let fits = |fault: &Fault<_, _>| {
            fault.diagnosis.id == id && fault.predicts(&books(basket), &cents)
        };
        assert!(faults.iter().any(fits), "{id} on {basket}");
    }
}

#[test]
fn the_telling_baskets_tell_every_fault_from_every_other_family() {
    for fault in Baskets::faults(&[]) {
        assert_eq!(
            id_for(&answers_of(&fault)),
            Some(fault.diagnosis.id),
            "{}",
            fault.diagnosis.behaviour
        );
    }
}

#[test]
fn a_wrong_table_is_read_back_from_the_answers() {
    let table = [0, 800, 1520, 2160, 2720, 3000];
    let answer = |books: Books| {
        (books.clone(), Some(greedy_sizes(&books).iter().map(|&size| table[size]).sum()))
    };
    let seen: Vec<_> = telling_baskets().into_iter().map(answer).collect();
    assert_eq!(diagnose(&seen).unwrap().behaviour, "takes 15% off a set of 4, not 20%");
}

#[test]
fn one_patched_total_is_enough() {
    let patch = |(books, cents)| (books, if cents == Some(5160) { Some(5120) } else { cents });
    assert_eq!(
        id_for(&greedy_answers().into_iter().map(patch).collect::<Vec<_>>()),
        Some("patched-totals")
    );
}

#[test]
fn one_wrong_answer_names_nothing() {
    assert_eq!(id_for(&[(books("11223455"), Some(5160))]), None);
}

#[test]
fn one_answer_off_the_model_spoils_the_diagnosis_unless_the_basket_is_empty() {
    let with = |basket, cents| id_for(&[greedy_answers(), vec![(books(basket), cents)]].concat());
    assert_eq!(with("", None), Some("greedy"));
    assert_eq!(with("55", None), None);
    assert_eq!(with("55", Some(1601)), None);
    assert_eq!(id_for(&[(books("12"), Some(Cents::MIN))]), None);
}
