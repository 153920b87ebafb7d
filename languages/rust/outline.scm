[(string_literal) (raw_string_literal) (char_literal)] @string

; The third slash of a doc comment is no division.
(line_comment) @annotation

; The arguments of a macro are not parsed, so there an operator is known only by its sign.
[
  "if" "while" "loop" "match" "%" "/" "=="
  (for_expression) (index_expression) (binary_expression) (compound_assignment_expr)
] @logic
