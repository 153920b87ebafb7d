[(string_literal) (character_literal)] @string

[
  "if" "for" "while" "switch" "+=" "-=" "*=" "/=" "%="
  (ternary_expression) (array_access) (binary_expression) (update_expression)
] @logic
