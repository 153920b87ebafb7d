[(string) (verbatim_string) (triple_quoted_string) (char)] @string

[
  "if" "for" "while" "match" "function" "fun" "<-"
  (infix_op) (index_expression)
] @logic
