[(string) (encapsed_string)] @string

[
  "if" "for" "foreach" "while" "switch" "match"
  (conditional_expression) (subscript_expression) (binary_expression)
  (augmented_assignment_expression) (update_expression)
] @logic
