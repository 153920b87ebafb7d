(string) @string

; `list[int] | None` is no logic.
(type) @annotation

[
  "if" "for" "while"
  (match_statement) (subscript)
  (binary_operator) (boolean_operator) (comparison_operator) (augmented_assignment)
] @logic
