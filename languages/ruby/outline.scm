(string) @string
(bare_string) @word
[(simple_symbol) (delimited_symbol) (hash_key_symbol) (bare_symbol)] @symbol

; Ruby loops by passing a block.
[
  "if" "unless" "for" "while" "until" "case"
  (block) (do_block) (block_argument)
  (conditional) (element_reference) (binary) (operator_assignment)
] @logic
