[(interpreted_string_literal) (raw_string_literal) (rune_literal)] @string

[
  "if" "for" "switch" "++" "--" "+=" "-=" "*=" "/=" "%="
  (index_expression) (binary_expression)
] @logic
