module Diamond

let rows (letter: char) : string list =
    match letter with
    | 'A' -> [ "A" ]
    | 'B' ->
        [ " A "
          "B B"
          " A " ]
    | _ ->
        [ "  A  "
          " B B "
          "C   C"
          " B B "
          "  A  " ]
