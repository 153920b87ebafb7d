[(string_literal) (multiline_string_literal) (character_literal)] @string

; Kotlin also loops by passing a function.
[
  "if" "for" "while" "when" "+=" "-=" "*=" "/=" "%="
  (lambda_literal) (callable_reference) (index_expression) (binary_expression) (infix_expression)
] @logic
