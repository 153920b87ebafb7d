((function_declaration (modifiers (annotation) @_mark) name: (_) @name) @test (#match? @_mark "^@[\\w.]*Test\\b"))
((call_expression . (call_expression . (identifier) @_word (value_arguments . (_ (string_literal) @name))) (annotated_lambda)) @test
  (#match? @_word "^x?(test|it|should)$"))

((function_declaration (modifiers (annotation) @_mark)) @skipped (#match? @_mark "^@[\\w.]*(Disabled|Ignore)\\b"))
((class_declaration (modifiers (annotation) @_mark)) @skipped (#match? @_mark "^@[\\w.]*(Disabled|Ignore)\\b"))
((call_expression . (identifier) @skipped) (#match? @skipped "^x(test|it|should)$"))

((identifier) @assertion (#match? @assertion "^(assert|verify|should[A-Z]|expect(That)?$|fail$)"))
