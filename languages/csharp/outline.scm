[
  (string_literal) (verbatim_string_literal) (raw_string_literal) (interpolated_string_expression)
  (character_literal)
] @string

[
  "if" "for" "foreach" "while" "switch" "+=" "-=" "*=" "/=" "%=" "++" "--"
  (conditional_expression) (element_access_expression) (binary_expression) (lambda_expression) (query_expression)
] @logic
