[(string) (template_string)] @string

[
  "if" "for" "while" "switch"
  (ternary_expression) (subscript_expression)
  (binary_expression) (augmented_assignment_expression) (update_expression)
] @logic
