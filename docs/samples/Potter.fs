module Potter

/// The price of one set of different titles.
let priceOfSet (size: int) : decimal =
    let discount = [ 0m; 0m; 0.05m; 0.10m; 0.20m; 0.25m ][size]
    8m * decimal size * (1m - discount)

/// The sizes of the sets that come of taking one of each title, again and again.
let greedySets (basket: 'title list) : int list =
    let copies = basket |> List.countBy id |> List.map snd
    let titlesLeftAfter taken = copies |> List.filter (fun count -> count > taken) |> List.length
    List.init (List.fold max 0 copies) titlesLeftAfter

/// Two sets of four cost less than a five and a three.
let rec traded (sets: int list) : int list =
    let without size all = List.removeAt (List.findIndex ((=) size) all) all

    if List.contains 5 sets && List.contains 3 sets then
        traded (4 :: 4 :: (sets |> without 5 |> without 3))
    else
        sets

let price (basket: 'title list) : decimal =
    basket |> greedySets |> traded |> List.sumBy priceOfSet
